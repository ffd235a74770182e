// The basic bloom method: one blur at quarter resolution.
#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/blur.h"

namespace bloomlab {

BloomOutput addQuarterPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    const TextureId downsampledTexture =
        renderGraph.addPass(createTapPass(renderGraph, "down", source, createDiagonalTaps(1, 0.25)),
                            {renderGraph.getSize(source.texture).divideBy(4), bloom.precision});
    return {.coarseLayer = {addBlurPasses(renderGraph, "blur", downsampledTexture, bloom.blur)}};
}

}  // namespace bloomlab
