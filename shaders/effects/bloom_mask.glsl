// Selective bloom: outputs the part of the scene that contributes to bloom.
#include "common/sanitize.glsl"
#include "common/math.glsl"

uniform sampler2D scene;
uniform sampler2D mask;
uniform vec2 targetSize;

vec3 shadeTexel(ivec2 pixel) {
    vec4 texel = texelFetch(scene, pixel, 0);
    vec3 radiance = sanitizeColor(texel.rgb);
#ifdef EMISSIVE
    // Alpha holds the mean reflected radiance. The factor 1.004 covers the rounding error of half floats.
    radiance *= saturate(1.0 - 1.004 * texel.a / max(computeChannelMean(radiance), 1e-20));
#endif
#ifdef MASKED
    radiance *= min(textureLod(mask, (vec2(pixel) + 0.5) / targetSize, 0.0).rgb, 1.0);
#endif
    return radiance;
}
