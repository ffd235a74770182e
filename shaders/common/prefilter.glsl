// The bloom prefilter. If neither HAS_PREFILTER nor ENGINE_PREFILTER is defined, the source is already prefiltered.
#include "common/sanitize.glsl"
#include "common/math.glsl"

#if defined(ENGINE_PREFILTER)
#include "engines/prefilters.glsl"

vec3 applyPrefilter(vec3 color) {
    return ENGINE_PREFILTER(min(color, 65504.0));
}

vec3 sanitizeSource(vec3 color) {
    return sanitizeColor(color);
}
#elif defined(HAS_PREFILTER)
uniform float exposure;
uniform float threshold;
uniform float kneeWidth;  // At most `threshold`, so that black maps to 0.
uniform float maxBrightness;

// Returns the part of `brightness`, which includes exposure, that passes the threshold.
float applyThreshold(float brightness) {
#ifdef HARD_THRESHOLD
    return brightness > threshold * exposure ? brightness : 0.0;
#else
    float kneeOffset = clamp(brightness - threshold + kneeWidth, 0.0, 2.0 * kneeWidth);
    return max(kneeOffset * kneeOffset * (0.25 / max(kneeWidth, 1e-20)), brightness - threshold);
#endif
}

// Returns the part of the sanitized `color` that contributes to bloom, multiplied by exposure. The hue is preserved.
vec3 applyPrefilter(vec3 color) {
    float peak = max(getMaxChannel(color), 1e-20);
#ifdef LUMINANCE_METRIC
    float brightness = max(computeLuminance(color), 1e-20);
    float filteredPeak = peak * (applyThreshold(brightness * exposure) / brightness);
#else
    float filteredPeak = applyThreshold(peak * exposure);
#endif
    return color * (min(filteredPeak, maxBrightness) / peak);
}

vec3 sanitizeSource(vec3 color) {
    return sanitizeColor(color);
}
#else
vec3 applyPrefilter(vec3 color) {
    return color;
}

vec3 sanitizeSource(vec3 color) {
    return color;
}
#endif
