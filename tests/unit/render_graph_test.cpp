#include <gmock/gmock.h>

#include "renderer/effects/filters/blur.h"
#include "renderer/effects/filters/initial_downsample.h"
#include "renderer/effects/filters/level_weights.h"
#include "renderer/effects/graph_builder.h"
#include "renderer/graph/compiled_graph.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Key;

CompiledGraph compilePreset(const Preset& preset, Size size = fullHd, Backend backend = Backend::Fragment,
                            const std::string& outputName = passes::final) {
    const RenderGraph graph = buildRenderGraph(preset);
    return compileRenderGraph(graph, {{graph.findTexture(outputName).value()}, backend, size});
}

StringList listScheduledPasses(const Preset& preset, Size size, Backend backend,
                               const std::string& outputName = passes::final) {
    const CompiledGraph compiled = compilePreset(preset, size, backend, outputName);
    StringList passNames;
    for (const CompiledPass& pass : compiled.passes) passNames.push_back(pass.name);
    return passNames;
}

TEST(RenderGraphTest, ExpressionsEvaluateWithFrameSize) {
    const Expression expression =
        min(ceil(Expression::getFrameWidth() / 4), 300) + abs(log2(Expression::getFrameHeight() / 8));
    EXPECT_EQ(ExpressionEvaluator({9, 2})(expression), 5);
    EXPECT_EQ(ExpressionEvaluator({4000, 64})(expression), 303);
}

TEST(RenderGraphTest, SchedulesOnlyDependenciesOfOutput) {
    const Preset twoLevelPreset = createPreset("default", {"bloom.levels=2"});
    EXPECT_THAT(listScheduledPasses(twoLevelPreset, fullHd, Backend::Fragment),
                ElementsAre("down.1", "down.2", "up.2", "up.1", "final"));
    EXPECT_THAT(listScheduledPasses(twoLevelPreset, fullHd, Backend::Fragment, "down.2"),
                ElementsAre("down.1", "down.2"));
    EXPECT_THAT(listScheduledPasses(createPreset("none"), fullHd, Backend::Compute), ElementsAre("final"));
}

TEST(RenderGraphTest, ScheduledLevelCountIncreasesWithFrameHeight) {
    const Preset twoLevelPreset = createPreset("default", {"bloom.levels=2"});
    EXPECT_THAT(listScheduledPasses(twoLevelPreset, {2560, 1440}, Backend::Fragment), Contains("down.3"));
    EXPECT_THAT(listScheduledPasses(twoLevelPreset, {3, 5}, Backend::Fragment), ElementsAre("final"));
}

TEST(RenderGraphTest, ComputeBackendFusesPyramidPasses) {
    for (const Size size : {fullHd, Size{3840, 2160}}) {
        EXPECT_THAT(listScheduledPasses(createPreset("reference"), size, Backend::Compute),
                    ElementsAre("down.1-2", "down.3-6", "up.2-7", "final"));
    }
}

TEST(RenderGraphTest, ThirteenTapAndDualSkipZeroWeightLevels) {
    for (const char* name : {"thirteen-tap", "dual"}) {
        const Preset preset =
            createPreset(name, {"bloom.levels=4", "bloom.level.1.weight=0", "bloom.level.4.weight=0"});
        EXPECT_THAT(listScheduledPasses(preset, fullHd, Backend::Fragment),
                    ElementsAre("down.1", "down.2", "down.3", "up.2", "final"));
    }
}

TEST(RenderGraphTest, PolygonFiltersUseTwoToFourPassesPerLevel) {
    for (const auto& [shape, passCount] : {std::pair{"box", 2U}, {"hexagon", 3U}, {"octagon", 4U}}) {
        const Preset oneLevelPreset =
            createPreset("default", {"bloom.levels=1", std::string("bloom.filter.shape=") + shape});
        EXPECT_EQ(listScheduledPasses(oneLevelPreset, fullHd, Backend::Fragment, "up.1").size(), 1 + passCount)
            << shape;
    }
}

TEST(RenderGraphTest, ShapedMethodUsesOnePassPerPairOfSides) {
    for (const auto& [shape, passCount] : {std::pair{"box", 2U}, {"hexagon", 3U}, {"octagon", 4U}}) {
        const Preset preset =
            createPreset("shaped", {"bloom.filter.repeats=3", std::string("bloom.filter.shape=") + shape});
        EXPECT_EQ(listScheduledPasses(preset, fullHd, Backend::Fragment).size(), 3 * passCount + 1) << shape;
    }
}

