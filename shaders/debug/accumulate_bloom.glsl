// Undoes `offsetPixels` on the bloom, and updates the running mean (red) and variance (green) by Welford's algorithm.
#include "common/math.glsl"

uniform sampler2D bloomTexture;
uniform sampler2D previousMoments;
uniform vec2 offsetPixels;
uniform float marginPixels;    // Texels within this margin move out of the frame and cannot be tracked.
uniform float sampleCount;  // Includes the current sample.

vec3 shadeTexel(ivec2 texel) {
    if (any(lessThan(vec2(min(texel, textureSize(bloomTexture, 0) - 1 - texel)), vec2(marginPixels)))) return vec3(0.0);
    float value = min(computeChannelMean(sampleAtPosition(bloomTexture, vec2(texel) + 0.5 + offsetPixels)), 1e15);
    vec2 previous = sampleCount > 1.0 ? texelFetch(previousMoments, texel, 0).rg : vec2(0.0);
    float mean = previous.r + (value - previous.r) / sampleCount;
    return vec3(mean, previous.g + ((value - previous.r) * (value - mean) - previous.g) / sampleCount, 0.0);
}
