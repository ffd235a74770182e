// Computes the contribution of one source row to one angle of the halo, in squared screen heights per radian. A source
// at the center contributes to the whole ring; one further out contributes to a shorter arc on the opposite side.
#include "common/math.glsl"

uniform sampler2D source;
uniform vec2 targetSize;
uniform vec2 frameSize;

vec3 shadeTexel(ivec2 texel) {
    float angle = 2.0 * pi * ((float(texel.x) + 0.5) / targetSize.x - 0.5);
    vec2 direction = vec2(cos(angle), sin(angle));
    ivec2 size = textureSize(source, 0);
    vec2 frameSizeHeights = frameSize / frameSize.y;
    vec3 sum = vec3(0.0);
    for (int x = 0; x < size.x; ++x) {
        vec2 position = ((vec2(x, texel.y) + 0.5) / vec2(size) - 0.5) * frameSizeHeights;
        // A von Mises distribution, with an approximation of its normalizing Bessel function.
        float concentration = 12.0 * length(position);
        float arcWeight = exp(-12.0 * dot(position, direction) - concentration) *
                          sqrt(1.0 + 2.0 * pi * concentration * concentration / (concentration + 0.7));
        sum += arcWeight * texelFetch(source, ivec2(x, texel.y), 0).rgb;
    }
    return sum * frameSizeHeights.x / (2.0 * pi * float(size.x * size.y));
}
