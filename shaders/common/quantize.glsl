// Rounds a color to the nearest value of the target format. Drivers round stores to small float formats toward zero,
// which over a dozen passes darkens the bloom and shifts it toward yellow. Values are also clamped, because an overflow
// would store infinity.

vec3 roundMantissa(vec3 color, uvec3 mantissaBits) {
    uvec3 ulp = uvec3(1u) << (23u - mantissaBits);
    return uintBitsToFloat((floatBitsToUint(color) + ulp / 2u) & ~(ulp - 1u));
}

vec3 quantizeColor(vec3 color) {
#if defined(TARGET_IS_rgba16f)
    return roundMantissa(min(color, 65504.0), uvec3(10u));
#elif defined(TARGET_IS_r11f_g11f_b10f)
    return roundMantissa(min(color, 64512.0), uvec3(6u, 6u, 5u));
#elif defined(TARGET_IS_rgb10_a2)
    return floor(color * 1023.0 + 0.5) / 1023.0;
#elif defined(TARGET_IS_rgba8)
    return floor(color * 255.0 + 0.5) / 255.0;
#else
    return color;
#endif
}

vec4 quantizeForTarget(vec3 color) {
    return vec4(quantizeColor(color), 1.0);
}

// Overload for non-color data in a 32-bit float target: returns `values` unchanged.
vec4 quantizeForTarget(vec4 values) {
    return values;
}
