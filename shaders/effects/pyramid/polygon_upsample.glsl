// Completes a level's polygon blur, and adds it to the sum of the coarser levels.
#include "effects/polygon_sweep.glsl"
#include "effects/pyramid/upsample_filter.glsl"

uniform sampler2D coarserSum;
uniform vec3 levelWeight;
uniform vec2 targetSize;

vec3 shadeTexel(ivec2 texel) {
#ifdef SAME_GRID
    vec3 sum = sampleAtPosition(coarserSum, vec2(texel) + 0.5);
#else
    vec3 sum = upsampleTexel(coarserSum, texel, targetSize);
#endif
    return levelWeight == vec3(0.0) ? sum : sum + levelWeight * sweepPolygon(texel);
}
