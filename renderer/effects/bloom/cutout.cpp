// Applies a hard threshold (see Prefilter::createBloomPrefilter), and blurs the result repeatedly at full resolution.
#include <fmt/core.h>

#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/blur.h"

namespace bloomlab {

BloomOutput addCutoutPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    TextureId blurTexture =
        renderGraph.addPass(source.bindAsSource({.name = "bright", .shader = "effects/prefilter_copy.glsl"}),
                            {renderGraph.getSize(source.texture), bloom.precision});
    for (int iteration = 1; iteration <= bloom.blur.passCount; ++iteration) {
        blurTexture = addBlurPasses(renderGraph, fmt::format("blur.{}", iteration), blurTexture, bloom.blur);
    }
    return {.coarseLayer = {blurTexture}};
}

}  // namespace bloomlab
