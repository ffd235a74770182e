#include "renderer/debug/tap_counts.h"

namespace bloomlab {

std::map<std::string, int> countTaps(PostProcessor& postProcessor, const gl::SceneFrame& frame, const Preset& preset) {
    RenderGraph graph = buildRenderGraph(preset, getOverlayMode(frame));
    std::vector<TextureId> counterTextures;
    for (const PassInfo& passInfo : listViewablePasses(graph, frame.radiance->getSize())) {
        if (graph.isExternalTexture(passInfo.id)) continue;
        RenderPass counterPass = graph.getProducerPass(passInfo.id, false);
        counterPass.defines["COUNTED_SHADER"] = std::exchange(counterPass.shader, "debug/count_taps.glsl");
        counterPass.uniforms["countedTexel"] = {passInfo.size.width / 2, passInfo.size.height / 2};
        counterPass.blendTarget.reset();
        counterTextures.push_back(graph.addPass(counterPass, {{1, 1}}));
    }
    std::map<std::string, int> tapCounts;
    postProcessor.visitGraphOutputs(frame, graph, counterTextures, [&](TextureId id, const gl::Texture& texture) {
        tapCounts[graph.getName(id)] = static_cast<int>(texture.readPixels().pixels.front().r);
    });
    return tapCounts;
}

}  // namespace bloomlab
