// Downsamples four levels in one dispatch. A workgroup computes one tile of the coarsest level, and keeps the texels
// that it depends on in shared memory.
#define LEVEL_COUNT 4
#define THREAD_COUNT 512
#define OUTPUT_SIZE(stage) (TILE_SIZE << (LEVEL_COUNT - 1 - (stage)))
// A run of n texels depends on 2n + 2 texels of the previous level.
#define MARGIN(stage) ((1 << (LEVEL_COUNT - 1 - (stage))) - 1)
#define REGION_SIZE(stage) (OUTPUT_SIZE(stage) + 2 * MARGIN(stage))
#define SHARED_TEXEL_COUNT (REGION_SIZE(0) * REGION_SIZE(0) + REGION_SIZE(1) * REGION_SIZE(1))
#include "common/quads.glsl"
#include "effects/pyramid/shared_level.glsl"

layout(local_size_x = THREAD_COUNT) in;
layout(TARGET_FORMAT, binding = 0) writeonly uniform image2D targets[LEVEL_COUNT];

uniform sampler2D source;
uniform vec2 extent;

// Even and odd stages alternate between two regions of shared memory.
SharedRegion getStageRegion(int stage) {
    return SharedRegion((stage & 1) * REGION_SIZE(0) * REGION_SIZE(0), REGION_SIZE(stage));
}

void downsampleLevel(int stage) {
    vec2 finerExtent = extent / float(1 << stage);
    for (uint index = gl_LocalInvocationIndex; index < REGION_SIZE(stage) * REGION_SIZE(stage); index += THREAD_COUNT) {
        ivec2 localTexel = stage == 0 ? mapThreadToQuad(index, REGION_SIZE(0))
                                      : ivec2(index % REGION_SIZE(stage), index / REGION_SIZE(stage));
        ivec2 texel = ivec2(gl_WorkGroupID.xy) * OUTPUT_SIZE(stage) - MARGIN(stage) + localTexel;
        vec3 color = vec3(0.0);
        if (all(lessThan(vec2(uvec2(texel)), finerExtent / 2.0))) {
            color = quantizeColor(
                stage == 0 ? downsampleTexel(source, texel, extent)
                           : downsampleSharedTexel(getStageRegion(stage - 1), localTexel, texel, finerExtent));
            bool isOutputTexel = all(lessThan(uvec2(localTexel - MARGIN(stage)), uvec2(OUTPUT_SIZE(stage))));
            if (isOutputTexel) imageStore(targets[stage], texel, vec4(color, 1.0));
        }
        sharedTexels[getSharedIndex(getStageRegion(stage), localTexel)] = color;
    }
}

void main() {
    downsampleLevel(0);
    barrier();
    downsampleLevel(1);
    barrier();
    downsampleLevel(2);
    barrier();
    downsampleLevel(3);
}
