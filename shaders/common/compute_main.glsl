// Runs a pass's `shadeTexel` as a compute shader. Out-of-bounds stores have no effect.
#include "common/quads.glsl"
#include "common/quantize.glsl"

layout(local_size_x = TILE_SIZE, local_size_y = TILE_SIZE) in;
layout(TARGET_FORMAT, binding = 0) writeonly uniform image2D target;

void main() {
#ifdef ROW_MAJOR_THREADS
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
#else
    ivec2 texel = ivec2(gl_WorkGroupID.xy) * TILE_SIZE + mapThreadToQuad(gl_LocalInvocationIndex, uint(TILE_SIZE));
#endif
    imageStore(target, texel, quantizeForTarget(shadeTexel(texel)));
}
