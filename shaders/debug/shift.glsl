// Translates the scene by `offsetPixels`, with bilinear interpolation and edge clamping.
#include "common/sanitize.glsl"

uniform sampler2D sourceTexture;
uniform vec2 offsetPixels;

vec4 fetchSanitizedTexel(vec2 position) {
    vec4 value = texelFetch(sourceTexture, clamp(ivec2(position), ivec2(0), textureSize(sourceTexture, 0) - 1), 0);
    return vec4(sanitizeColor(value.rgb), value.a);
}

vec4 shadeTexel(ivec2 texel) {
    vec2 baseTexel = floor(vec2(texel) - offsetPixels);
    vec2 fraction = vec2(texel) - offsetPixels - baseTexel;
    return mix(mix(fetchSanitizedTexel(baseTexel), fetchSanitizedTexel(baseTexel + vec2(1.0, 0.0)), fraction.x),
               mix(fetchSanitizedTexel(baseTexel + vec2(0.0, 1.0)), fetchSanitizedTexel(baseTexel + 1.0), fraction.x),
               fraction.y);
}
