// Color grading of tonemapped linear values in [0, 1].
#include "common/math.glsl"

// Applies an S-curve through black, middle gray and white, whose log-log slope at middle gray is `contrast`.
vec3 applyContrast(vec3 color, float contrast) {
    const float grayOdds = 0.18 / 0.82;
    vec3 odds = grayOdds * pow(max(color, 1e-30) / max(1.0 - color, 1e-7) / grayOdds, vec3(contrast));
    return odds / (1.0 + odds);
}

vec3 applyGrade(vec3 color, float contrast, float saturation) {
    return min(applySaturation(applyContrast(color, contrast), saturation), 1.0);
}
