// Bloom for fixed-function mobile GPUs. Each pass draws one textured quad, and the only filter is hardware bilinear
// sampling.
#include <fmt/core.h>

#include <numeric>

#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/taps.h"

namespace bloomlab {

BloomOutput addStretchPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    const SizeExpression fullSize = renderGraph.getSize(source.texture);
    PassSource mipLevel = source;
    std::optional<TextureId> sum;
    const double totalOpacity = std::accumulate(bloom.stretchOpacity.begin(), bloom.stretchOpacity.end(), 0.0);
    // Blending beyond a float format's range gives infinity, so `storageScale` keeps the sum within the range of the
    // mip levels.
    const double storageScale = totalOpacity * 1.05;
    for (int level = 0; const float opacity : bloom.stretchOpacity) {
        mipLevel =
            renderGraph.addPass(createTapPass(renderGraph, fmt::format("copy.{}", level), mipLevel, createCenterTap()),
                                {fullSize.divideBy(1 << level), bloom.precision});
        if (opacity > 0) {
            RenderPass quadPass = createTapPass(renderGraph, fmt::format("over.{}", level), mipLevel, createCenterTap(),
                                                Expression(opacity / storageScale));
            quadPass.blendTarget = sum;
            sum = renderGraph.addPass(quadPass, {fullSize, bloom.precision});
        }
        ++level;
    }
    return {.coarseLayer = {sum.value_or(RenderGraph::black), Expression(storageScale)},
            .totalWeight = Expression(totalOpacity)};
}

}  // namespace bloomlab
