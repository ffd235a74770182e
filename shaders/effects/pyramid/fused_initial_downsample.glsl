// Computes the smoothed level 1 and level 2 from the source in one dispatch. A workgroup computes one tile of level 2.
// Both filters need a one-texel margin of level 1, which is stored only in shared memory.
#define LEVEL_ONE
#define REGION_SIZE (2 * TILE_SIZE + 2)
#define SHARED_TEXEL_COUNT (REGION_SIZE * REGION_SIZE)
#define PACKED_TEXELS
#include "common/quads.glsl"
#include "effects/pyramid/initial_downsample.glsl"
#include "effects/pyramid/shared_level.glsl"
#include "effects/pyramid/upsample_filter.glsl"

// The workgroup size is REGION_SIZE; a layout qualifier cannot contain an expression before GLSL 4.40.
layout(local_size_x = 18, local_size_y = 18) in;
layout(TARGET_FORMAT, binding = 0) writeonly uniform image2D targets[2];

uniform vec2 levelExtent;

const SharedRegion level1Region = SharedRegion(0, REGION_SIZE);

// Equivalent to `smoothTexel` for the texel at `localTexel` + (1, 1).
vec3 smoothSharedTexel(ivec2 localTexel) {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            sum += getSmoothingWeight(ivec2(x, y) - 1) *
                   unpackSharedTexel(sharedTexels[getSharedIndex(level1Region, localTexel + ivec2(x, y))]);
        }
    }
    return sum;
}

void main() {
    // Tiles are processed from the top down, so that the rows which the composite pass reads first are still in the
    // cache.
    ivec2 origin = ivec2(gl_WorkGroupID.x, gl_NumWorkGroups.y - 1u - gl_WorkGroupID.y) * TILE_SIZE;
    ivec2 lastTexel = ivec2(ceil(levelExtent)) - 1;
    uint index = gl_LocalInvocationIndex;
    ivec2 threadTexel = mapThreadToQuad(index, REGION_SIZE);
    sharedTexels[getSharedIndex(level1Region, threadTexel)] =
        packSharedTexel(shadeTexel(clamp(2 * origin - 1 + threadTexel, ivec2(0), lastTexel)));
    barrier();
    // A thread either smooths two texels, which share half their reads, or computes one texel of level 2.
    if (index < 2 * TILE_SIZE * TILE_SIZE) {
        ivec2 localTexel = ivec2(index % (2 * TILE_SIZE), index / (2 * TILE_SIZE) * 2);
        vec3 lowerColor = smoothSharedTexel(localTexel);
        vec3 upperColor = smoothSharedTexel(localTexel + ivec2(0, 1));
        imageStore(targets[0], 2 * origin + localTexel, quantizeForTarget(lowerColor));
        imageStore(targets[0], 2 * origin + localTexel + ivec2(0, 1), quantizeForTarget(upperColor));
    } else if (index < 3 * TILE_SIZE * TILE_SIZE) {
        ivec2 localTexel = ivec2(index % TILE_SIZE, index / TILE_SIZE - 2 * TILE_SIZE);
        imageStore(
            targets[1], origin + localTexel,
            quantizeForTarget(downsampleSharedTexel(level1Region, localTexel, origin + localTexel, levelExtent)));
    }
}
