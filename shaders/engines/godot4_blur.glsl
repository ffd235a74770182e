// One axis of a Godot 4 level's blur. The horizontal pass also downsamples by 2. On level 1 it applies firefly
// suppression, which the vertical pass inverts.
#include "effects/source.glsl"

uniform float fireflyScale;

// Godot extends a border by repeating its last two texels.
int clampIndexInPairs(int index, int count) {
    return clamp(clamp(index & ~1, 0, max(count - 2, 0)) + (index & 1), 0, count - 1);
}

float computeFireflyWeight(vec3 color) {
    return fireflyScale * dot(color, vec3(0.299, 0.587, 0.114));
}

vec3 shadeTexel(ivec2 texel) {
    const float weights[5] = float[](0.2024, 0.1790, 0.1240, 0.0672, 0.0285);
    vec3 sum = vec3(0.0);
    for (int offset = -4; offset <= 4; ++offset) {
#ifdef HORIZONTAL
        vec3 color = min(sanitizeColor(sampleSource(
                             convertTexelToUv(ivec2(clampIndexInPairs(texel.x + offset, int(targetSize.x)), texel.y)))),
                         65504.0);
        sum += weights[abs(offset)] * color / (1.0 + computeFireflyWeight(color));
#else
        // Godot's row indices start at the top.
        int rowCount = int(targetSize.y);
        sum +=
            weights[abs(offset)] *
            texelFetch(source,
                       ivec2(texel.x, rowCount - 1 - clampIndexInPairs(rowCount - 1 - texel.y + offset, rowCount)), 0)
                .rgb;
#endif
    }
#ifdef HORIZONTAL
    return sum;
#else
    return applyPrefilter(sum / max(1.0 - computeFireflyWeight(sum), 1e-4));
#endif
}
