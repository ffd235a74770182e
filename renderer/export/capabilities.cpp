#include "renderer/export/capabilities.h"

#include <fmt/format.h>

#include <ranges>

#include "renderer/effects/graph_builder.h"
#include "renderer/graph/expression_program.h"
#include "renderer/graph/schedule.h"

namespace bloomlab {

namespace {

/// For each capability, the clause that follows the setting in the message of a target that lacks it.
const std::map<Capability, const char*> unsupportedReasons = {
    {Capability::EnginePrefilter, "whose prefilter is nonlinear in the radiance"},
    {Capability::NonlinearFilter, "which is nonlinear in the radiance"},
    {Capability::NormalizedTargets, "which clips at 1.0"},
    {Capability::BlendAfterTonemap, "which is applied after the tone curve"},
    {Capability::ChannelMixing, "which mixes the channels"},
    {Capability::PositionDependence, "which depends on the screen position"},
    {Capability::SceneAlpha, "because its scene buffer does not separate emitted from reflected radiance"}};

std::map<GpuFeature, std::string> findGpuFeatures(const RenderGraph& graph) {
    // Constant folding identifies passes whose condition is 0 for every frame size and runtime parameter value.
    ExpressionProgram expressions;
    const auto canRun = [&](const RenderPass& pass) {
        return expressions.findConstant(expressions.addExpression(pass.condition)) != 0;
    };
    std::map<GpuFeature, std::string> features;
    const TextureId output = graph.findTexture(passes::final).value();
    for (const RenderPass* pass : schedulePasses(graph, {output}, Backend::Fragment, canRun)) {
        const auto requireIf = [&](bool condition, GpuFeature feature) {
            if (condition) features.emplace(feature, pass->name);
        };
        const TextureDescriptor& target = graph.getDescriptor(pass->outputs.front());
        const bool isFloat32 = target.format == PixelFormat::Rgba32f;
        requireIf(target.format == PixelFormat::Rgba16f, GpuFeature::Float16Targets);
        requireIf(target.format == PixelFormat::R11g11b10f, GpuFeature::PackedFloatTargets);
        requireIf(isFloat32, GpuFeature::Float32Targets);
        requireIf(isFloat32, GpuFeature::Float32Filtering);
        requireIf(isFloat32 && pass->blendTarget, GpuFeature::Float32Blending);
        requireIf(isFloat32 && target.exceedsHalfFloatRange, GpuFeature::Float32Range);
    }
    return features;
}

}  // namespace

TargetCapabilities getAllCapabilities() { return {std::from_range, unsupportedReasons | std::views::keys}; }

TargetCapabilities getShaderCapabilities() {
    TargetCapabilities capabilities = getAllCapabilities();
    capabilities.erase(Capability::SceneAlpha);
    return capabilities;
}

PresetRequirements findRequirements(const Preset& preset) {
    const RenderGraph graph = buildRenderGraph(preset);
    PresetRequirements requirements = {findGpuFeatures(graph)};
    for (const auto& [capability, key] : graph.getRequiredCapabilities()) {
        const Setting& setting = findSetting(key);
        if (setting.isActive(preset))
            requirements.capabilities.emplace(
                capability, fmt::format("{}={}", key, trimString(formatValue(setting, preset), "\"")));
    }
    return requirements;
}

StringList findUnsupportedFeatures(const PresetRequirements& requirements, const TargetCapabilities& capabilities) {
    StringList descriptions;
    for (const auto& [capability, assignment] : requirements.capabilities) {
        if (!capabilities.contains(capability))
            descriptions.push_back(assignment + ", " + unsupportedReasons.at(capability));
    }
    return descriptions;
}

StringList describeGlRequirements(const PresetRequirements& requirements) {
    static const std::map<GpuFeature, std::pair<const char*, const char*>> descriptions = {
        {GpuFeature::Float16Targets,
         {"16-bit float render targets", "EXT_color_buffer_half_float or EXT_color_buffer_float"}},
        {GpuFeature::PackedFloatTargets, {"r11g11b10f render targets", "EXT_color_buffer_float"}},
        {GpuFeature::Float32Targets, {"32-bit float render targets", "EXT_color_buffer_float"}},
        {GpuFeature::Float32Filtering, {"linear filtering of 32-bit float textures", "OES_texture_float_linear"}},
        {GpuFeature::Float32Blending, {"blending into 32-bit float render targets", "EXT_float_blend"}}};
    StringList sentences;
    for (const auto& [feature, passName] : requirements.gpuFeatures) {
        if (!descriptions.contains(feature)) continue;
        const auto [description, extension] = descriptions.at(feature);
        sentences.push_back(
            fmt::format("Requires {} for the pass {} (in OpenGL ES and WebGL: {}).", description, passName, extension));
    }
    if (requirements.capabilities.contains(Capability::SceneAlpha)) {
        sentences.emplace_back(
            "Only emissive light blooms in this preset, so the scene's alpha must contain the mean of the RGB "
            "components of the reflected (non-emissive) radiance.");
    }
    return sentences;
}

}  // namespace bloomlab
