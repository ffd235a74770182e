// The default bloom method: binomial downsampling on an exactly aligned grid, then a weighted sum of the levels while
// upsampling.
#include <fmt/core.h>

#include <algorithm>

#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/initial_downsample.h"
#include "renderer/effects/filters/level_weights.h"
#include "renderer/effects/filters/polygon.h"

namespace bloomlab {

namespace {

/// The composite pass upsamples level 2 with no additional filter, which narrows the finest levels by this many
/// octaves.
constexpr double fineLevelNarrowingOctaves = 0.375;

/// These tile sizes and level counts must match the fused shaders.
constexpr int fusedInitialTileSize = 8;
constexpr int fusedDownsampleLevelCount = 4;
constexpr int fusedDownsampleTileSize = 2;
constexpr int fusedUpsampleLevelCount = 6;
constexpr int fusedUpsampleTileSize = 16;

class PyramidGraphBuilder {
public:
    PyramidGraphBuilder(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source)
        : renderGraph_(renderGraph),
          bloom_(bloom),
          source_(source),
          frameSize_(renderGraph.getSize(source.texture)),
          initialDownsample_(createInitialDownsample(isRound() ? bloom.quality : BloomQuality::High)),
          weights_(bloom, initialDownsample_.stride, isRound() ? fineLevelNarrowingOctaves : 0) {}

    BloomOutput addBloomPasses() {
        addDownsamplePasses();
        BloomOutput output = {.directWeight = weights_.getWeight(0), .totalWeight = weights_.getTotalWeight()};
        if (!isRound()) {
            output.coarseLayer = createBloomLayer(1, addPolygonUpsamplePasses(), white);
            return output;
        }
        addRoundUpsamplePasses();
        output.coarseLayer = createBloomLayer(2, upsampledLevels_.at(2), white);
        output.fineLayer = createBloomLayer(1, upsampledLevels_.at(1), weights_.getWeight(1));
        // Fused passes filter shared memory in full precision. With a less precise texture format, the backends would
        // differ visibly.
        if (getFormatInfo(bloom_.precision).isFloat) {
            addFusedInitialPass();
            addFusedDownsamplePass(3);
            addFusedUpsamplePass(2);
        }
        return output;
    }

private:
    bool isRound() const { return bloom_.filter.shape == FilterShape::Round; }

    /// Returns the frame size in texels of `level`. It may be fractional.
    SizeExpression getLevelExtent(int level) const {
        return level == 0 ? frameSize_ : frameSize_.divideBy(initialDownsample_.stride * (1 << (level - 1)));
    }

    TextureDescriptor getLevelDescriptor(int level) const {
        const SizeExpression extent = getLevelExtent(level);
        return {{ceil(extent.width), ceil(extent.height)}, bloom_.precision, extent};
    }

    BloomLayer createBloomLayer(int level, TextureId texture, const ColorExpression& gain) const {
        const SizeExpression extent = getLevelExtent(level);
        const SizeExpression& size = renderGraph_.getSize(texture);
        return {texture, gain, {extent.width / size.width, extent.height / size.height}};
    }

    RenderPass createDownsamplePass(int level) const {
        return {.name = fmt::format("down.{}", level),
                .shader = "effects/pyramid/downsample.glsl",
                .inputs = {{"source", downsampledLevels_.at(level - 1)}},
                .uniforms = {{"extent", getLevelExtent(level - 1).getComponents()}},
                .condition = weights_.isLevelRequired(isRound() ? level : getFirstPolygonLevel(level))};
    }

    void addDownsamplePasses() {
        RenderPass initialPass = source_.bindAsSource(createDownsamplePass(1));
        initialPass.shader = "effects/pyramid/initial_downsample.glsl";
        initialDownsample_.configurePass(initialPass);
        initialPass.uniforms["fireflySuppression"] = {bloom_.fireflySuppression};
        if (source_.pendingPrefilter)
            initialPass.fastPathCondition =
                source_.pendingPrefilter->isIdentity * (bloom_.fireflySuppression == 0 ? 1 : 0);
        downsampledLevels_.push_back(renderGraph_.addPass(initialPass, getLevelDescriptor(1)));
        for (int level = 2; level <= maxTextureLevels; ++level)
            downsampledLevels_.push_back(renderGraph_.addPass(createDownsamplePass(level), getLevelDescriptor(level)));
    }

    /// Level 1 is only smoothed; the composite pass adds it to the sum of the other levels.
    void addRoundUpsamplePasses() {
        upsampledLevels_.assign(maxTextureLevels + 2, RenderGraph::black);
        for (int level = maxTextureLevels; level >= 2; --level) {
            upsampledLevels_.at(level) =
                renderGraph_.addPass({.name = fmt::format("up.{}", level),
                                      .shader = "effects/pyramid/upsample.glsl",
                                      .inputs = {{"currentLevel", downsampledLevels_.at(level)},
                                                 {"coarserSum", upsampledLevels_.at(level + 1)}},
                                      .uniforms = {{"levelWeight", weights_.getWeight(level).getComponents()}},
                                      .condition = weights_.isLevelRequired(level)},
                                     getLevelDescriptor(level));
        }
        upsampledLevels_.at(1) = renderGraph_.addPass({.name = "up.1",
                                                       .shader = "effects/pyramid/smooth.glsl",
                                                       .inputs = {{"currentLevel", downsampledLevels_.at(1)}},
                                                       .condition = weights_.isLevelUsed(1)},
                                                      getLevelDescriptor(1));
    }

