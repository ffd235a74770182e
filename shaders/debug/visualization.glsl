// Displays a pass in the viewport. Minification averages linear color, so that small highlights keep their energy;
// magnification shows discrete texels. VISUALIZE_TEXEL names a function of debug/visualization_modes.glsl.
#include "debug/visualization_modes.glsl"

uniform vec2 targetOrigin;     // The render target's origin within the displayed image, in pixels.
uniform vec2 passTexelsPerPixel;  // Computed on the CPU: GPU division would not yield exactly 1, and would blur at 1:1.
uniform vec2 frameExtent;     // The frame size in texels of `passTexture`.

uniform sampler2D validatedTexture;
uniform vec2 validatedTexelsPerPixel;
uniform float clipValue;
uniform vec4 highlightColors[4];  // Indexed by PixelErrorType.

// Computes the texel rectangle that `pixel` covers. From 3 pixels per texel it snaps to one texel, because
// interpolation would hide the texel edges.
void computeFootprint(ivec2 pixel, vec2 texelsPerPixel, out vec2 minCorner, out vec2 maxCorner) {
    vec2 center = (targetOrigin + vec2(pixel) + 0.5) * texelsPerPixel;
    minCorner = texelsPerPixel.x < 0.34 ? floor(center) : max(center - 0.5 * max(texelsPerPixel, 1.0), 0.0);
    maxCorner = minCorner + max(texelsPerPixel, 1.0);
}

// Mirrors classifyPixel in invalid_pixel_report.cpp. Returns the PixelErrorType, or 4 for a valid pixel.
int classifyPixel(vec3 color) {
    uvec3 magnitudeBits = floatBitsToUint(color) & 0x7fffffffu;
    uint maxMagnitudeBits = max(magnitudeBits.r, max(magnitudeBits.g, magnitudeBits.b));
    if (maxMagnitudeBits >= infinityBits) return maxMagnitudeBits > infinityBits ? 0 : 1;
    if (any(greaterThan(floatBitsToUint(color), uvec3(0x80000000u)))) return 2;
    return getMaxChannel(color) >= clipValue ? 3 : 4;
}

int findMostSevereError(ivec2 pixel) {
    vec2 minCorner, maxCorner;
    computeFootprint(pixel, validatedTexelsPerPixel, minCorner, maxCorner);
    int mostSevereType = 4;
    for (int y = int(minCorner.y); float(y) < maxCorner.y; ++y) {
        for (int x = int(minCorner.x); float(x) < maxCorner.x; ++x)
            mostSevereType = min(mostSevereType, classifyPixel(fetchClampedTexel(validatedTexture, ivec2(x, y))));
    }
    return mostSevereType;
}

vec3 shadeTexel(ivec2 pixel) {
#ifdef HIGHLIGHT_INVALID_PIXELS
    int errorType = findMostSevereError(pixel);
    if (errorType < 4) return highlightColors[errorType].rgb;
#endif
    vec2 minCorner, maxCorner;
    computeFootprint(pixel, passTexelsPerPixel, minCorner, maxCorner);
    vec4 sum = vec4(0.0);
    for (int y = int(minCorner.y); float(y) < maxCorner.y; ++y) {
        for (int x = int(minCorner.x); float(x) < maxCorner.x; ++x) {
            vec2 overlap = min(maxCorner, vec2(x, y) + 1.0) - max(minCorner, vec2(x, y));
            sum += overlap.x * overlap.y * vec4(min(VISUALIZE_TEXEL(ivec2(x, y), frameExtent), 1.0), 1.0);
        }
    }
    return convertLinearToSrgb(sum.rgb / sum.a);
}
