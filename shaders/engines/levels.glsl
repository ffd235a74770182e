// The weighted sum of up to seven levels, each sampled directly at its own resolution.
#include "common/sampling.glsl"

uniform sampler2D level1;
uniform sampler2D level2;
uniform sampler2D level3;
uniform sampler2D level4;
uniform sampler2D level5;
uniform sampler2D level6;
uniform sampler2D level7;
uniform float levelWeights[LEVEL_COUNT];

vec3 sampleWeightedLevel(sampler2D level, float weight, vec2 uv) {
    vec3 color = vec3(0.0);
    // A loop with zero or one iteration rather than a branch, which llvmpipe would always execute.
    for (int iteration = int(weight == 0.0); iteration < 1; ++iteration) color = weight * sampleFiltered(level, uv);
    return color;
}

vec3 sumLevels(vec2 uv) {
    vec3 sum = sampleWeightedLevel(level1, levelWeights[0], uv);
#if LEVEL_COUNT > 1
    sum += sampleWeightedLevel(level2, levelWeights[1], uv) + sampleWeightedLevel(level3, levelWeights[2], uv) +
           sampleWeightedLevel(level4, levelWeights[3], uv) + sampleWeightedLevel(level5, levelWeights[4], uv);
#endif
#if LEVEL_COUNT > 5
    sum += sampleWeightedLevel(level6, levelWeights[5], uv) + sampleWeightedLevel(level7, levelWeights[6], uv);
#endif
    return sum;
}
