// Evaluates a table of taps: see createTapPass.
#include "effects/source.glsl"

uniform vec3 taps[TAP_COUNT];  // xy is the UV offset, and z is the weight.
uniform vec3 gain;
uniform sampler2D addend;
uniform vec3 addendGain;

#ifdef TAPS_FROM_VERTICES
in vec2 tapUv[TAP_COUNT];
#define TAP_UV(tap) tapUv[tap]
#else
#define TAP_UV(tap) (convertTexelToUv(texel) + taps[tap].xy)
#endif

vec3 shadeTexel(ivec2 texel) {
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < TAP_COUNT; ++tap) sum += taps[tap].z * sampleSource(TAP_UV(tap));
    sum = gain * applyPrefilter(sum);
#ifdef HAS_ADDEND
    sum += addendGain * texelFetch(addend, texel, 0).rgb;
#endif
    return sum;
}
