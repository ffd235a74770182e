#include "renderer/effects/composite.h"

#include <utility>

#include "renderer/effects/filters/taps.h"
#include "renderer/image/cube_lut.h"

namespace bloomlab {

namespace {

void addOptionalInput(RenderPass& pass, const std::string& define, const std::string& sampler,
                      std::optional<TextureId> texture) {
    if (!texture) return;
    pass.defines[define] = "";
    pass.inputs[sampler] = *texture;
}

std::vector<Expression> computeUvPerPixel(const BloomLayer& layer) {
    return {layer.frameCoverage.width / Expression::getFrameWidth(),
            layer.frameCoverage.height / Expression::getFrameHeight()};
}

/// Returns the components of a uniform that has one value for the coarse layer and one for the fine layer.
std::vector<Expression> joinLayerValues(std::vector<Expression> coarseValue, const std::vector<Expression>& fineValue) {
    coarseValue.append_range(fineValue);
    return coarseValue;
}

void addBloomInputs(RenderPass& pass, const Preset& preset, const BloomCompositeInputs& bloomInputs) {
    const BloomSettings& bloom = preset.bloom;
    const BloomOutput& bloomOutput = bloomInputs.output;
    const BloomLayer& fineLayer = bloomOutput.fineLayer ? *bloomOutput.fineLayer : bloomOutput.coarseLayer;
    addOptionalInput(pass, "HAS_BLOOM", "coarseBloom", bloomOutput.coarseLayer.texture);
    if (bloomOutput.fineLayer) addOptionalInput(pass, "HAS_FINE_BLOOM", "fineBloom", fineLayer.texture);
    addOptionalInput(pass, "HAS_FLARE", "flare", bloomInputs.flare);
    addOptionalInput(pass, "HAS_DIRT", "dirt", bloomInputs.dirt);
    if (bloomInputs.source != RenderGraph::scene)
        addOptionalInput(pass, "HAS_BLOOM_SOURCE", "bloomSource", bloomInputs.source);
    if (bloom.blendMode == BlendMode::Screen) pass.defines["SCREEN_BLEND"] = "";
    setFiltering(pass, bloomOutput.filtering);

    const Expression intensity = Expression::createVariable(RuntimeInput::Intensity, bloom.intensity);
    ColorExpression tint;
    tint.channels = {Expression::createVariable(RuntimeInput::TintRed, bloom.tint[0]),
                     Expression::createVariable(RuntimeInput::TintGreen, bloom.tint[1]),
                     Expression::createVariable(RuntimeInput::TintBlue, bloom.tint[2])};
    const ColorExpression removedFraction =
        bloomOutput.totalWeight * tint * (bloom.blendMode == BlendMode::Mix ? min(intensity, 1) : 0);
    pass.uniforms.insert(
        {{"uvPerPixel", joinLayerValues(computeUvPerPixel(bloomOutput.coarseLayer), computeUvPerPixel(fineLayer))},
         {"layerGains", joinLayerValues(bloomOutput.coarseLayer.gain.getComponents(), fineLayer.gain.getComponents())},
         {"directWeight", bloomOutput.directWeight.getComponents()},
         {"removedFraction", removedFraction.getComponents()},
         {"bloomTint", tint.getComponents()},
         {"bloomSaturation", {bloom.saturation}},
         {"dirtAmount", {preset.lens.dirt.intensity}},
         {"intensity", {intensity}}});
    if (bloomInputs.flare || bloomInputs.dirt || bloomInputs.source != RenderGraph::scene ||
        bloom.blendMode == BlendMode::Screen)
        return;

    // The fast path omits the prefilter's clamp at the largest half float. A brighter pixel is white in both variants.
    pass.fastPathCondition = Prefilter::createBloomPrefilter(preset).isIdentity * (bloom.saturation == 1 ? 1 : 0);
    const ColorExpression strength = tint * intensity;
    ColorExpression sceneWeight = bloomOutput.directWeight * strength;
    for (std::size_t c = 0; c < 3; ++c)
        sceneWeight.channels.at(c) = sceneWeight.channels.at(c) + max(1 - removedFraction.channels.at(c), 0);
    pass.uniforms["sceneWeight"] = (sceneWeight * pass.uniforms.at("exposure").front()).getComponents();
    pass.uniforms["layerWeights"] = joinLayerValues((bloomOutput.coarseLayer.gain * strength).getComponents(),
                                                    (fineLayer.gain * strength).getComponents());
}

void addGradeInputs(RenderGraph& renderGraph, RenderPass& pass, const GradeSettings& grade) {
    if (grade.contrast != 1 || grade.saturation != 1) pass.defines["HAS_GRADE"] = "";
    pass.uniforms.insert({{"contrast", {grade.contrast}}, {"saturation", {grade.saturation}}});
    if (!grade.lutPath.empty())
        addOptionalInput(pass, "HAS_LUT", "lut", renderGraph.importTexture({grade.lutPath, loadCubeLut}));
}

}  // namespace

float encodeForDisplay(float linearValue, const Preset& preset) {
    const DisplaySettings& display = preset.display;
    return isEngineMethod(preset) || display.encoding == DisplayEncoding::Srgb
               ? convertLinearToSrgb(linearValue)
               : std::pow(linearValue, 1 / display.gamma);
}

void addCompositePasses(RenderGraph& renderGraph, const Preset& preset,
                        const std::optional<BloomCompositeInputs>& bloomInputs, Overlay overlay) {
    RenderPass pass = {.shader = "effects/composite.glsl",
                       .defines = {{"TONE_CURVE", getTableRow(toneCurves, preset.toneCurve).glslFunction}},
                       .inputs = {{"scene", RenderGraph::scene}},
                       .uniforms = {{"whitePoint", {preset.whitePoint}},
                                    {"inverseGamma", {1 / preset.display.gamma}},
                                    {"ditherAmplitude", {preset.display.hasDither ? 1.0 : 0.0}}}};
    Prefilter::createBloomPrefilter(preset).configurePass(pass);
    if (bloomInputs) addBloomInputs(pass, preset, *bloomInputs);
    addGradeInputs(renderGraph, pass, preset.grade);
    if (preset.display.encoding == DisplayEncoding::Gamma) pass.defines["GAMMA_ENCODING"] = "";
    addOutputPasses(renderGraph, pass, !bloomInputs || preset.bloom.blendMode != BlendMode::Screen, overlay);
}

void addOutputPasses(RenderGraph& renderGraph, RenderPass pass, bool hasHdr, Overlay overlay) {
    if (overlay == Overlay::Enabled) addOptionalInput(pass, "HAS_OVERLAY", "overlay", RenderGraph::overlay);
    const auto addStagePass = [&](const char* name, const char* functionName, const TextureDescriptor& descriptor) {
        pass.name = name;
        pass.defines["STAGE"] = functionName;
        renderGraph.addPass(pass, descriptor);
    };
    const std::optional<Expression> fastPathCondition = std::exchange(pass.fastPathCondition, std::nullopt);
    addStagePass(passes::glow, "computeBloomStage", {.format = PixelFormat::Rgba32f});
    if (hasHdr) addStagePass(passes::hdr, "computeHdrStage", {.format = PixelFormat::Rgba32f});
    pass.fastPathCondition = fastPathCondition;
    addStagePass(passes::tonemapped, "computeTonemappedStage", {.format = PixelFormat::Rgba32f});
    addStagePass(passes::final, "computeFinalStage",
                 {.format = PixelFormat::Rgba8, .encoding = ColorEncoding::Display});
}

}  // namespace bloomlab
