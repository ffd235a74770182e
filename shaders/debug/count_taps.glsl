// Runs the pass shader COUNTED_SHADER for `countedTexel`, and outputs the number of its texture reads.
int tapCount = 0;
#define texelFetch(source, texel, level) (++tapCount, texelFetch(source, texel, level))
#define textureLod(source, uv, level) (++tapCount, textureLod(source, uv, level))

#define shadeTexel shadeCountedTexel
#include COUNTED_SHADER
#undef shadeTexel

uniform ivec2 countedTexel;

vec3 shadeTexel(ivec2 texel) {
    shadeCountedTexel(countedTexel);
    return vec3(tapCount);
}
