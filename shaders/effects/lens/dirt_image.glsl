// Resamples the largest centered crop of the dirt image that has the frame's aspect ratio.
#include "effects/resample.glsl"

vec3 shadeTexel(ivec2 texel) {
    vec2 size = vec2(textureSize(source, 0));
    float scale = min(size.x / targetSize.x, size.y / targetSize.y);
    return computeTentMean(size / 2.0 + (vec2(texel) + 0.5 - targetSize / 2.0) * scale, vec2(scale));
}
