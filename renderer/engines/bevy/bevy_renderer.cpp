// Bevy 0.19: a 13-tap pyramid whose level heights are independent of the frame height.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "renderer/engines/engine_renderer.h"
#include "renderer/engines/export_files.h"

namespace bloomlab {

namespace {

/// Bevy's first level compresses luminance to below 20, so a strong, wide bloom needs level weights above 1. Only the
/// additive mode allows those, so each mode has its own ranges and its own search.
FitParameterSpace createBevyParameterSpace(float maxWeight, const SettingAssignments& initialAssignments) {
    return {
        .initialAssignments = initialAssignments,
        .compositeParameters = {{"bevy.exposure", FitParameterSpace::exposureStopsRange},
                                {"bevy.intensity", {0, maxWeight}, 0.02f}},
        // Omits the two tone curves that are modeled only for gray inputs.
        .compositeChoices = {{"bevy.tonemapping",
                              {"none", "reinhard", "reinhard-luminance", "aces-fitted", "agx",
                               "somewhat-boring-display-transform", "khronos-pbr-neutral"}}},
        .blurParameters = {{"bevy.prefilter.threshold", {0, 8}, 0.3f}, {"bevy.low_frequency_boost", {0, maxWeight}}}};
}

class BevyRenderer final : public EngineRenderer {
public:
    Prefilter createPrefilter(const Preset& preset) const override {
        const Expression threshold = RuntimeParameterExpressions(preset).threshold;
        return createEnginePrefilter("applySoftKneePrefilter", threshold, threshold * preset.bevy.thresholdSoftness,
                                     1e-4, maxHalfFloat, 4e-5);
    }

    EngineBloomOutput addBloomPasses(RenderGraph& renderGraph, const Preset& preset) const override {
        const BevySettings& bevy = preset.bevy;
        const bool isEnergyConserving = bevy.compositeMode == BevyCompositeMode::EnergyConserving;
        const int levelCount = std::max(std::bit_width(static_cast<unsigned>(bevy.mipHeight)) - 1, 2) - 1;
        const Expression intensity = RuntimeParameterExpressions(preset).intensity;
        const auto computeBlendFactor = [&](int level) {
            const double normalizedLevel = level / std::max(levelCount - 1.0, 1.0);
            const double boost =
                bevy.lowFrequencyBoost * (1 - std::pow(1 - normalizedLevel, 1 / (1.0 - bevy.boostCurvature)));
            const Expression blendFactor =
                (intensity + (isEnergyConserving ? 1 - intensity : 1) * boost) *
                (1 - std::clamp((normalizedLevel - bevy.highPassFrequency) / bevy.highPassFrequency, 0.0, 1.0));
            return isEnergyConserving ? min(blendFactor, 1) : blendFactor;
        };
        const auto scaleTapOffsets = [&](Taps taps) {
            for (Tap& tap : taps) tap.offset *= glm::dvec2(bevy.scaleX, bevy.scaleY);
            return taps;
        };

        const SizeExpression baseSize = {
            round(Expression::getFrameWidth() * bevy.mipHeight / Expression::getFrameHeight()), bevy.mipHeight};
        const SizeExpression clampedSize = {min(baseSize.width, maxImageDimension), baseSize.height};
        std::vector<TextureId> mipLevels;
        for (int level = 0; level < levelCount; ++level) {
            RenderPass pass =
                createTapPass(renderGraph, fmt::format("down.{}", level),
                              level == 0 ? PassSource(RenderGraph::scene, createPrefilter(preset)) : mipLevels.back(),
                              scaleTapOffsets(createThirteenTaps()));
            if (level == 0) {
                pass.shader = "effects/karis.glsl";
                pass.defines["UNNORMALIZED"] = "";
                pass.uniforms.erase("gain");
            }
            mipLevels.push_back(renderGraph.addPass(pass, {clampedSize.divideBy(1 << level), PixelFormat::R11g11b10f}));
        }
        TextureId sum = mipLevels.back();
        for (int level = levelCount - 1; level >= 1; --level) {
            RenderPass pass = createTapPass(renderGraph, fmt::format("up.{}", level - 1), sum,
                                            scaleTapOffsets(createTentTaps()), computeBlendFactor(level));
            setAddend(pass, mipLevels[level - 1], isEnergyConserving ? 1 - computeBlendFactor(level) : 1);
            sum = renderGraph.addPass(pass, renderGraph.getDescriptor(mipLevels[level - 1]));
        }
        return {.levels = {{sum, 1}},
                .curveFunction = getTableRow(bevyToneCurves, bevy.toneCurve).glslFunction,
                .intensity = computeBlendFactor(0),
                .defines = {{"TENT", ""}},
                .uniforms = {
                    {"sceneWeight", {isEnergyConserving ? 1 - computeBlendFactor(0) : 1}},
                    {"tentStep",
                     {bevy.scaleX / renderGraph.getSize(sum).width, bevy.scaleY / renderGraph.getSize(sum).height}}}};
    }

    std::vector<FitParameterSpace> createParameterSpaces() const override {
        return {createBevyParameterSpace(1, {{"bevy.composite_mode", "energy-conserving"}}),
                createBevyParameterSpace(4, {{"bevy.composite_mode", "additive"},
                                             {"bevy.intensity", "0.05"},
                                             {"bevy.low_frequency_boost", "1.2"},
                                             {"bevy.tonemapping", "reinhard"}})};
    }

    void sanitizeSettings(Preset& /*preset*/) const override {}

    std::vector<FittedTargetInfo> listFittedTargets() const override {
        return {{.description = "Bevy's built-in Bloom, as Rust"}};
    }

    EngineExport exportSettings(const Preset& preset, const Preset& /*initialPreset*/,
                                const std::string& stem) const override {
        return {.files = createSourceFiles(preset, stem + ".rs", "export/native/bevy.rs"),
                .usage = fmt::format("Add `{0}.rs` as a module, and insert `{0}::look()` on the camera. It is for Bevy "
                                     "0.19, and has not been compiled.",
                                     stem)};
    }
};

}  // namespace

const EngineRenderer& getBevyRenderer() {
    static const BevyRenderer renderer;
    return renderer;
}

}  // namespace bloomlab
