// Runs the pass shader SAMPLED_SHADER only at the coordinates stored in `sampledPixels`.
#define shadeTexel shadeSampledTexel
#include SAMPLED_SHADER
#undef shadeTexel

uniform sampler2D sampledPixels;

vec3 shadeTexel(ivec2 texel) {
    return shadeSampledTexel(ivec2(texelFetch(sampledPixels, texel, 0).xy));
}
