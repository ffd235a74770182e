// Downsamples by 2 repeatedly. Then, from the coarsest level up, blurs each level and adds it to the next finer one.
#include <fmt/core.h>

#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/blur.h"
#include "renderer/effects/filters/mip_chain.h"

namespace bloomlab {

BloomOutput addCascadePasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    // A format without hardware filtering also requires manual filtering for the blur's bilinear taps.
    const FilteringMode blurFiltering =
        bloom.cascadeFiltering == FilteringMode::Manual ? FilteringMode::Manual : FilteringMode::Hardware;
    const auto addLevelBlur = [&](int level, TextureId sum) {
        return addBlurPasses(renderGraph, fmt::format("blur.{}", level), sum, bloom.blur, blurFiltering);
    };
    return addMipChainPasses(renderGraph, bloom, source,
                             {.downsampleTaps = createCenterTap(),
                              .upsampleTaps = createCenterTap(),
                              .filtering = bloom.cascadeFiltering,
                              .storesWeightedMean = false,
                              .addLevelPasses = addLevelBlur});
}

}  // namespace bloomlab
