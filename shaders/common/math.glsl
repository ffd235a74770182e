const float pi = 3.14159265;

float getMaxChannel(vec3 v) {
    return max(v.r, max(v.g, v.b));
}

float computeChannelMean(vec3 v) {
    return (v.r + v.g + v.b) / 3.0;
}

// Rec. 709 luminance, arranged so that the result for a gray is exactly its channel value.
float computeLuminance(vec3 color) {
    return color.g + 0.2126 * (color.r - color.g) + 0.0722 * (color.b - color.g);
}

vec3 applySaturation(vec3 color, float saturation) {
    return max(color + (saturation - 1.0) * (color - computeLuminance(color)), 0.0);
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

vec3 sampleBilinear(sampler2D source, vec2 uv) {
    return textureLod(source, uv, 0.0).rgb;
}

// `position` is in texels; a texel's center is at its index plus 0.5.
vec3 sampleAtPosition(sampler2D source, vec2 position) {
    return sampleBilinear(source, position / vec2(textureSize(source, 0)));
}

// Hashes `x` with integer arithmetic only, so that every GPU generates the same noise.
uint hashUint(uint x) {
    x = (x ^ (x >> 16u)) * 0x7feb352du;
    x = (x ^ (x >> 15u)) * 0x846ca68bu;
    return x ^ (x >> 16u);
}
