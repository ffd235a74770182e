// The BloomEffect of pmndrs postprocessing 6.39.
#include <fmt/core.h>

#include <algorithm>

#include "renderer/engines/engine_renderer.h"
#include "renderer/engines/export_files.h"

namespace bloomlab {

namespace {

class PmndrsRenderer final : public EngineRenderer {
public:
    Prefilter createPrefilter(const Preset& preset) const override {
        return createEnginePrefilter("applyLuminancePrefilter", RuntimeParameterExpressions(preset).threshold,
                                     preset.pmndrs.smoothing);
    }

    EngineBloomOutput addBloomPasses(RenderGraph& renderGraph, const Preset& preset) const override {
        const PmndrsSettings& pmndrs = preset.pmndrs;
        const Taps downsampleTaps = combineTaps({createDiagonalTaps(1, 0.125), createCenterTap(0.05556),
                                                 createAxisTaps(2, 0.05556), createDiagonalTaps(2, 0.05556)});
        std::vector<TextureId> mipLevels = {
            renderGraph.addPass(PassSource(RenderGraph::scene, createPrefilter(preset))
                                    .bindAsSource({.name = "bright", .shader = "effects/prefilter_copy.glsl"}),
                                getHalfFloatLevelDescriptor(0))};
        for (int level = 1; level <= pmndrs.levelCount; ++level) {
            RenderPass pass =
                createTapPass(renderGraph, fmt::format("down.{}", level), mipLevels.back(), downsampleTaps);
            pass.defines["BLACK_BORDER"] = "";
            mipLevels.push_back(renderGraph.addPass(pass, getHalfFloatLevelDescriptor(level)));
        }
        TextureId sum = mipLevels.back();
        for (int level = std::max(pmndrs.levelCount - 1, 1); level >= 1; --level) {
            RenderPass pass = createTapPass(renderGraph, fmt::format("up.{}", level), sum, createTentTaps(),
                                            Expression(pmndrs.radius));
            setAddend(pass, mipLevels[level], Expression(1 - pmndrs.radius));
            sum = renderGraph.addPass(pass, getHalfFloatLevelDescriptor(level));
        }
        return {.levels = {{sum, 1}},
                .curveFunction = getTableRow(pmndrsToneCurves, pmndrs.toneCurve).glslFunction,
                .blendFunction = pmndrs.blendMode == PmndrsBlendMode::Screen ? "blendPmndrsScreen" : "blendAdditive",
                .intensity = RuntimeParameterExpressions(preset).intensity,
                .uniforms = {{"whitePoint", {pmndrs.whitePoint}}, {"curveParameter", {pmndrs.middleGray}}}};
    }

    std::vector<FitParameterSpace> createParameterSpaces() const override {
        return {{.initialAssignments = {{"pmndrs.BloomEffect.blendFunction", "add"},
                                        {"pmndrs.BloomEffect.intensity", "0.5"},
                                        {"pmndrs.BloomEffect.luminanceThreshold", "0.6"},
                                        {"pmndrs.BloomEffect.luminanceSmoothing", "0.3"}},
                 .compositeParameters = {{"pmndrs.renderer.toneMappingExposure", FitParameterSpace::exposureGainRange,
                                          0.001f},
                                         {"pmndrs.BloomEffect.intensity", {0, 20}, 0.02f},
                                         {"pmndrs.ToneMappingEffect.whitePoint", {1, 32}, 1}},
                 .compositeChoices = {{"pmndrs.ToneMappingEffect.mode",
                                       {"linear", "reinhard", "cineon", "aces-filmic", "agx", "neutral", "uncharted2"}},
                                      {"pmndrs.BloomEffect.blendFunction"}},
                 .blurParameters = {{"pmndrs.BloomEffect.luminanceThreshold", {0, 8}, 0.2f},
                                    {"pmndrs.BloomEffect.radius", {0, 1}},
                                    {"pmndrs.BloomEffect.luminanceSmoothing", {0.01f, 8}, 0.3f}},
                 .blurChoices = {{"pmndrs.BloomEffect.levels", {"6", "7", "8"}}}}};
    }

    void sanitizeSettings(Preset& /*preset*/) const override {}

    std::vector<FittedTargetInfo> listFittedTargets() const override {
        return {{.description = "pmndrs's BloomEffect, as JavaScript"}};
    }

    EngineExport exportSettings(const Preset& preset, const Preset& /*initialPreset*/,
                                const std::string& stem) const override {
        return {.files = createSourceFiles(preset, stem + ".js", "export/native/pmndrs.js"),
                .usage = fmt::format(
                    "Import `addLook` from `{}.js`, and call `addLook(renderer, composer, camera)` after adding the "
                    "RenderPass. The composer\nneeds `frameBufferType: HalfFloatType`. The model is of version 6.39.",
                    stem)};
    }
};

}  // namespace

const EngineRenderer& getPmndrsRenderer() {
    static const PmndrsRenderer renderer;
    return renderer;
}

}  // namespace bloomlab
