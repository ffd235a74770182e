#include "common/math.glsl"

vec3 convertLinearToSrgb(vec3 linearColor) {
    vec3 powerSegment = 1.055 * pow(max(linearColor, 1e-10), vec3(1.0 / 2.4)) - 0.055;
    return mix(powerSegment, linearColor * 12.92, lessThanEqual(linearColor, vec3(0.0031308)));
}

vec3 convertSrgbToLinear(vec3 encoded) {
    return mix(pow((encoded + 0.055) / 1.055, vec3(2.4)), encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}

// Adds triangular noise of up to `amplitude` 8-bit code values. It fades out near 0 and 1, so black and white are
// unchanged.
vec3 applyDither(vec3 encoded, ivec2 pixel, float amplitude) {
    uint bits = hashUint(uint(pixel.x) + (uint(pixel.y) << 16u));
    float noise = (float(bits & 0xffffu) - float(bits >> 16u)) / 65536.0;
    return encoded + noise * min(min(encoded, 1.0 - encoded), amplitude / 255.0);
}
