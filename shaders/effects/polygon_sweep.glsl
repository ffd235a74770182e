// The last line pass of a polygon blur: see addPolygonBlurPasses.
#include "effects/line_filter.glsl"

const int rhombusCount = DIRECTION_COUNT * (DIRECTION_COUNT - 1) / 2;

// The source, blurred along the first, second and third direction.
uniform sampler2D lineBlur0;
uniform sampler2D lineBlur1;
uniform sampler2D lineBlur2;
uniform vec4 rhombi[rhombusCount];  // xy is the center, and zw is the side to sweep along.
uniform float areas[rhombusCount];

// Sums the rhombi whose first side is `direction`: one for each later direction.
vec4 sweepRhombi(sampler2D lineBlur, int direction, vec2 position) {
    int firstIndex = direction * (2 * DIRECTION_COUNT - 1 - direction) / 2;
    vec4 sum = vec4(0.0);
    for (int i = firstIndex; i < firstIndex + DIRECTION_COUNT - 1 - direction; ++i) {
        sum += areas[i] * sumLineTaps(lineBlur, position + rhombi[i].xy, rhombi[i].zw);
    }
    return sum;
}

vec3 sweepPolygon(ivec2 texel) {
    vec2 position = vec2(texel) + 0.5;
    vec4 sum = sweepRhombi(lineBlur0, 0, position);
#if DIRECTION_COUNT > 2
    sum += sweepRhombi(lineBlur1, 1, position);
#endif
#if DIRECTION_COUNT > 3
    sum += sweepRhombi(lineBlur2, 2, position);
#endif
    return sum.rgb / sum.a;
}
