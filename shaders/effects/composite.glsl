// The composite pass: blend, exposure, tone curve, grade, overlay, encoding and dither. STAGE names the function whose
// result is output.
#include "common/prefilter.glsl"
#include "common/encoding.glsl"
#include "common/grade.glsl"
#include "common/lut.glsl"
#include "common/sampling.glsl"
#include "common/tone_curves.glsl"

#define ROW_MAJOR_THREADS

uniform vec2 targetSize;
uniform sampler2D scene;
uniform sampler2D bloomSource;
uniform sampler2D coarseBloom;
uniform sampler2D fineBloom;
uniform sampler2D flare;
uniform sampler2D dirt;
// In these arrays, index 0 is for `coarseBloom` and index 1 is for `fineBloom`.
uniform vec2 uvPerPixel[2];
uniform vec3 layerGains[2];
uniform vec3 directWeight;
uniform vec3 removedFraction;
uniform vec3 bloomTint;
uniform float bloomSaturation;
uniform float dirtAmount;
uniform float intensity;
// With FAST_PATH, the blend is a weighted sum of `scene`, `coarseBloom` and `fineBloom`.
uniform vec3 sceneWeight;
uniform vec3 layerWeights[2];

uniform float contrast;
uniform float saturation;
uniform sampler2D lut;
uniform sampler2D overlay;
uniform float inverseGamma;
uniform float ditherAmplitude;

// Both terms include exposure.
struct RadianceTerms {
    vec3 sceneRadiance;  // The scene, minus the fraction that the mix blend mode moves into `bloom`.
    vec3 bloom;
};

vec3 addBloomLayers(vec3 radiance, vec2 position, vec3 gain, vec3 fineGain) {
#ifdef HAS_FINE_BLOOM
    radiance += fineGain * sampleFiltered(fineBloom, position * uvPerPixel[1]);
#endif
    return radiance + gain * sampleFiltered(coarseBloom, position * uvPerPixel[0]);
}

vec3 computeBloom(vec2 position, vec3 prefilteredColor) {
    vec3 bloom = addBloomLayers(directWeight * prefilteredColor, position, layerGains[0], layerGains[1]);
#ifdef HAS_FLARE
    bloom += textureLod(flare, position / targetSize, 0.0).rgb;
#endif
#ifdef HAS_DIRT
    bloom *= 1.0 + dirtAmount * textureLod(dirt, position / targetSize, 0.0).rgb;
#endif
    return bloomTint * applySaturation(bloom, bloomSaturation);
}

RadianceTerms computeRadianceTerms(ivec2 pixel) {
    vec3 color = texelFetch(scene, pixel, 0).rgb;
    vec3 exposedColor = sanitizeDisplayColor(color) * exposure;
#ifdef HAS_BLOOM_SOURCE
    color = texelFetch(bloomSource, pixel, 0).rgb;
#endif
#ifdef HAS_BLOOM
    vec3 prefilteredColor = applyPrefilter(sanitizeColor(color));
    return RadianceTerms(max(exposedColor - removedFraction * prefilteredColor, 0.0),
                         computeBloom(vec2(pixel) + 0.5, prefilteredColor));
#else
    return RadianceTerms(exposedColor, vec3(0.0));
#endif
}

vec3 applyToneCurve(vec3 radiance) {
    return clamp(TONE_CURVE(radiance), 0.0, 1.0);
}

vec3 computeBloomStage(ivec2 pixel) {
    return computeRadianceTerms(pixel).bloom / exposure;
}

vec3 computeHdrStage(ivec2 pixel) {
    RadianceTerms terms = computeRadianceTerms(pixel);
    return (terms.sceneRadiance + intensity * terms.bloom) / exposure;
}

vec3 computeTonemappedStage(ivec2 pixel) {
#if defined(FAST_PATH)
    vec3 sceneRadiance = sceneWeight * sanitizeDisplayColor(texelFetch(scene, pixel, 0).rgb);
    vec3 color = applyToneCurve(addBloomLayers(sceneRadiance, vec2(pixel) + 0.5, layerWeights[0], layerWeights[1]));
#elif defined(SCREEN_BLEND)
    RadianceTerms terms = computeRadianceTerms(pixel);
    vec3 color = applyToneCurve(terms.sceneRadiance);
    color += (1.0 - color) * applyToneCurve(intensity * terms.bloom);
#else
    RadianceTerms terms = computeRadianceTerms(pixel);
    vec3 color = applyToneCurve(terms.sceneRadiance + intensity * terms.bloom);
#endif
#ifdef HAS_GRADE
    color = applyGrade(color, contrast, saturation);
#endif
#ifdef HAS_LUT
    color = convertSrgbToLinear(clamp(applyLut(lut, convertLinearToSrgb(color)), 0.0, 1.0));
#endif
#ifdef HAS_OVERLAY
    vec4 overlayColor = texelFetch(overlay, pixel, 0);
    color = mix(color, convertSrgbToLinear(overlayColor.rgb), overlayColor.a);
#endif
    return color;
}

vec3 computeFinalStage(ivec2 pixel) {
#ifdef GAMMA_ENCODING
    vec3 encoded = pow(max(computeTonemappedStage(pixel), 1e-30), vec3(inverseGamma));
#else
    vec3 encoded = convertLinearToSrgb(computeTonemappedStage(pixel));
#endif
    return applyDither(encoded, pixel, ditherAmplitude);
}

vec3 shadeTexel(ivec2 pixel) {
    return STAGE(pixel);
}
