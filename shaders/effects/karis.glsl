// Evaluates the 13 taps as five overlapping boxes, each weighted by 1 / (1 + luminance) (Karis 2013).
#include "effects/source.glsl"

// Tap order: center; inner corners; left, right, bottom and top; outer corners.
uniform vec3 taps[TAP_COUNT];

vec4 computeWeightedBox(vec3 sum, float weight) {
#ifdef UNNORMALIZED
    // Bevy's variant does not renormalize the weights, so it loses energy, and it applies the threshold after
    // filtering.
    vec3 color = weight * sum / 4.0;
    return vec4(color / (1.0 + computeLuminance(color) / 4.0), 0.0);
#else
    vec3 color = applyPrefilter(sum / 4.0);
    return vec4(color, 1.0) * weight / (1.0 + computeLuminance(color));
#endif
}

vec3 shadeTexel(ivec2 texel) {
    vec3 tapColors[TAP_COUNT];
    for (int tap = 0; tap < TAP_COUNT; ++tap) tapColors[tap] = sampleSource(convertTexelToUv(texel) + taps[tap].xy);
    vec4 sum = computeWeightedBox(tapColors[1] + tapColors[2] + tapColors[3] + tapColors[4], 0.5);
    for (int corner = 0; corner < 4; ++corner) {
        sum += computeWeightedBox(
            tapColors[0] + tapColors[5 + (corner & 1)] + tapColors[7 + (corner >> 1)] + tapColors[9 + corner], 0.125);
    }
#ifdef UNNORMALIZED
    return applyPrefilter(sum.rgb);
#else
    return sum.rgb / sum.a;
#endif
}
