// A quantized color in shared memory. With PACKED_TEXELS it is packed losslessly into two words, which is faster if
// shared memory reads are the bottleneck.
#include "common/quantize.glsl"

#if defined(PACKED_TEXELS) && !defined(TARGET_IS_rgba32f)
#define SharedTexel uvec2

SharedTexel packSharedTexel(vec3 color) {
    vec3 quantizedColor = quantizeColor(color);
    return SharedTexel(packHalf2x16(quantizedColor.rg), floatBitsToUint(quantizedColor.b));
}

vec3 unpackSharedTexel(SharedTexel sharedTexel) {
    return vec3(unpackHalf2x16(sharedTexel.x), uintBitsToFloat(sharedTexel.y));
}
#else
#define SharedTexel vec3

SharedTexel packSharedTexel(vec3 color) {
    return quantizeColor(color);
}

vec3 unpackSharedTexel(SharedTexel sharedTexel) {
    return sharedTexel;
}
#endif
