// The upsample filters: each level is smoothed and added to the upsampled sum of the coarser levels. `size` is the size
// of the finer level.
#include "common/math.glsl"

// A radius of 0.5 gives the 3 x 3 tent. Level 1 uses a slightly larger one to reduce the initial downsample's flicker.
#ifdef LEVEL_ONE
const float smoothingRadius = 9.0 / 16.0;
#else
const float smoothingRadius = 0.5;
#endif

vec3 smoothTexel(sampler2D level, ivec2 texel, vec2 size) {
    vec2 lowerUv = (vec2(texel) + (0.5 - smoothingRadius)) / size;
    vec2 upperUv = (vec2(texel) + (0.5 + smoothingRadius)) / size;
    return 0.25 * (sampleBilinear(level, lowerUv) + sampleBilinear(level, vec2(upperUv.x, lowerUv.y)) +
                   sampleBilinear(level, vec2(lowerUv.x, upperUv.y)) + sampleBilinear(level, upperUv));
}

// Returns the weight of the texel at offset `neighbor` in `smoothTexel`.
float getSmoothingWeight(ivec2 neighbor) {
    vec2 weight = mix(vec2(1.0 - smoothingRadius), vec2(smoothingRadius / 2.0), abs(vec2(neighbor)));
    return weight.x * weight.y;
}

// All other filters are biased toward the diagonals. The upsample taps lie on the axes, which makes the combined kernel
// isotropic.
const float upsampleRadius = 0.75;

vec3 upsampleTexel(sampler2D coarserSum, ivec2 texel, vec2 size) {
    vec2 texelSize = 1.0 / ceil(size / 2.0);
    vec2 center = (vec2(texel) + 0.5) / 2.0 * texelSize;
    vec2 horizontalOffset = vec2(upsampleRadius * texelSize.x, 0.0);
    vec2 verticalOffset = vec2(0.0, upsampleRadius * texelSize.y);
    return 0.25 *
           (sampleBilinear(coarserSum, center - horizontalOffset) +
            sampleBilinear(coarserSum, center + horizontalOffset) +
            sampleBilinear(coarserSum, center - verticalOffset) + sampleBilinear(coarserSum, center + verticalOffset));
}

// Returns the weight in `upsampleTexel` of the texel at offset `neighbor` from the parent, for the child toward (1, 1).
float getUpsampleWeight(ivec2 neighbor) {
    vec2 offset = vec2(neighbor) - 0.25;
    vec2 centerWeight = max(1.0 - abs(offset), 0.0);
    vec2 offsetWeight = max(1.0 - abs(offset - upsampleRadius), 0.0) + max(1.0 - abs(offset + upsampleRadius), 0.0);
    return 0.25 * (centerWeight.x * offsetWeight.y + offsetWeight.x * centerWeight.y);
}
