// An engine model's composite pass. BLEND names a function of the scene and the bloom after exposure, and STAGE names
// the function whose result is output.
#include "common/encoding.glsl"
#include "common/sanitize.glsl"
#include "engines/curves.glsl"
#include "engines/levels.glsl"

uniform vec2 targetSize;
uniform sampler2D scene;
uniform sampler2D overlay;
uniform float exposure;
uniform float sceneWeight;
uniform float intensity;
uniform vec3 bloomTint;
uniform float screenWhite;
uniform vec2 tentStep;
uniform vec4 adjustment;  // Components: linear brightness, then brightness, contrast and saturation of encoded values.

vec3 computeBloomStage(ivec2 pixel) {
    vec2 uv = (vec2(pixel) + 0.5) / targetSize;
#ifdef TENT
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) sum += float((2 - abs(x)) * (2 - abs(y))) * sumLevels(uv + vec2(x, y) * tentStep);
    }
    return bloomTint * sum / 16.0;
#else
    return bloomTint * sumLevels(uv);
#endif
}

vec3 applyToneCurve(vec3 radiance) {
    return clamp(TONE_CURVE(min(radiance, maxCurveInput)), 0.0, 1.0);
}

// Blend functions for radiance, applied before the tone curve.

vec3 blendAdditive(vec3 radiance, vec3 bloom) {
    return radiance + bloom;
}

vec3 blendPmndrsScreen(vec3 radiance, vec3 bloom) {
    return max(radiance + bloom - min(min(radiance, maxCurveInput) * bloom / exposure, exposure), 0.0);
}

vec3 blendGodotScreen(vec3 radiance, vec3 bloom) {
    bloom = min(bloom, screenWhite);
    return radiance * (1.0 - bloom / screenWhite) + bloom;
}

// Blend functions for values in [0, 1], applied after the tone curve.

vec3 blendScreen(vec3 color, vec3 bloom) {
    return color + bloom - color * bloom;
}

vec3 blendSoftLight(vec3 color, vec3 bloom) {
    vec3 lightenedColor =
        mix(sqrt(color), ((16.0 * color - 12.0) * color + 4.0) * color, lessThanEqual(color, vec3(0.25)));
    return mix(color, lightenedColor, bloom);
}

vec3 fetchExposedScene(ivec2 pixel) {
    return exposure * sceneWeight * sanitizeDisplayColor(texelFetch(scene, pixel, 0).rgb);
}

vec3 computeHdrStage(ivec2 pixel) {
    return BLEND(fetchExposedScene(pixel), exposure * intensity * computeBloomStage(pixel)) / exposure;
}

vec3 computeFinalStage(ivec2 pixel) {
    vec3 radiance = fetchExposedScene(pixel);
    vec3 bloom = exposure * intensity * computeBloomStage(pixel);
#if defined(BLEND_AFTER_ENCODING)
    vec3 encoded = BLEND(convertLinearToSrgb(applyToneCurve(radiance)), convertLinearToSrgb(applyToneCurve(bloom)));
#elif defined(BLEND_AFTER_TONEMAP)
    vec3 encoded = convertLinearToSrgb(adjustment[0] * BLEND(applyToneCurve(radiance), applyToneCurve(bloom)));
#else
    vec3 encoded = convertLinearToSrgb(adjustment[0] * applyToneCurve(BLEND(radiance, bloom)));
#endif
    encoded = mix(vec3(0.5), adjustment[1] * encoded, adjustment[2]);
    encoded = clamp(mix(vec3(computeChannelMean(encoded)), encoded, adjustment[3]), 0.0, 1.0);
#ifdef HAS_OVERLAY
    vec4 overlayColor = texelFetch(overlay, pixel, 0);
    encoded = mix(encoded, overlayColor.rgb, overlayColor.a);
#endif
    return encoded;
}

vec3 computeTonemappedStage(ivec2 pixel) {
    return convertSrgbToLinear(computeFinalStage(pixel));
}

vec3 shadeTexel(ivec2 pixel) {
    return STAGE(pixel);
}
