// Resamples a kernel image. Its center is the texel at half its width and height, counted from the top-left corner.
#include "effects/resample.glsl"

uniform float span;  // The length of the image's longer side, in target texels.

vec3 shadeTexel(ivec2 texel) {
    ivec2 size = textureSize(source, 0);
    vec2 center = vec2(size.x / 2, size.y - 1 - size.y / 2) + 0.5;
    float scale = float(max(size.x, size.y)) / span;
    // The clamp is far below the largest float, so that the FFT's sums stay finite.
    return min(computeTentSum(center + (vec2(texel) + 0.5 - targetSize / 2.0) * scale, vec2(scale)).rgb, 1e15);
}
