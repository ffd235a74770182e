// Averages each `divisor` x `divisor` block of texels, including alpha.
#include "common/sanitize.glsl"

uniform sampler2D sourceTexture;
uniform int divisor;

vec4 shadeTexel(ivec2 texel) {
    vec4 sum = vec4(0.0);
    for (int y = 0; y < divisor; ++y) {
        for (int x = 0; x < divisor; ++x) {
            vec4 value =
                texelFetch(sourceTexture, min(texel * divisor + ivec2(x, y), textureSize(sourceTexture, 0) - 1), 0);
            sum += vec4(sanitizeColor(value.rgb), value.a);
        }
    }
    return sum / float(divisor * divisor);
}