    void addFusedInitialPass() {
        RenderPass fusedPass = renderGraph_.getProducerPass(downsampledLevels_.at(1), false);
        fusedPass.name = "down.1-2";
        fusedPass.shader = "effects/pyramid/fused_initial_downsample.glsl";
        fusedPass.uniforms["levelExtent"] = getLevelExtent(1).getComponents();
        fusedPass.outputs = {upsampledLevels_.at(1), downsampledLevels_.at(2)};
        renderGraph_.addFusedPass(fusedPass, fusedInitialTileSize);
    }

    void addFusedDownsamplePass(int firstLevel) {
        const int lastLevel = firstLevel + fusedDownsampleLevelCount - 1;
        RenderPass fusedPass = createDownsamplePass(firstLevel);
        fusedPass.name = fmt::format("down.{}-{}", firstLevel, lastLevel);
        fusedPass.shader = "effects/pyramid/fused_downsample.glsl";
        fusedPass.outputs.assign(downsampledLevels_.begin() + firstLevel, downsampledLevels_.begin() + lastLevel + 1);
        renderGraph_.addFusedPass(fusedPass, fusedDownsampleTileSize);
    }

    void addFusedUpsamplePass(int finestLevel) {
        RenderPass fusedPass = {
            .name = fmt::format("up.{}-{}", finestLevel, finestLevel + fusedUpsampleLevelCount - 1),
            .shader = "effects/pyramid/fused_upsample.glsl",
            .inputs = {{"coarserSum", upsampledLevels_.at(finestLevel + fusedUpsampleLevelCount)}},
            .uniforms = {{"targetSize", renderGraph_.getSize(upsampledLevels_.at(finestLevel)).getComponents()}},
            .condition = weights_.isLevelRequired(finestLevel),
            .outputs = {upsampledLevels_.at(finestLevel)}};
        for (int index = 0; index < fusedUpsampleLevelCount; ++index) {
            fusedPass.inputs[fmt::format("levels[{}]", index)] = downsampledLevels_.at(finestLevel + index);
            std::ranges::copy(weights_.getWeight(finestLevel + index).channels,
                              std::back_inserter(fusedPass.uniforms["levelWeights"]));
        }
        renderGraph_.addFusedPass(fusedPass, fusedUpsampleTileSize);
    }

    /// A polygon needs several texels to resolve its corners, so each level's polygon is rendered on a finer level's
    /// grid.
    static int getPolygonGridLevel(int level) { return std::max(1, level - 2); }
    static int getFirstPolygonLevel(int gridLevel) { return gridLevel == 1 ? 1 : gridLevel + 2; }

    TextureId addPolygonUpsamplePasses() {
        TextureId coarserSum = RenderGraph::black;
        for (int level = maxTextureLevels; level >= 1; --level) {
            const int gridLevel = getPolygonGridLevel(level);
            RenderPass upsamplePass =
                addPolygonBlurPasses(renderGraph_, {.name = fmt::format("line.{}", level),
                                                    .source = downsampledLevels_.at(gridLevel),
                                                    .descriptor = getLevelDescriptor(gridLevel),
                                                    .extent = getLevelExtent(gridLevel).getComponents(),
                                                    .shape = bloom_.filter.shape,
                                                    // This radius matches the width of the level's round filter.
                                                    .radiusTexels = 2.2 * (1 << (level - gridLevel)),
                                                    .condition = weights_.isLevelUsed(level)});
            upsamplePass.name = fmt::format("up.{}", level);
            upsamplePass.shader = "effects/pyramid/polygon_upsample.glsl";
            upsamplePass.uniforms["levelWeight"] = weights_.getWeight(level).getComponents();
            upsamplePass.condition = weights_.isLevelRequired(level);
            upsamplePass.inputs["coarserSum"] = coarserSum;
            if (getPolygonGridLevel(level + 1) == gridLevel) upsamplePass.defines["SAME_GRID"] = "";
            coarserSum = renderGraph_.addPass(upsamplePass, getLevelDescriptor(gridLevel));
        }
        return coarserSum;
    }

    RenderGraph& renderGraph_;
    const BloomSettings& bloom_;
    const PassSource& source_;
    SizeExpression frameSize_;
    InitialDownsample initialDownsample_;
    LevelWeights weights_;
    /// Both vectors are indexed by level.
    std::vector<TextureId> downsampledLevels_ = {source_.texture};
    std::vector<TextureId> upsampledLevels_;
};

}  // namespace

BloomOutput addPyramidPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    if (bloom.fireflySuppression > 0)
        renderGraph.requireCapability(Capability::NonlinearFilter, "bloom.firefly_suppression");
    return PyramidGraphBuilder(renderGraph, bloom, source).addBloomPasses();
}

}  // namespace bloomlab
