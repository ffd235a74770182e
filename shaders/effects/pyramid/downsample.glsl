#include "effects/pyramid/downsample_filter.glsl"

uniform sampler2D source;
uniform vec2 extent;

vec3 shadeTexel(ivec2 texel) {
    return downsampleTexel(source, texel, extent);
}
