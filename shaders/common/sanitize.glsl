// Sanitizes invalid pixels. It tests bit patterns, because compilers may assume that no float is NaN or infinite. As
// unsigned integers, valid values sort first, then infinity, then NaN and all negative values.

const uint infinityBits = 0x7f800000u;
// `maxRadiance` is far above white, and remains finite after any exposure.
const float maxRadiance = 1e30;

uint getMaxChannelBits(vec3 color) {
    uvec3 bits = floatBitsToUint(color);
    return max(bits.r, max(bits.g, bits.b));
}

vec3 zeroInvalidChannels(vec3 color, uint minInvalidBits) {
    uvec3 bits = floatBitsToUint(color);
    return min(uintBitsToFloat(bits * uvec3(lessThan(bits, uvec3(minInvalidBits)))), maxRadiance);
}

// Sanitizes `color` as a bloom input: NaN, infinite and negative channels become 0.
vec3 sanitizeColor(vec3 color) {
    return zeroInvalidChannels(color, infinityBits);
}

// Sanitizes `color` for display: NaN and negative channels become 0, and infinity becomes `maxRadiance`.
vec3 sanitizeDisplayColor(vec3 color) {
    return zeroInvalidChannels(color, infinityBits + 1u);
}
