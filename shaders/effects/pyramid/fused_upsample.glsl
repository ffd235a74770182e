// Upsamples six levels in one dispatch. A workgroup computes one tile of the finest level, one texel per thread. The
// tile depends on 250 texels of the five coarser levels, so a thread also computes at most one of those. All texture
// reads are issued first, and the later steps wait only for shared memory.
#define PACKED_TEXELS
#include "common/quads.glsl"
#include "effects/pyramid/shared_texel.glsl"
#include "effects/pyramid/upsample_filter.glsl"

layout(local_size_x = TILE_SIZE, local_size_y = TILE_SIZE) in;
layout(TARGET_FORMAT, binding = 0) writeonly uniform image2D target;

// Level indices in this shader are relative to the finest level.
const int coarsestLevel = 5;
uniform sampler2D levels[coarsestLevel + 1];
uniform vec3 levelWeights[coarsestLevel + 1];
// The sum of the levels beyond `coarsestLevel`.
uniform sampler2D coarserSum;
uniform vec2 targetSize;

// For each level, the size of the square region that a 16-texel tile depends on, and the index of its first thread.
const int regionSizes[] = int[](TILE_SIZE, 10, 8, 6, 5, 5, 0);
const int regionOffsets[] = int[](0, 0, 100, 164, 200, 225, 250);
shared SharedTexel levelSums[regionOffsets[coarsestLevel + 1]];

// A texel depends on its parent and the parent's neighbors.
ivec2 getFirstTexel(int level) {
    return ((ivec2(gl_WorkGroupID.xy) * TILE_SIZE + 2) >> level) - 2;
}

ivec2 getLastTexel(int level) {
    return ((ivec2(gl_WorkGroupID.xy + 1u) * TILE_SIZE - 3) >> level) + 2;
}

struct TexelTask {
    int level;
    vec3 color;
    // The parent's index in `levelSums`, and the index offsets to its neighbors nearest to the texel.
    int parentIndex;
    ivec2 neighborOffsets;
};

TexelTask createTask(sampler2D levelTexture, int level, ivec2 texel) {
    vec2 size = ceil(targetSize / float(1 << level));
    texel = clamp(texel, ivec2(0), min(ivec2(size) - 1, getLastTexel(level)));
    vec3 color =
        levelWeights[level] == vec3(0.0) ? vec3(0.0) : levelWeights[level] * smoothTexel(levelTexture, texel, size);
    if (level == coarsestLevel) color += upsampleTexel(coarserSum, texel, size);
    ivec2 parentTexel = (texel >> 1) - getFirstTexel(level + 1);
    return TexelTask(level, color, regionOffsets[level + 1] + parentTexel.y * regionSizes[level + 1] + parentTexel.x,
                (2 * (texel & 1) - 1) * ivec2(1, regionSizes[level + 1]));
}

void createTaskIfAssigned(sampler2D levelTexture, int level, inout TexelTask task) {
    uint index = gl_LocalInvocationIndex - regionOffsets[level];
    if (index >= regionSizes[level] * regionSizes[level]) return;
    task = createTask(levelTexture, level,
                      getFirstTexel(level) + ivec2(index % regionSizes[level], index / regionSizes[level]));
}

vec3 completeTask(TexelTask task) {
    vec3 sum = task.color;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            float weight = getUpsampleWeight(ivec2(x, y));
            if (weight > 0.0)
                sum +=
                    weight * unpackSharedTexel(
                                 levelSums[task.parentIndex + x * task.neighborOffsets.x + y * task.neighborOffsets.y]);
        }
    }
    return sum;
}

void main() {
    ivec2 texel = ivec2(gl_WorkGroupID.xy) * TILE_SIZE + mapThreadToQuad(gl_LocalInvocationIndex, TILE_SIZE);
    TexelTask coarseTask = TexelTask(0, vec3(0.0), 0, ivec2(0));
    // Unrolled, because llvmpipe returns undefined values for a sampler array with a variable index.
    createTaskIfAssigned(levels[1], 1, coarseTask);
    createTaskIfAssigned(levels[2], 2, coarseTask);
    createTaskIfAssigned(levels[3], 3, coarseTask);
    createTaskIfAssigned(levels[4], 4, coarseTask);
    createTaskIfAssigned(levels[5], 5, coarseTask);
    TexelTask fineTask = createTask(levels[0], 0, texel);
    for (int level = coarsestLevel; level > 0; --level) {
        if (coarseTask.level == level)
            levelSums[gl_LocalInvocationIndex] =
                packSharedTexel(level == coarsestLevel ? coarseTask.color : completeTask(coarseTask));
        barrier();
    }
    imageStore(target, texel, quantizeForTarget(completeTask(fineTask)));
}