TEST(RenderGraphTest, DisabledEffectsAddNoTexturesOrDefines) {
    const Preset preset = createPreset("default", {"lens.streaks.count=8", "lens.ghosts.count=8", "lens.threshold=1"});
    const RenderGraph graph = buildRenderGraph(preset);
    const RenderGraph defaultGraph = buildRenderGraph(Preset{});
    EXPECT_EQ(graph.getTextureCount(), defaultGraph.getTextureCount());
    const RenderPass& finalPass = graph.getProducerPass(graph.findTexture(passes::final).value(), false);
    EXPECT_THAT(finalPass.inputs, ElementsAre(Key("coarseBloom"), Key("fineBloom"), Key("scene")));
    EXPECT_THAT(finalPass.defines, ElementsAre(Key("HAS_BLOOM"), Key("HAS_FINE_BLOOM"), Key("HAS_PREFILTER"),
                                               Key("STAGE"), Key("TONE_CURVE")));
}

TEST(RenderGraphTest, BloomIsCompositedOnlyInFinalPass) {
    for (const std::string& name : getMethodPresetNames()) {
        const CompiledGraph compiled = compilePreset(createPreset(name));
        for (const CompiledPass& pass : compiled.passes) {
            const auto isScene = [](const auto& input) { return input.second.textureIndex == sceneTextureIndex; };
            const bool isComposite =
                (pass.inputs.size() > 1 || pass.isAdditive) && std::ranges::any_of(pass.inputs, isScene);
            EXPECT_EQ(isComposite, pass.name == passes::final) << name << " " << pass.name;
        }
    }
}

TEST(RenderGraphTest, StretchMethodUsesSingleTapPassesWithBlending) {
    const CompiledGraph compiled =
        compilePreset(createPreset("stretch", {"bloom.stretch.half=0"}), fullHd, Backend::Compute, "over.3");
    StringList blendedPassNames;
    for (const CompiledPass& pass : compiled.passes) {
        EXPECT_EQ(pass.inputs.size(), 1U) << pass.name;
        EXPECT_EQ(compiled.programs[pass.programIndex].defines.at("TAP_COUNT"), "1") << pass.name;
        if (pass.isAdditive) blendedPassNames.push_back(pass.name);
    }
    EXPECT_THAT(blendedPassNames, ElementsAre("over.2", "over.3"));
}

TEST(RenderGraphTest, TexturesAliasAllocationsAndKernelPassesAreConstant) {
    EXPECT_EQ(compilePreset(createPreset("cutout", {"bloom.blur.passes=16"})).textures.size(), 3U);
    const CompiledGraph compiled = compilePreset(createPreset("convolution"));
    for (const CompiledPass& pass : compiled.passes) EXPECT_EQ(pass.isConstant, pass.name.starts_with("kernel"));
    EXPECT_TRUE(std::ranges::is_partitioned(compiled.passes, &CompiledPass::isConstant));
}

TEST(RenderGraphTest, BlurKernelsMatchConfiguredTapCountAndWidth) {
    for (int widthQuarterTexels = 2; widthQuarterTexels <= 28; ++widthQuarterTexels) {
        const float width = widthQuarterTexels / 4.0f;
        for (int tapCount = 5; tapCount <= maxBlurTapCount; ++tapCount) {
            EXPECT_EQ(std::ssize(createBlurTaps({.widthTexels = width, .tapCount = tapCount})), tapCount);
        }
        const Taps boxTaps = createBlurTaps({.type = BlurType::Box, .widthTexels = width});
        EXPECT_LE(std::ssize(boxTaps), maxBlurTapCount) << width;
        double weightSum = 0;
        double variance = 0;
        for (const Tap& tap : boxTaps) {
            const double fraction = tap.offset.x - std::floor(tap.offset.x);
            weightSum += tap.weight;
            variance += tap.weight * (tap.offset.x * tap.offset.x + fraction * (1 - fraction));
        }
        EXPECT_NEAR(weightSum, 1, 1e-9);
        EXPECT_NEAR(std::sqrt(3 * variance), width, 1e-6);
    }
}

TEST(RenderGraphTest, LevelWeightsSumToOneAtAllFrameHeights) {
    const LevelWeights weights(
        createPreset("default", {"bloom.levels=9", "bloom.spread=0.7", "bloom.level.4.weight=0"}).bloom,
        createInitialDownsample(BloomQuality::High).stride, 0.375);
    for (const int height : {1, 5, 539, 719, 1080, 1441, 4320, maxImageDimension}) {
        ExpressionEvaluator evaluator({100, height});
        double weightSum = 0;
        for (int level = 0; level <= maxTextureLevels; ++level)
            weightSum += evaluator(weights.getWeight(level).channels[0]);
        EXPECT_NEAR(weightSum, 1, 1e-9) << height;
    }
}

}  // namespace
}  // namespace bloomlab::test
