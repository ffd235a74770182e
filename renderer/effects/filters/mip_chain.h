#pragma once

#include <functional>

#include "renderer/effects/filters/taps.h"

namespace bloomlab {

/// A conventional mip chain: sizes round down, every level spans the frame, and the level count does not depend on the
/// frame size.
struct MipChainOptions {
    Taps downsampleTaps;
    Taps upsampleTaps;
    FilteringMode filtering = FilteringMode::Hardware;
    /// Whether an upsample pass stores the weighted mean of its levels instead of their sum.
    bool storesWeightedMean = true;
    /// Whether upsampling ends at the finest level with a non-zero weight instead of at level 1.
    bool skipsUnweightedLevels = false;
    /// Modifies the pass that downsamples the source to level 1.
    std::function<void(RenderPass&)> configureFirstDownsample = [](RenderPass& /*pass*/) {};
    /// Adds passes that process `sum` at `level` before it is upsampled, and returns their output.
    std::function<TextureId(int level, TextureId sum)> addLevelPasses = [](int /*level*/, TextureId sum) {
        return sum;
    };
};

BloomOutput addMipChainPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source,
                              const MipChainOptions& options);

}  // namespace bloomlab
