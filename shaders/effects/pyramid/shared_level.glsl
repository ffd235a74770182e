// Square regions of a level in shared memory, with SHARED_TEXEL_COUNT texels in total. Each row stores its even texels
// first, which avoids bank conflicts between threads that read every second texel.
#include "effects/pyramid/shared_texel.glsl"
#include "effects/pyramid/downsample_filter.glsl"

shared SharedTexel sharedTexels[SHARED_TEXEL_COUNT];

struct SharedRegion {
    int offset;
    int size;
};

int getSharedIndex(SharedRegion region, ivec2 localTexel) {
    return region.offset + localTexel.y * region.size + (localTexel.x >> 1) + (localTexel.x & 1) * (region.size / 2);
}

// Equivalent to `downsampleTexel` for `texel`, whose 4 x 4 source texels start at 2 * `localTexel` in `region`.
vec3 downsampleSharedTexel(SharedRegion region, ivec2 localTexel, ivec2 texel, vec2 extent) {
    vec2 weights[4];
    computeDownsampleWeights(texel, extent, weights);
    int firstIndex = getSharedIndex(region, 2 * localTexel) - region.offset;
    vec3 sum = vec3(0.0);
    for (int y = 0; y < 4; ++y) {
        vec3 rowSum = vec3(0.0);
        for (int x = 0; x < 4; ++x)
            rowSum += weights[x].x * unpackSharedTexel(sharedTexels[firstIndex + getSharedIndex(region, ivec2(x, y))]);
        sum += weights[y].y * rowSum;
    }
    vec2 weightSum = weights[0] + weights[1] + weights[2] + weights[3];
    return sum / (weightSum.x * weightSum.y);
}
