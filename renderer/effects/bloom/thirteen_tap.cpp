// Jimenez's pyramid (2014), as most engines implement it: a 13-tap downsample and a tent upsample.
#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/mip_chain.h"

namespace bloomlab {

BloomOutput addThirteenTapPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    MipChainOptions options = {
        .downsampleTaps = createThirteenTaps(), .upsampleTaps = createTentTaps(), .skipsUnweightedLevels = true};
    if (bloom.hasKarisAverage) {
        options.configureFirstDownsample = [](RenderPass& pass) {
            pass.shader = "effects/karis.glsl";
            pass.uniforms.erase("gain");
        };
        renderGraph.requireCapability(Capability::NonlinearFilter, "bloom.thirteen_tap.karis");
    }
    return addMipChainPasses(renderGraph, bloom, source, options);
}

}  // namespace bloomlab
