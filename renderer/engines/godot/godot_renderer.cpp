// Godot 3's GLES3 renderer and Godot 4's Forward+. Each level is a blur of the previous one, and the composite pass
// samples all levels at full resolution.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "presets/engines/godot/godot_file.h"
#include "presets/engines/godot/godot_levels.h"
#include "renderer/engines/engine_renderer.h"
#include "renderer/engines/export_files.h"

namespace bloomlab {

namespace {

/// Godot 3 creates no level with a width or height below 2.
Expression hasGodotLevel(int level, bool isGodot4) {
    if (level > godotLevelCount) return 0;
    return isGodot4 || level == 1
               ? Expression(1)
               : floor(min(Expression::getFrameWidth(), Expression::getFrameHeight()) / (1 << level)) > 1;
}

TextureId addGodot3BlurPasses(RenderGraph& renderGraph, const PassSource& source, int level,
                              const TextureDescriptor& descriptor) {
    const Taps horizontalTaps = createLineTaps({0.5, 0}, {0.174938, 0.165569, 0.140367, 0.106595});
    const SizeExpression targetSize = {max(floor(descriptor.size.width), 1), max(floor(descriptor.size.height), 1)};
    const TextureId horizontalBlur = renderGraph.addPass(
        createTapPass(targetSize, fmt::format("blur.{}.x", level), source, horizontalTaps), descriptor);
    return renderGraph.addPass(createTapPass(renderGraph, fmt::format("level.{}", level), horizontalBlur,
                                             createLineTaps({0, 1}, {0.288713, 0.233062, 0.122581})),
                               descriptor);
}

TextureId addGodot4BlurPasses(RenderGraph& renderGraph, const PassSource& source, int level,
                              const TextureDescriptor& descriptor, float luminanceCap) {
    RenderPass pass = {.name = fmt::format("blur.{}.x", level),
                       .shader = "engines/godot4_blur.glsl",
                       .defines = {{"HORIZONTAL", ""}},
                       .inputs = {{"source", source.texture}},
                       .uniforms = {{"fireflyScale", {level == 1 ? 1 / std::max(luminanceCap, 6.0f) : 0}}}};
    // Godot keeps this intermediate result in 32-bit floats, which inverting the firefly suppression requires.
    const TextureId horizontalBlur =
        renderGraph.addPass(pass, {descriptor.size, level == 1 ? PixelFormat::Rgba32f : descriptor.format});
    pass.name = fmt::format("level.{}", level);
    pass.defines.clear();
    return renderGraph.addPass(PassSource(horizontalBlur, source.pendingPrefilter).bindAsSource(pass), descriptor);
}

void addGodotLevelPasses(RenderGraph& renderGraph, const Prefilter& prefilter, const GodotSettings& godot,
                         bool isGodot4, EngineBloomOutput& output) {
    std::array<double, godotLevelCount> weights{};
    std::ranges::copy(godot.isLevelEnabled, weights.begin());
    if (isGodot4) weights = computeGodot4LevelWeights(godot);
    output.levels.clear();
    PassSource source = {RenderGraph::scene, prefilter};
    for (int level = 1; level <= godotLevelCount; ++level) {
        const double remainingWeight = std::accumulate(weights.begin() + level - 1, weights.end(), 0.0);
        const TextureDescriptor descriptor = {SizeExpression{}.divideBy(1 << level), PixelFormat::Rgba16f};
        if (remainingWeight > 0)
            source = isGodot4 ? addGodot4BlurPasses(renderGraph, source, level, descriptor, godot.luminanceCap)
                              : addGodot3BlurPasses(renderGraph, source, level, descriptor);
        // The last existing level also takes the weights of the missing levels.
        const double levelWeight = weights.at(level - 1);
        const Expression weight =
            hasGodotLevel(level, isGodot4) *
            (levelWeight + (1 - hasGodotLevel(level + 1, isGodot4)) * (remainingWeight - levelWeight));
        output.levels.emplace_back(remainingWeight > 0 ? source.texture : RenderGraph::black,
                                   weight * std::pow(godot.strength, isGodot4 ? level : 2 * level));
    }
    if (godot.isBicubic) output.defines["BICUBIC_FILTERING"] = "";
}

void configureGodotBlend(GodotBlendMode blend, bool isVersion46OrLater, EngineBloomOutput& output) {
    if (blend == GodotBlendMode::Replace) output.uniforms["sceneWeight"] = {0};
    if (blend == GodotBlendMode::Mix) output.uniforms["sceneWeight"] = {1 - min(output.intensity, 1)};
    if (blend == GodotBlendMode::Screen) output.blendFunction = isVersion46OrLater ? "blendGodotScreen" : "blendScreen";
    if (blend == GodotBlendMode::SoftLight) output.blendFunction = "blendSoftLight";
    if (isVersion46OrLater && blend == GodotBlendMode::SoftLight) output.blendStage = BlendStage::AfterTonemap;
    if (!isVersion46OrLater && blend != GodotBlendMode::Replace && blend != GodotBlendMode::Mix)
        output.blendStage = BlendStage::AfterEncoding;
}

const char* getGodotCurveFunction(const GodotSettings& godot, bool isGodot4) {
    if (!isGodot4) return getTableRow(godot3ToneCurves, godot.godot3ToneCurve).glslFunction;
    if (godot.isToneCurveAgx() && godot.version == GodotVersion::Before46) return "applyGodotLegacyAgxCurve";
    return getTableRow(godot4ToneCurves, godot.godot4ToneCurve).glslFunction;
}

FitParameterSpace createGodotParameterSpace(bool isGodot4) {
    const std::string prefix = isGodot4 ? "godot4." : "godot3.";
    FitParameterSpace parameterSpace = {
        .initialAssignments = {{prefix + "glow_blend_mode", "screen"},
                               {prefix + "glow_hdr_luminance_cap", "64"},
                               {prefix + "glow_intensity", "0.1"},
                               {prefix + "tonemap_white", "6"},
                               {prefix + "tonemap_mode", "filmic"}},
        .compositeParameters = {{prefix + "tonemap_exposure", {0.01f, isGodot4 ? 64.0f : 16}, 0.01f},
                                {prefix + "tonemap_white", {1, 16}, 0.1f},
                                {prefix + "glow_intensity", {0, 8}, 0.01f}},
        // Omits ACES Fitted for Godot 3, because early versions do not support it.
        .compositeChoices = {{prefix + "tonemap_mode", isGodot4 ? getChoiceNames(prefix + "tonemap_mode")
                                                                : StringList{"linear", "reinhard", "filmic", "aces"}},
                             {prefix + "glow_blend_mode"}},
        .blurParameters = {{prefix + "glow_hdr_threshold", {0, 4}, 0.3f},
                           {prefix + "glow_hdr_luminance_cap", {1, 256}, 1},
                           {prefix + "glow_bloom", {0, 1}, 0.03f},
                           {prefix + "glow_hdr_scale", {0, 4}, 0.5f}}};
    for (int level = 1; level <= godotLevelCount; ++level) {
        const std::string key = fmt::format("{}glow_levels.{}", prefix, level);
        parameterSpace.initialAssignments[key] = isGodot4 ? "0.5" : "true";
        parameterSpace.levelCacheAssignments[key] = isGodot4 ? "1" : "true";
        if (isGodot4) parameterSpace.compositeParameters.push_back({key, {0, 16}, 0.2f});
        if (!isGodot4) parameterSpace.compositeChoices.push_back({key, {"false", "true"}});
    }
    if (isGodot4) {
        parameterSpace.compositeParameters.insert(parameterSpace.compositeParameters.end(),
                                                  {{prefix + "glow_mix", {0, 1}, 0.01f},
                                                   {prefix + "tonemap_agx_white", {2, 16.5f}},
                                                   {prefix + "tonemap_agx_contrast", {1, 2}}});
    } else {
        parameterSpace.initialAssignments[prefix + "glow_bicubic_upscale"] = "true";
        parameterSpace.compositeParameters.push_back({prefix + "glow_strength", {0.5f, 1.5f}});
        parameterSpace.compositeChoices.push_back({prefix + "glow_bicubic_upscale", {"false", "true"}});
    }
    return parameterSpace;
}

class GodotRenderer final : public EngineRenderer {
public:
    explicit GodotRenderer(bool isGodot4) : isGodot4_(isGodot4) {}

