// Downsamples the source by `stride` to level 1, with sanitizing and prefiltering. The threshold and the clamp are not
// linear, so they apply to each pixel. Applied to a bilinear tap, they would make the bloom of a small light depend on
// its position in the pixel grid.
#include "common/prefilter.glsl"

uniform sampler2D source;
uniform vec2 extent;
uniform float stride;
// The kernel, as groups of four taps at 90-degree rotations: xy is the first tap's offset in pixels, and z is the
// weight.
uniform vec3 tapGroups[MAX_TAP_GROUPS];
uniform int tapGroupCount;
uniform float fireflySuppression;

vec2 rotateByQuarterTurns(vec2 offset, int quarterTurns) {
    return (quarterTurns & 1) == 0 ? float(1 - quarterTurns) * offset
                                   : float(2 - quarterTurns) * vec2(-offset.y, offset.x);
}

// A tap's term of the weighted mean, with its weight in alpha. Weighting bright taps less is Karis's average.
vec4 weightTap(vec3 color) {
    return vec4(color, 1.0) / (1.0 + fireflySuppression * getMaxChannel(color));
}

// The prefiltered pixel `corner` (0 to 3) of the bilinear tap at `position`, times its bilinear weight.
vec3 fetchTapCorner(vec2 position, int corner) {
    vec2 index = floor(position - 0.5) + vec2(corner & 1, corner >> 1);
    vec2 weight = 1.0 - abs(position - 0.5 - index);
    vec3 color = texelFetch(source, ivec2(clamp(index, vec2(0.0), extent - 1.0)), 0).rgb;
    return weight.x * weight.y * applyPrefilter(sanitizeColor(color));
}

#ifdef FAST_PATH
// The fallback for a texel whose hardware taps read an invalid pixel or one beyond the clamp. It is one flat loop,
// because llvmpipe runs an iteration even when the count is 0, and a GPU reserves registers for nested loops.
vec4 sumPrefilteredPixels(vec2 center, int tapCount) {
    vec4 sum = vec4(0.0);
    for (int index = 0; index < 4 * tapCount; ++index) {
        vec3 tapGroup = tapGroups[index >> 4];
        sum += tapGroup.z *
               vec4(fetchTapCorner(center + rotateByQuarterTurns(tapGroup.xy, index >> 2 & 3), index & 3), 0.25);
    }
    return sum;
}
#endif

void accumulateTapGroup(vec2 center, vec3 tapGroup, inout vec4 sum, inout uint maxBits) {
    for (int rotationIndex = 0; rotationIndex < 4; ++rotationIndex) {
        vec2 offset = rotateByQuarterTurns(tapGroup.xy, rotationIndex);
#if defined(FAST_PATH)
        vec3 color = sampleBilinear(source, center / extent + offset / extent);
        maxBits = max(maxBits, getMaxChannelBits(color));
        sum += tapGroup.z * vec4(color, 1.0);
#elif defined(HAS_PREFILTER)
        vec2 position = center + offset;
        sum += tapGroup.z * weightTap(fetchTapCorner(position, 0) + fetchTapCorner(position, 1) +
                                  fetchTapCorner(position, 2) + fetchTapCorner(position, 3));
#else
        sum += tapGroup.z * weightTap(sampleBilinear(source, center / extent + offset / extent));
#endif
    }
}

vec3 shadeTexel(ivec2 texel) {
    // A partially covered texel's center is moved inside the frame; otherwise clamping would amplify a highlight on the
    // edge.
    vec2 center = min((vec2(texel) + 0.5) * stride, extent - 0.5 * stride);
    vec4 sum = vec4(0.0);
    uint maxBits = 0u;
#ifdef TILE_SIZE
    // Constant loop bounds let a GPU issue the taps together.
    if (MIN_TAP_GROUPS == MAX_TAP_GROUPS || tapGroupCount == MIN_TAP_GROUPS) {
        for (int groupIndex = 0; groupIndex < MIN_TAP_GROUPS; ++groupIndex)
            accumulateTapGroup(center, tapGroups[groupIndex], sum, maxBits);
    } else {
        for (int groupIndex = 0; groupIndex < MAX_TAP_GROUPS; ++groupIndex)
            accumulateTapGroup(center, tapGroups[groupIndex], sum, maxBits);
    }
#else
    // llvmpipe would execute both of those branches, and one extra iteration of a loop whose condition comes first.
    int groupIndex = 0;
    do accumulateTapGroup(center, tapGroups[groupIndex], sum, maxBits);
    while (++groupIndex < tapGroupCount);
#endif
#ifdef FAST_PATH
    // The prefilter is linear up to maxBrightness. Every pixel has a bilinear weight of at least 1/16 in its taps.
    sum.rgb *= exposure;
    if (maxBits >= floatBitsToUint(maxBrightness / (16.0 * exposure)))
        sum = sumPrefilteredPixels(center, 4 * tapGroupCount);
#endif
    return sum.rgb / sum.a;
}
