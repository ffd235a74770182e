// Bjorge's dual filter (2015): a 5-tap downsample and an 8-tap upsample.
#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/mip_chain.h"

namespace bloomlab {

BloomOutput addDualPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    return addMipChainPasses(
        renderGraph, bloom, source,
        {.downsampleTaps = combineTaps({createCenterTap(1 / 2.0), createDiagonalTaps(1, 1 / 8.0)}),
         .upsampleTaps = combineTaps({createAxisTaps(1, 1 / 12.0), createDiagonalTaps(0.5, 1 / 6.0)}),
         .skipsUnweightedLevels = true});
}

}  // namespace bloomlab
