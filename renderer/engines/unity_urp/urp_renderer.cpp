// Unity's Universal Render Pipeline. The level count depends on the frame size, up to a maximum.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "presets/engines/engine_registry.h"
#include "presets/engines/unity_urp/unity_file.h"
#include "renderer/engines/engine_renderer.h"

namespace bloomlab {

namespace {

class UrpGraphBuilder {
public:
    UrpGraphBuilder(RenderGraph& renderGraph, const UrpSettings& urp, const Prefilter& prefilter)
        : renderGraph_(renderGraph),
          urp_(urp),
          isVersion17_(urp_.version == UrpVersion::Version17),
          maxLevelCount_(isVersion17_ ? urp_.maxIterations : 12) {
        Taps taps = urp_.isHighQuality ? createThirteenTaps() : createCenterTap();
        for (Tap& tap : taps) tap.offset /= 2;
        prefilteredTexture_ = renderGraph.addPass(
            createTapPass(renderGraph, "down.0", {RenderGraph::scene, prefilter}, taps), getLevelDescriptor(0));
        const SizeExpression& size = renderGraph.getSize(prefilteredTexture_);
        const Expression availableLevelCount = floor(log2(max(size.width, size.height)) - 1);
        levelCount_ = max(min(availableLevelCount - (isVersion17_ ? 0 : urp_.skipIterations), maxLevelCount_), 1);
    }

    TextureId addBloomPasses() {
        return isVersion17_ && urp_.filter == UrpFilter::Kawase
                   ? addKawasePasses()
                   : addUrpPyramidPasses(isVersion17_ && urp_.filter == UrpFilter::Dual);
    }

private:
    TextureDescriptor getLevelDescriptor(int level) const {
        return {SizeExpression{}.divideBy(std::ldexp(2.0, level + (isVersion17_ ? urp_.downscale : 0))),
                isVersion17_ ? PixelFormat::Rgba16f : PixelFormat::R11g11b10f};
    }
    double getScatterFactor() const { return 0.05 + 0.9 * urp_.scatter; }

    TextureId addLevelPass(RenderPass pass, int level) {
        pass.condition = levelCount_ > level;
        return renderGraph_.addPass(std::move(pass), getLevelDescriptor(level));
    }

    TextureId addLevelDownsample(TextureId finerLevel, int level, bool isDualFilter) {
        const std::string name = fmt::format("down.{}", level);
        if (isDualFilter)
            return addLevelPass(createTapPass(renderGraph_, name, finerLevel,
                                              combineTaps({createCenterTap(0.5), createDiagonalTaps(0.5, 0.125)})),
                                level);
        const Taps horizontalTaps =
            createLineTaps({2, 0}, {0.22702703, 0.19459459, 0.12162162, 0.05405405, 0.01621622});
        const Taps verticalTaps = combineTaps({createLineTaps({0, 1.38461538}, {0.22702703, 0.31621622}),
                                               Taps{{{0, 3.23076923}, 0.07027027}, {{0, -3.23076923}, 0.07027027}}});
        return addLevelPass(
            createTapPass(renderGraph_, name,
                          addLevelPass(createTapPass(renderGraph_, name + ".x", finerLevel, horizontalTaps), level),
                          verticalTaps),
            level);
    }

    TextureId addUrpPyramidPasses(bool isDualFilter) {
        std::vector<TextureId> mipLevels = {prefilteredTexture_};
        for (int level = 1; level < maxLevelCount_; ++level)
            mipLevels.push_back(addLevelDownsample(mipLevels.back(), level, isDualFilter));
        const double radius = 0.3 + urp_.scatter;
        const Taps upsampleTaps =
            isDualFilter ? combineTaps({createAxisTaps(radius, 1 / 12.0), createDiagonalTaps(radius / 2, 1 / 6.0)})
                         : createCenterTap();
        TextureId sum = mipLevels.back();
        for (int level = maxLevelCount_ - 2; level >= 0; --level) {
            // `mixFactor` is 0 for the coarsest level that exists at this frame size.
            const Expression mixFactor = (levelCount_ > level + 1) * (isDualFilter ? 1 : getScatterFactor());
            RenderPass pass = createTapPass(renderGraph_, fmt::format("up.{}", level), sum, upsampleTaps, mixFactor);
            setAddend(pass, mipLevels[level], 1 - mixFactor);
            if (urp_.isHighQuality && !isDualFilter) pass.defines["BICUBIC_FILTERING"] = "";
            sum = addLevelPass(pass, level);
        }
        return sum;
    }

