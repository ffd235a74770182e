#include "renderer/pipeline/post_processor.h"

#include <algorithm>

#include "presets/common/error.h"
#include "renderer/gl/device.h"

namespace bloomlab {

PassInfo findPass(const RenderGraph& graph, const std::string& passName, Size frameSize) {
    StringList passNames;
    for (const PassInfo& pass : listViewablePasses(graph, frameSize)) {
        if (pass.name == passName) return pass;
        passNames.push_back(pass.name);
    }
    if (graph.findTexture(passName))
        throw Error("pass '{}' is inactive in this preset at {}", passName, formatSize(frameSize));
    throw Error("this preset has no pass '{}'; {}", passName, formatSuggestion(passName, passNames));
}

PostProcessor::PostProcessor(std::optional<Backend> backend, gl::RenderDevice device)
    : backend_(gl::selectBackend(backend)), device_(std::move(device)) {}

Overlay getOverlayMode(const gl::SceneFrame& frame) { return frame.overlay ? Overlay::Enabled : Overlay::Disabled; }

void PostProcessor::prepareGraph(const gl::SceneFrame& frame, const Preset& preset,
                                 const std::optional<std::string>& passName) {
    GraphCacheKey cacheKey = {preset, passName, frame.radiance->getSize(), getOverlayMode(frame),
                              device_.getFileRevision()};
    if (cacheKey == cacheKey_ && passes_.front().format == frame.radiance->getFormat()) return;
    cacheKey_.reset();
    const RenderGraph graph = buildRenderGraph(preset, cacheKey.overlay);
    passes_ = listViewablePasses(graph, cacheKey.frameSize);
    passes_.front().format = frame.radiance->getFormat();
    std::vector<TextureId> outputs;
    for (const PassInfo& passInfo : passes_) {
        if (!passName || passInfo.name == passName) outputs.push_back(passInfo.id);
    }
    // Throws the Error for a missing pass.
    if (passName && outputs.empty()) findPass(graph, *passName, cacheKey.frameSize);
    executor_.prepareGraph(graph, outputs, cacheKey.frameSize, backend_);
    cacheKey_ = std::move(cacheKey);
}

const gl::Texture& PostProcessor::renderPass(const gl::SceneFrame& frame, const Preset& preset,
                                             const std::string& passName) {
    prepareGraph(frame, preset, passName);
    return executor_.executeGraph(frame);
}

void PostProcessor::visitAllPasses(const gl::SceneFrame& frame, const Preset& preset,
                                   const std::function<void(const PassInfo&, const gl::Texture&)>& visitor) {
    prepareGraph(frame, preset, std::nullopt);
    visitor(passes_.front(), *frame.radiance);
    executor_.visitPassOutputs(frame, [&](TextureId id, const gl::Texture& texture) {
        if (const auto passInfo = std::ranges::find(passes_, id, &PassInfo::id); passInfo != passes_.end())
            visitor(*passInfo, texture);
    });
}

void PostProcessor::visitGraphOutputs(const gl::SceneFrame& frame, const RenderGraph& graph,
                                      const std::vector<TextureId>& outputs,
                                      const std::function<void(TextureId, const gl::Texture&)>& visitor) {
    cacheKey_.reset();
    executor_.prepareGraph(graph, outputs, frame.radiance->getSize(), Backend::Fragment);
    executor_.visitPassOutputs(frame, [&](TextureId id, const gl::Texture& texture) {
        if (std::ranges::contains(outputs, id)) visitor(id, texture);
    });
}

void PostProcessor::releaseTextures() {
    cacheKey_.reset();
    executor_.prepareGraph({}, {RenderGraph::scene}, {1, 1}, backend_);
}

}  // namespace bloomlab
