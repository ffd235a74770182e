#include "effects/source.glsl"

vec3 shadeTexel(ivec2 texel) {
    return fetchPrefilteredTexel(texel);
}
