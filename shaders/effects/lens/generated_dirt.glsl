// Procedural lens dirt: defocused dust and droplets over a smear.
#include "common/noise.glsl"

uniform vec2 targetSize;

// Renders at most one disc per grid cell. `position` is in screen heights.
vec3 computeDustLayer(vec2 position, float cellsPerHeight, float density, uint layer) {
    vec2 gridPosition = mat2(0.8, 0.6, -0.6, 0.8) * position * cellsPerHeight + 512.0;
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec2 cell = floor(gridPosition - 0.5) + vec2(corner & 1, corner >> 1);
        vec4 random = computeHash4(uint(cell.x), uint(cell.y), layer);
        float normalizedDistance = distance(gridPosition, cell + random.xy) / (0.18 + 0.3 * random.z);
        float disc =
            (1.0 - smoothstep(0.8, 1.0, normalizedDistance)) * (0.7 + 0.5 * normalizedDistance * normalizedDistance);
        float strength = saturate(1.0 - random.w / density);
        sum += disc * strength * strength * mix(vec3(1.0, 0.9, 0.75), vec3(0.8, 0.92, 1.0), random.x);
    }
    return sum;
}

vec3 shadeTexel(ivec2 texel) {
    vec2 position = (vec2(texel) + 0.5 - targetSize / 2.0) / targetSize.y;
    float lowFrequencyNoise = computeValueNoise(position * 3.0);
    vec2 smearPosition =
        vec2(position.x + 0.4 * position.y, length(position - vec2(0.5, -1.4)) + 0.03 * lowFrequencyNoise);
    float smear =
        smoothstep(0.45, 1.0, lowFrequencyNoise) * (0.6 * computeValueNoise(smearPosition * vec2(3.0, 45.0)) +
                                                    0.4 * computeValueNoise(smearPosition * vec2(7.0, 130.0)));
    return 0.2 * smear + 0.3 * computeDustLayer(position, 7.0, 0.6, 1u) +
           0.5 * computeDustLayer(position, 17.0, 0.5, 2u) +
           0.9 * computeDustLayer(position, 47.0, 0.25, 3u) * (0.3 + lowFrequencyNoise);
}
