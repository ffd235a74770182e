#include "renderer/effects/filters/mip_chain.h"

#include <fmt/core.h>

#include "renderer/effects/filters/level_weights.h"

namespace bloomlab {

BloomOutput addMipChainPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source,
                              const MipChainOptions& options) {
    std::vector<double> weights = computeConfiguredWeights(bloom);
    while (!weights.empty() && weights.back() == 0) weights.pop_back();
    if (weights.empty()) return {.coarseLayer = {RenderGraph::black}, .totalWeight = Expression(0)};
    const auto coarsestLevel = static_cast<int>(weights.size());

    std::vector<TextureId> mipLevels;
    for (int level = 1; level <= coarsestLevel; ++level) {
        const PassSource finerLevel = mipLevels.empty() ? source : mipLevels.back();
        RenderPass pass = createTapPass(renderGraph, fmt::format("down.{}", level), finerLevel, options.downsampleTaps);
        setFiltering(pass, options.filtering);
        if (level == 1) options.configureFirstDownsample(pass);
        mipLevels.push_back(
            renderGraph.addPass(pass, {renderGraph.getSize(finerLevel.texture).divideBy(2), bloom.precision}));
    }

    const auto getTintedWeight = [&](int level) {
        return ColorExpression(bloom.levelSettings.at(level - 1).tint) * Expression(weights[level - 1]);
    };
    BloomOutput output = {
        .coarseLayer = {options.addLevelPasses(coarsestLevel, mipLevels.back()), getTintedWeight(coarsestLevel)},
        .filtering = options.filtering,
        .totalWeight = getTintedWeight(coarsestLevel)};
    double accumulatedWeight = weights.back();
    int finestLevel = 1;
    while (options.skipsUnweightedLevels && weights[finestLevel - 1] == 0) ++finestLevel;
    BloomLayer& accumulatedLayer = output.coarseLayer;
    for (int level = coarsestLevel - 1; level >= finestLevel; --level) {
        accumulatedWeight += weights[level - 1];
        const double storageScale = options.storesWeightedMean ? accumulatedWeight : 1.0 / coarsestLevel;
        RenderPass pass = createTapPass(renderGraph, fmt::format("up.{}", level), accumulatedLayer.texture,
                                        options.upsampleTaps, accumulatedLayer.gain * Expression(1 / storageScale));
        setFiltering(pass, options.filtering);
        if (weights[level - 1] > 0)
            setAddend(pass, mipLevels[level - 1], getTintedWeight(level) * Expression(1 / storageScale));
        accumulatedLayer = {
            options.addLevelPasses(level, renderGraph.addPass(pass, renderGraph.getDescriptor(mipLevels[level - 1]))),
            Expression(storageScale)};
        output.totalWeight = output.totalWeight + getTintedWeight(level);
    }
    return output;
}

}  // namespace bloomlab