    Prefilter createPrefilter(const Preset& preset) const override {
        const RuntimeParameterExpressions parameters(preset);
        const GodotSettings& godot = getGodotSettings(preset);
        return createEnginePrefilter("applyGodotPrefilter", parameters.threshold, godot.hdrScale, godot.bloom,
                                     godot.luminanceCap, max(parameters.exposure * godot.strength, 1e-9));
    }

    EngineBloomOutput addBloomPasses(RenderGraph& renderGraph, const Preset& preset) const override {
        const GodotSettings& godot = getGodotSettings(preset);
        const bool isVersion46OrLater = isGodot4_ && godot.version == GodotVersion::From46;
        const float whitePoint = isVersion46OrLater && godot.isToneCurveAgx()
                                     ? std::max(godot.agxWhite, 2.0f)
                                     : std::max(godot.whitePoint, isVersion46OrLater ? 1 : 0.01f);
        EngineBloomOutput output = {.curveFunction = getGodotCurveFunction(godot, isGodot4_),
                                    .uniforms = {{"whitePoint", {whitePoint}},
                                                 {"curveParameter", {godot.agxContrast}},
                                                 {"screenWhite", {godot.isToneCurveLinear() ? 1 : whitePoint}}}};
        if (godot.isAdjustmentEnabled)
            output.uniforms["adjustment"] = {isVersion46OrLater ? godot.brightness : 1,
                                             isVersion46OrLater ? 1 : godot.brightness, godot.contrast,
                                             godot.saturation};
        if (!godot.isGlowEnabled) return output;
        output.intensity = RuntimeParameterExpressions(preset).intensity;
        addGodotLevelPasses(renderGraph, createPrefilter(preset), godot, isGodot4_, output);
        configureGodotBlend(godot.blendMode, isVersion46OrLater, output);
        return output;
    }

