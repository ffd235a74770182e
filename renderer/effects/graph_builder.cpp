#include "renderer/effects/graph_builder.h"

#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/composite.h"
#include "renderer/effects/lens/lens.h"
#include "renderer/engines/engine_renderer.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

namespace {

using BloomPassBuilder = BloomOutput(RenderGraph&, const BloomSettings&, const PassSource&);

constexpr auto bloomPassBuilders = std::to_array<MethodEntry<BloomPassBuilder>>({
    {BloomMethod::Pyramid, addPyramidPasses},
    {BloomMethod::Quarter, addQuarterPasses},
    {BloomMethod::Cascade, addCascadePasses},
    {BloomMethod::Stretch, addStretchPasses},
    {BloomMethod::Cutout, addCutoutPasses},
    {BloomMethod::Shaped, addShapedPasses},
    {BloomMethod::ThirteenTap, addThirteenTapPasses},
    {BloomMethod::Dual, addDualPasses},
    {BloomMethod::Convolution, addConvolutionPasses},
});
static_assert(hasEntryPerMethod(bloomPassBuilders, MethodKind::Native));

/// Declares the capabilities of the settings that all bloom methods share.
void requireBloomCapabilities(RenderGraph& renderGraph, const BloomSettings& bloom) {
    if (bloom.threshold > 0) renderGraph.requireCapability(Capability::NonlinearFilter, "bloom.threshold");
    if (bloom.clamp < maxHalfFloat) renderGraph.requireCapability(Capability::NonlinearFilter, "bloom.clamp");
    if (!getFormatInfo(bloom.precision).isFloat)
        renderGraph.requireCapability(Capability::NormalizedTargets, "bloom.precision");
    if (bloom.blendMode == BlendMode::Screen)
        renderGraph.requireCapability(Capability::BlendAfterTonemap, "bloom.blend");
    if (bloom.saturation != 1) renderGraph.requireCapability(Capability::ChannelMixing, "bloom.saturation");
}

/// Returns the part of the scene that contributes to bloom. Adds no pass if that is the whole scene.
TextureId addBloomMaskPass(RenderGraph& renderGraph, const BloomSettings& bloom) {
    if (bloom.source == BloomSource::All && bloom.maskPath.empty()) return RenderGraph::scene;
    RenderPass pass = {
        .name = "chosen", .shader = "effects/bloom_mask.glsl", .inputs = {{"scene", RenderGraph::scene}}};
    if (bloom.source == BloomSource::Emissive) {
        renderGraph.requireCapability(Capability::SceneAlpha, "bloom.source");
        pass.defines["EMISSIVE"] = "";
    }
    if (!bloom.maskPath.empty()) {
        renderGraph.requireCapability(Capability::PositionDependence, "bloom.mask");
        pass.defines["MASKED"] = "";
        pass.inputs["mask"] = renderGraph.importTexture({bloom.maskPath, loadSanitizedImage, true});
    }
    return renderGraph.addPass(pass, {});
}

}  // namespace

RenderGraph buildRenderGraph(const Preset& preset, Overlay overlay) {
    RenderGraph renderGraph;
    if (isEngineMethod(preset)) {
        renderGraph = buildEngineRenderGraph(preset, overlay);
        renderGraph.requireCapability(Capability::EnginePrefilter, "bloom.method");
        return renderGraph;
    }
    std::optional<BloomCompositeInputs> bloomInputs;
    if (preset.bloom.method != BloomMethod::None) {
        requireBloomCapabilities(renderGraph, preset.bloom);
        BloomPassBuilder& addBloomPasses = getRegisteredFunction(bloomPassBuilders, preset.bloom.method);
        const TextureId bloomSource = addBloomMaskPass(renderGraph, preset.bloom);
        bloomInputs = {
            .source = bloomSource,
            .output = addBloomPasses(
                renderGraph, preset.bloom,
                addAnamorphicPass(renderGraph, preset, {bloomSource, Prefilter::createBloomPrefilter(preset)})),
            .flare = addFlarePasses(renderGraph, preset, bloomSource),
            .dirt = addDirtPass(renderGraph, preset.lens.dirt)};
    }
    addCompositePasses(renderGraph, preset, bloomInputs, overlay);
    return renderGraph;
}

void validatePresetFiles(const Preset& preset) {
    const RenderGraph renderGraph = buildRenderGraph(preset);
    for (const auto& [texture, importedTexture] : renderGraph.getImportedTextures())
        importedTexture.loadFile(importedTexture.file);
}

}  // namespace bloomlab
