// Included between a composite shader and fragment_main.glsl in an exported runtime, whose render target the host
// application owns.
#include "common/encoding.glsl"
#include "common/quantize.glsl"

// 1 if the hardware or the engine sRGB-encodes the output of this pass, and otherwise 0.
uniform int isTargetSrgb;

vec4 shadeForTarget(ivec2 pixel) {
    vec4 color = quantizeForTarget(shadeTexel(pixel));
#ifdef PREMULTIPLIED_ALPHA
    // The lowest alpha at which the displayed color is a valid premultiplied one, so bloom occludes least.
    float minAlpha = getMaxChannel(color.rgb);
#ifndef TARGET_IS_rgba8
    minAlpha = convertLinearToSrgb(vec3(minAlpha)).r;
#endif
    color.a = saturate(max(texelFetch(scene, pixel, 0).a, minAlpha));
#endif
#ifdef TARGET_IS_rgba8
    // A loop rather than a branch, which llvmpipe would always execute.
    for (int i = 0; i < isTargetSrgb; ++i) color.rgb = convertSrgbToLinear(color.rgb);
#endif
    return color;
}

#define shadeTexel shadeForTarget
