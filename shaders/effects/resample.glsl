// Resamples the source with a tent filter.
#include "effects/source.glsl"

// Returns the signed integral of a tent of radius 1 from 0 to `x`.
vec2 integrateTent(vec2 x) {
    x = clamp(x, -1.0, 1.0);
    return x - 0.5 * x * abs(x);
}

// Integrates the tent over the texel at `offset`, so that all texels have equal total weight at any `scale`. If `scale`
// is at most 1, this is the bilinear weight.
vec2 computeTentWeight(vec2 offset, vec2 scale) {
    vec2 downsampleWeight = integrateTent((offset + 0.5) / scale) - integrateTent((offset - 0.5) / scale);
    return mix(max(1.0 - abs(offset), 0.0), downsampleWeight, greaterThan(scale, vec2(1.0001)));
}

// Returns the weighted sum around `center`, with the sum of the weights in alpha: 1, except at the source's edge.
// `scale` is the size of a target texel. `center` and `scale` are in source texels.
vec4 computeTentSum(vec2 center, vec2 scale) {
    vec2 radius = mix(vec2(0.5), scale, greaterThan(scale, vec2(1.0001))) - 1e-3;
    ivec2 firstTexel = max(ivec2(floor(center - radius)), 0);
    ivec2 lastTexel = min(ivec2(floor(center + radius)), textureSize(source, 0) - 1);
    vec4 sum = vec4(0.0);
    for (int y = firstTexel.y; y <= lastTexel.y; ++y) {
        for (int x = firstTexel.x; x <= lastTexel.x; ++x) {
            vec2 weight = computeTentWeight(vec2(x, y) + 0.5 - center, scale);
            sum += weight.x * weight.y * vec4(fetchPrefilteredTexel(ivec2(x, y)), 1.0);
        }
    }
    return sum;
}

vec3 computeTentMean(vec2 center, vec2 scale) {
    vec4 sum = computeTentSum(center, scale);
    return sum.rgb / max(sum.a, 1e-20);
}
