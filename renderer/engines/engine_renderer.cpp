#include "renderer/engines/engine_renderer.h"

#include "presets/runtime_parameters.h"
#include "renderer/effects/composite.h"

namespace bloomlab {

namespace {

constexpr auto engineRenderers = std::to_array<MethodEntry<const EngineRenderer&()>>({
    {BloomMethod::Godot3, getGodot3Renderer},
    {BloomMethod::Godot4, getGodot4Renderer},
    {BloomMethod::UnityUrp, getUrpRenderer},
    {BloomMethod::Bevy, getBevyRenderer},
    {BloomMethod::Three, getThreeRenderer},
    {BloomMethod::Pmndrs, getPmndrsRenderer},
});
static_assert(hasEntryPerMethod(engineRenderers, MethodKind::Engine));

}  // namespace

const EngineRenderer& getEngineRenderer(BloomMethod method) { return getRegisteredFunction(engineRenderers, method)(); }

RenderGraph buildEngineRenderGraph(const Preset& preset, Overlay overlay) {
    RenderGraph renderGraph;
    const EngineBloomOutput output = getEngineRenderer(preset.bloom.method).addBloomPasses(renderGraph, preset);
    RenderPass pass = {.shader = "engines/composite.glsl",
                       .defines = output.defines,
                       .inputs = {{"scene", RenderGraph::scene}},
                       .uniforms = output.uniforms};
    pass.defines.insert({{"TONE_CURVE", output.curveFunction}, {"BLEND", output.blendFunction}});
    if (output.blendStage == BlendStage::AfterTonemap) pass.defines["BLEND_AFTER_TONEMAP"] = "";
    if (output.blendStage == BlendStage::AfterEncoding) pass.defines["BLEND_AFTER_ENCODING"] = "";
    pass.uniforms.insert(
        {{"exposure", {isExposureIgnored(preset) ? Expression(1) : RuntimeParameterExpressions(preset).exposure}},
         {"intensity", {output.intensity}},
         {"sceneWeight", {1}},
         {"bloomTint", {1, 1, 1}},
         {"adjustment", {1, 1, 1, 1}}});
    bindLevelTextures(pass, output.levels);
    addOutputPasses(renderGraph, pass,
                    /*hasHdr=*/output.blendStage == BlendStage::BeforeTonemap, overlay);
    return renderGraph;
}

}  // namespace bloomlab
