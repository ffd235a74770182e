// The downsample filter: a 4 x 4 binomial kernel. Each texel is weighted by its coverage of the frame, and the weights
// are renormalized, so a constant image stays constant and a highlight on the edge is not amplified as it would be with
// clamping. Both axes are computed at once, as the x and y of a vec2.
#include "common/math.glsl"

// Computes the weights of the four source texels from 2 * `texel` - 1 on. `extent` is the frame size in source texels.
void computeDownsampleWeights(ivec2 texel, vec2 extent, out vec2 weights[4]) {
    vec2 coverage = extent - vec2(2 * texel);
    // A partially covered texel is biased inward, because upsampling treats it as fully covered.
    weights[0] = min(vec2(texel), 1.0) * (1.0 + 2.0 * clamp(2.0 - coverage, 0.0, 1.0));
    weights[1] = 3.0 * clamp(coverage, 0.0, 1.0);
    weights[2] = 3.0 * clamp(coverage - 1.0, 0.0, 1.0);
    weights[3] = clamp(coverage - 2.0, 0.0, 1.0);
}

// Evaluates the kernel with four bilinear taps, each of which reads 2 x 2 source texels.
vec3 downsampleTexel(sampler2D source, ivec2 texel, vec2 extent) {
    vec2 weights[4];
    computeDownsampleWeights(texel, extent, weights);
    vec2 lowerWeight = weights[0] + weights[1];
    vec2 upperWeight = weights[2] + weights[3];
    vec2 lowerUv = (vec2(2 * texel) - 0.5 + weights[1] / lowerWeight) / ceil(extent);
    vec2 upperUv = (vec2(2 * texel) + 1.5 + weights[3] / max(upperWeight, 1e-9)) / ceil(extent);
    vec2 mixFactor = upperWeight / (lowerWeight + upperWeight);
    return mix(mix(sampleBilinear(source, lowerUv), sampleBilinear(source, vec2(upperUv.x, lowerUv.y)), mixFactor.x),
               mix(sampleBilinear(source, vec2(lowerUv.x, upperUv.y)), sampleBilinear(source, upperUv), mixFactor.x),
               mixFactor.y);
}
