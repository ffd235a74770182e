// The visualization modes for a texel of a pass. Each returns a linear color for display.
#include "common/prefilter.glsl"
#include "common/encoding.glsl"

uniform sampler2D passTexture;
uniform sampler2D auxiliaryTexture;  // The reference image or overlay data of the current mode.
uniform float displayGain;
uniform vec3 channelMask;
uniform vec4 bandColors[BAND_COUNT];  // In linear color.
uniform vec2 bandScale;           // x: log2 of the first band's lower bound; y: bands per stop.

vec3 fetchClampedTexel(sampler2D sourceTexture, ivec2 texel) {
    return texelFetch(sourceTexture, min(texel, textureSize(sourceTexture, 0) - 1), 0).rgb;
}

vec3 fetchLinearColor(sampler2D sourceTexture, ivec2 texel) {
#ifdef DISPLAY_ENCODED
    return convertSrgbToLinear(fetchClampedTexel(sourceTexture, texel));
#else
    return sanitizeDisplayColor(fetchClampedTexel(sourceTexture, texel));
#endif
}

// Fetches from `auxiliaryTexture`, which covers the frame at a different resolution.
vec3 fetchAuxiliaryTexel(ivec2 texel, vec2 frameExtent) {
    return fetchClampedTexel(auxiliaryTexture,
                             ivec2((vec2(texel) + 0.5) / frameExtent * vec2(textureSize(auxiliaryTexture, 0))));
}

vec3 getBandColor(float value) {
    return bandColors[int(clamp((log2(max(value, 1e-30)) - bandScale[0]) * bandScale[1], 0.0, BAND_COUNT - 1.0))].rgb;
}

vec3 visualizeColor(ivec2 texel, vec2 frameExtent) {
    return displayGain * fetchLinearColor(passTexture, texel);
}

// Returns a dim grayscale version of `passTexture`, as context under a false-color overlay.
vec3 getBackgroundColor(ivec2 texel) {
    return vec3(0.12 * min(displayGain * computeLuminance(fetchLinearColor(passTexture, texel)), 1.0));
}

vec3 visualizeChannel(ivec2 texel, vec2 frameExtent) {
    return vec3(dot(visualizeColor(texel, frameExtent), channelMask));
}

vec3 visualizeStops(ivec2 texel, vec2 frameExtent) {
    return getBandColor(getMaxChannel(visualizeColor(texel, frameExtent)));
}

vec3 visualizeDifference(ivec2 texel, vec2 frameExtent) {
#ifdef DISPLAY_ENCODED
    return convertSrgbToLinear(
        min(4.0 * displayGain * abs(fetchClampedTexel(passTexture, texel) - fetchClampedTexel(auxiliaryTexture, texel)),
            1.0));
#else
    return 4.0 * displayGain *
           abs(fetchLinearColor(passTexture, texel) -
               sanitizeDisplayColor(fetchAuxiliaryTexel(texel, vec2(textureSize(passTexture, 0)))));
#endif
}

// Shows the error in 8-bit code values for the final pass, and relative to the 32-bit reference for other passes.
vec3 visualizePrecision(ivec2 texel, vec2 frameExtent) {
#ifdef DISPLAY_ENCODED
    float error =
        getMaxChannel(255.0 * abs(fetchClampedTexel(passTexture, texel) - fetchClampedTexel(auxiliaryTexture, texel)));
#else
    vec3 referenceColor = fetchLinearColor(auxiliaryTexture, texel);
    float error = getMaxChannel(abs(fetchLinearColor(passTexture, texel) - referenceColor)) /
                  max(getMaxChannel(referenceColor), 1e-4);
#endif
    return error < exp2(bandScale[0]) ? getBackgroundColor(texel) : getBandColor(error);
}

// `auxiliaryTexture` holds the bloom's mean and variance. The 0.002 bias suppresses imperceptibly dim bloom.
vec3 visualizeFlicker(ivec2 texel, vec2 frameExtent) {
    vec2 moments = fetchAuxiliaryTexel(texel, frameExtent).rg;
    float relativeDeviation = sqrt(max(moments.g, 0.0)) / (moments.r + 0.002);
    return relativeDeviation < exp2(bandScale[0]) ? getBackgroundColor(texel) : getBandColor(relativeDeviation);
}

// `auxiliaryTexture` holds the scene radiance.
vec3 visualizeThreshold(ivec2 texel, vec2 frameExtent) {
    vec3 radiance = sanitizeSource(fetchAuxiliaryTexel(texel, frameExtent));
    vec3 prefilteredColor = applyPrefilter(radiance);
    return getMaxChannel(prefilteredColor) > 0.0 ? getBandColor(getMaxChannel(prefilteredColor))
                                                 : getBackgroundColor(texel);
}
