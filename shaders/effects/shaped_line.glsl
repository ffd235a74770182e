// One line filter of the shaped method: the mean of its taps, or their EXTREMUM, which is defined as min or max.
#include "effects/source.glsl"

uniform vec2 halfLine;  // The offset from the line's midpoint to its end, in target texels.

vec3 sampleTap(ivec2 texel, int tap) {
    vec2 offset = halfLine * (float(tap) / float(TAP_COUNT / 2));
#ifdef EXTREMUM
    offset = sign(offset) * floor(abs(offset) + 0.501);
#endif
    return applyPrefilter(sampleSource(convertTexelToUv(texel) + offset / targetSize));
}

vec3 shadeTexel(ivec2 texel) {
    vec3 result = sampleTap(texel, -(TAP_COUNT / 2));
#ifdef EXTREMUM
    for (int tap = 1; tap < TAP_COUNT; ++tap) result = EXTREMUM(result, sampleTap(texel, tap - TAP_COUNT / 2));
    return result;
#else
    for (int tap = 1; tap < TAP_COUNT; ++tap) result += sampleTap(texel, tap - TAP_COUNT / 2);
    return result / float(TAP_COUNT);
#endif
}
