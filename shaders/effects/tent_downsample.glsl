#include "effects/resample.glsl"

vec3 shadeTexel(ivec2 texel) {
    vec2 scale = vec2(textureSize(source, 0)) / targetSize;
    return computeTentMean((vec2(texel) + 0.5) * scale, scale);
}
