// The engines' prefilters. Each takes and returns radiance in scene units, and ENGINE_PREFILTER names the one to use.
uniform float threshold;
uniform float transitionWidth;
uniform float prefilterMin;
uniform float maxBrightness;
uniform float prefilterGain;

float computeThresholdWeight(float brightness) {
    float t = saturate((brightness - threshold) / max(transitionWidth, 1e-9));
    return t * t * (3.0 - 2.0 * t);
}

vec3 applyLuminancePrefilter(vec3 color) {
    return color * computeThresholdWeight(computeLuminance(color));
}

// Godot applies the threshold and the clamp after its exposure and strength, whose product is `prefilterGain`.
vec3 applyGodotPrefilter(vec3 color) {
    return min(color * max(computeThresholdWeight(prefilterGain * getMaxChannel(color)), prefilterMin),
               maxBrightness / prefilterGain);
}

// The prefilter of Unity and Bevy. Here `prefilterGain` is the epsilon that prevents division by zero.
vec3 applySoftKneePrefilter(vec3 color) {
    color = clamp(color, prefilterMin, maxBrightness);
    float peak = getMaxChannel(color);
    float kneeOffset = clamp(peak - threshold + transitionWidth, 0.0, 2.0 * transitionWidth);
    return color * (max(peak - threshold, kneeOffset * kneeOffset / (4.0 * transitionWidth + prefilterGain)) /
                    max(peak, prefilterGain));
}
