#include "effects/pyramid/upsample_filter.glsl"

uniform sampler2D currentLevel;
uniform sampler2D coarserSum;
uniform vec3 levelWeight;
uniform vec2 targetSize;

vec3 shadeTexel(ivec2 texel) {
    return levelWeight * smoothTexel(currentLevel, texel, targetSize) + upsampleTexel(coarserSum, texel, targetSize);
}