    std::vector<FitParameterSpace> createParameterSpaces() const override {
        return {createGodotParameterSpace(isGodot4_)};
    }

    void sanitizeSettings(Preset& preset) const override {
        if (isGodot4_) clearUnrenderedLevels(preset.godot4);
    }

    std::vector<FittedTargetInfo> listFittedTargets() const override {
        if (!isGodot4_) return {{.description = "Godot 3's built-in glow, as a .tres"}};
        return {
            {.description = "Godot 4's built-in glow, as a .tres: the preset's version, or else 4.6"},
            {"the glow of Godot 4.0 to 4.5, as a .tres", ".5", createGodotProjectSettings(GodotVersion::Before46)},
            {"the glow of Godot 4.6 and later, as a .tres", ".6", createGodotProjectSettings(GodotVersion::From46)}};
    }

    EngineExport exportSettings(const Preset& preset, const Preset& initialPreset,
                                const std::string& stem) const override {
        EngineExport result = {
            .files = {{stem + ".tres", formatGodotResource(preset) + formatLimitationComments(preset, ";")}},
            .usage =
                fmt::format("Load `{}.tres` as the Environment of a WorldEnvironment. The model is of the {} renderer.",
                            stem, isGodot4_ ? "Forward+" : "GLES3")};
        if (isGodot4_) {
            result.report.emplace_back(
                preset.godot4.version == GodotVersion::From46
                    ? "The settings are for Godot 4.6 and later; use the target godot4.5 for earlier versions."
                    : "The settings are for Godot 4.0 to 4.5; use the target godot4.6 for later versions.");
        }
        if (getGodotSettings(initialPreset).isAdjustmentEnabled && !getGodotSettings(preset).isAdjustmentEnabled)
            result.notes.emplace_back("The existing file's adjustments remain enabled, but this preset has none.");
        return result;
    }

private:
    bool isGodot4_;
};

}  // namespace

const EngineRenderer& getGodot3Renderer() {
    static const GodotRenderer renderer(/*isGodot4=*/false);
    return renderer;
}

const EngineRenderer& getGodot4Renderer() {
    static const GodotRenderer renderer(/*isGodot4=*/true);
    return renderer;
}

}  // namespace bloomlab
