#define LEVEL_ONE
#include "effects/pyramid/upsample_filter.glsl"

uniform sampler2D currentLevel;
uniform vec2 targetSize;

vec3 shadeTexel(ivec2 texel) {
    return smoothTexel(currentLevel, texel, targetSize);
}