    TextureId addKawasePasses() {
        TextureId blurTexture = prefilteredTexture_;
        const SizeExpression size = renderGraph_.getSize(prefilteredTexture_);
        for (int index = 0; index < maxLevelCount_; ++index) {
            const Expression distance = index + 0.5 - (index > floor(levelCount_ / 2));
            const Expression mixFactor = (levelCount_ > index) * (urp_.scatter < 0.999f ? getScatterFactor() : 1);
            RenderPass pass = createTapPass(size.divideBy(distance), fmt::format("blur.{}", index), blurTexture,
                                            createDiagonalTaps(1, 0.25), mixFactor);
            setAddend(pass, blurTexture, 1 - mixFactor);
            blurTexture = renderGraph_.addPass(pass, getLevelDescriptor(0));
        }
        return blurTexture;
    }

    RenderGraph& renderGraph_;
    const UrpSettings& urp_;
    bool isVersion17_;
    int maxLevelCount_;
    TextureId prefilteredTexture_{};
    Expression levelCount_ = 1;
};

class UrpRenderer final : public EngineRenderer {
public:
    Prefilter createPrefilter(const Preset& preset) const override {
        const Expression threshold = RuntimeParameterExpressions(preset).threshold;
        return createEnginePrefilter("applySoftKneePrefilter", threshold, threshold / 2, 0, preset.urp.clamp, 1e-4);
    }

    EngineBloomOutput addBloomPasses(RenderGraph& renderGraph, const Preset& preset) const override {
        const UrpSettings& urp = preset.urp;
        Rgb tint{};
        std::ranges::transform(urp.tint, tint.begin(), convertSrgbToLinear);
        const double luminance = 0.2126729 * tint[0] + 0.7151522 * tint[1] + 0.072175 * tint[2];
        const bool isLegacyAces = urp.toneCurve == UrpToneCurve::Aces && urp.version == UrpVersion::Version13;
        EngineBloomOutput output = {
            .levels = {{UrpGraphBuilder(renderGraph, urp, createPrefilter(preset)).addBloomPasses(), 1}},
            .curveFunction =
                isLegacyAces ? "applyUnityLegacyAcesCurve" : getTableRow(urpToneCurves, urp.toneCurve).glslFunction,
            .intensity = RuntimeParameterExpressions(preset).intensity};
        if (luminance > 0)
            output.uniforms["bloomTint"] = (ColorExpression(tint) * Expression(1 / luminance)).getComponents();
        if (urp.isHighQuality) output.defines["BICUBIC_FILTERING"] = "";
        return output;
    }

    std::vector<FitParameterSpace> createParameterSpaces() const override {
        return {
            {.initialAssignments = {{"unity_urp.Bloom.maxIterations", "7"}, {"unity_urp.Bloom.intensity", "0.3"}},
             .compositeParameters = {{"unity_urp.ColorAdjustments.postExposure", FitParameterSpace::exposureStopsRange},
                                     {"unity_urp.Bloom.intensity", {0, 20}, 0.02f}},
             .compositeChoices = {{"unity_urp.Tonemapping.mode"}},
             .blurParameters = {{"unity_urp.Bloom.threshold", {0, 4}, 1},
                                {"unity_urp.Bloom.scatter", {0, 1}},
                                {"unity_urp.Bloom.clamp", {2, 65472}, 1}},
             .blurChoices = {{"unity_urp.Bloom.maxIterations", {"6", "7", "8"}}}}};
    }

    void sanitizeSettings(Preset& /*preset*/) const override {}

    std::vector<FittedTargetInfo> listFittedTargets() const override {
        return {{.description = "URP's built-in Bloom, as a volume profile"}};
    }

    EngineExport exportSettings(const Preset& preset, const Preset& /*initialPreset*/,
                                const std::string& stem) const override {
        // Unity's YAML parser does not accept comments, so the limitation is stored in a field that it ignores.
        const std::string emptyProfile = replaceAll(
            createEmptyUnityProfile(stem),
            "  components:", "  bloomlab: " + Json(listModelLimitations(preset).at(0)).dump() + "\n  components:");
        return {.files = {{stem + ".asset", updateUnityFile(emptyProfile, preset).text}},
                .usage = fmt::format("Put `{}.asset` in Assets, and make it the profile of a global Volume. The camera "
                                     "needs post-processing on, and the\npipeline asset needs HDR on.",
                                     stem),
                .report = {fmt::format("The settings are for URP {}.",
                                       preset.urp.version == UrpVersion::Version13 ? 13 : 17)}};
    }
};

}  // namespace

const EngineRenderer& getUrpRenderer() {
    static const UrpRenderer renderer;
    return renderer;
}

}  // namespace bloomlab
