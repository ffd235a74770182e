#include "effects/polygon_sweep.glsl"

vec3 shadeTexel(ivec2 texel) {
    return sweepPolygon(texel);
}
