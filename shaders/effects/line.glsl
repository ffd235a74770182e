#include "effects/line_filter.glsl"

uniform sampler2D source;
uniform vec2 side;

vec3 shadeTexel(ivec2 texel) {
    vec4 sum = sumLineTaps(source, vec2(texel) + 0.5, side);
    return sum.rgb / sum.a;
}
