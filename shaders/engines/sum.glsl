#include "engines/levels.glsl"

uniform vec2 targetSize;

vec3 shadeTexel(ivec2 texel) {
    return sumLevels((vec2(texel) + 0.5) / targetSize);
}
