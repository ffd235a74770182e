// three.js r188's UnrealBloomPass.
#include <fmt/core.h>

#include <cmath>

#include "renderer/engines/engine_renderer.h"
#include "renderer/engines/export_files.h"

namespace bloomlab {

namespace {

/// Returns an unnormalized Gaussian truncated at `kernelRadius`, with adjacent texels merged into bilinear taps.
Taps createUnrealBloomTaps(int kernelRadius, glm::dvec2 direction) {
    const double sigma = kernelRadius / 3.0;
    const auto computeWeight = [&](int k) {
        return k < kernelRadius ? 0.39894 / sigma * std::exp(-0.5 * k * k / (sigma * sigma)) : 0;
    };
    Taps taps = createCenterTap(computeWeight(0));
    for (int k = 1; k < kernelRadius; k += 2) {
        const double pairWeight = computeWeight(k) + computeWeight(k + 1);
        const glm::dvec2 offset = direction * (k + computeWeight(k + 1) / pairWeight);
        taps.insert(taps.end(), {{offset, pairWeight}, {-offset, pairWeight}});
    }
    return taps;
}

class ThreeRenderer final : public EngineRenderer {
public:
    Prefilter createPrefilter(const Preset& preset) const override {
        return createEnginePrefilter("applyLuminancePrefilter", RuntimeParameterExpressions(preset).threshold, 0.01);
    }

    EngineBloomOutput addBloomPasses(RenderGraph& renderGraph, const Preset& preset) const override {
        const ThreeSettings& three = preset.three;
        TextureId blurTexture = renderGraph.addPass(
            createTapPass(renderGraph, "bright", {RenderGraph::scene, createPrefilter(preset)}, createCenterTap()),
            getHalfFloatLevelDescriptor(1));
        std::vector<std::pair<TextureId, Expression>> levels;
        for (int level = 1; level <= 5; ++level) {
            const TextureDescriptor descriptor = getHalfFloatLevelDescriptor(level);
            const int kernelRadius = 2 + 4 * level;
            blurTexture = renderGraph.addPass(createTapPass(descriptor.size, fmt::format("blur.{}.x", level),
                                                            blurTexture, createUnrealBloomTaps(kernelRadius, {1, 0})),
                                              descriptor);
            blurTexture = renderGraph.addPass(createTapPass(descriptor.size, fmt::format("level.{}", level),
                                                            blurTexture, createUnrealBloomTaps(kernelRadius, {0, 1})),
                                              descriptor);
            // The level weights of three.js sum to 3, and it multiplies them by 3 again.
            const double baseWeight = 1.2 - 0.2 * level;
            levels.emplace_back(blurTexture, std::lerp(baseWeight, 1.2 - baseWeight, three.radius) / 3);
        }
        RenderPass sumPass = {.name = "sum", .shader = "engines/sum.glsl"};
        bindLevelTextures(sumPass, levels);
        return {.levels = {{renderGraph.addPass(sumPass, getHalfFloatLevelDescriptor(1)), 1}},
                .curveFunction = getTableRow(threeToneCurves, three.toneCurve).glslFunction,
                .intensity = ThreeSettings::strengthGain * RuntimeParameterExpressions(preset).intensity};
    }

    std::vector<FitParameterSpace> createParameterSpaces() const override {
        return {{.initialAssignments = {{"three.UnrealBloomPass.strength", "0.1"}},
                 .compositeParameters = {{"three.renderer.toneMappingExposure", FitParameterSpace::exposureGainRange,
                                          0.001f},
                                         {"three.UnrealBloomPass.strength", {0, 3}, 0.003f}},
                 .compositeChoices = {{"three.renderer.toneMapping"}},
                 .blurParameters = {{"three.UnrealBloomPass.threshold", {0, 8}, 0.2f},
                                    {"three.UnrealBloomPass.radius", {0, 1}}}}};
    }

    void sanitizeSettings(Preset& /*preset*/) const override {}

    std::vector<FittedTargetInfo> listFittedTargets() const override {
        return {{.description = "three.js's UnrealBloomPass, as JavaScript"}};
    }

    EngineExport exportSettings(const Preset& preset, const Preset& /*initialPreset*/,
                                const std::string& stem) const override {
        return {.files = createSourceFiles(preset, stem + ".js", "export/native/three.js"),
                .usage = fmt::format("Import `addLook` from `{}.js`, and call `addLook(renderer, composer)` after "
                                     "adding the RenderPass. The model is of r188.",
                                     stem)};
    }
};

}  // namespace

const EngineRenderer& getThreeRenderer() {
    static const ThreeRenderer renderer;
    return renderer;
}

}  // namespace bloomlab
