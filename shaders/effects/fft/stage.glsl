// One stage of a Stockham FFT along AXIS. It combines `radix` transforms of length `span` into one.
#include "effects/fft/complex.glsl"

uniform sampler2D source;
uniform float radix;
uniform float span;
uniform float stride;   // The transform length divided by `radix`.
uniform float exponentSign;  // -1 for the forward transform, 1 for the inverse.
uniform float cropOffset;  // The number of texels cropped from the start of the result.

// Uses floats, because integer division is slow on most GPUs.
float divideFloor(float a, float b) {
    return floor((a + 0.5) / b);
}

vec4 computeFftStage(ivec2 texel) {
    float index = float(texel.AXIS) + cropOffset;
    float blockIndex = divideFloor(index, span * radix);
    float indexInBlock = index - blockIndex * span * radix;
    float firstIndex = blockIndex * span + indexInBlock - divideFloor(indexInBlock, span) * span;
    vec2 twiddle = computeTwiddleFactor(indexInBlock, span * radix) * vec2(1.0, exponentSign);

    // Evaluates the sum by Horner's rule. Terms beyond the end of `source` are zero padding and are skipped.
    float termCount = min(radix, divideFloor(float(textureSize(source, 0).AXIS) - firstIndex - 1.0, stride) + 1.0);
    vec4 sum = vec4(0.0);
    for (float term = termCount - 1.0; term >= 0.0; --term) {
        texel.AXIS = int(firstIndex + term * stride);
        vec4 value = texelFetch(source, texel, 0);
#ifdef IMAGE_INPUT
        value.a = 0.0;
#endif
        sum = vec4(multiplyComplex(sum.xy, twiddle), multiplyComplex(sum.zw, twiddle)) + value;
    }
    return sum;
}

#ifdef IMAGE_OUTPUT
vec3 shadeTexel(ivec2 texel) {
    return max(computeFftStage(texel).rgb, 0.0);
}
#else
vec4 shadeTexel(ivec2 texel) {
    return computeFftStage(texel);
}
#endif
