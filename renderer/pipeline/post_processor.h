#pragma once

#include <functional>
#include <optional>
#include <string>

#include "renderer/effects/graph_builder.h"
#include "renderer/gl/executor.h"

namespace bloomlab {

/// The renderer's entry point: applies presets to frames. It rebuilds the render graph only when something other than
/// the pixel data has changed. Requires a current OpenGL context.
class PostProcessor {
public:
    /// `backend` defaults to the faster one on this GPU. Pass `device` to share its shaders and textures.
    explicit PostProcessor(std::optional<Backend> backend = std::nullopt, gl::RenderDevice device = {});

    /// Returns the output of `passName`, valid until the next call. Throws an Error if `preset` has no such pass.
    const gl::Texture& renderPass(const gl::SceneFrame& frame, const Preset& preset,
                                  const std::string& passName = passes::final);

    /// Executes all viewable passes, and calls `visitor` for each before its texture is overwritten.
    void visitAllPasses(const gl::SceneFrame& frame, const Preset& preset,
                        const std::function<void(const PassInfo&, const gl::Texture&)>& visitor);

    /// Executes a custom `graph` on the fragment backend, and calls `visitor` for each of `outputs`.
    void visitGraphOutputs(const gl::SceneFrame& frame, const RenderGraph& graph, const std::vector<TextureId>& outputs,
                           const std::function<void(TextureId, const gl::Texture&)>& visitor);

    /// Frees the graph's textures. Compiled programs remain cached.
    void releaseTextures();

    /// Returns the viewable passes of the latest render.
    const std::vector<PassInfo>& getViewablePasses() const { return passes_; }

    Backend getBackend() const { return backend_; }
    const gl::RenderDevice& getDevice() const { return device_; }
    const gl::Executor& getExecutor() const { return executor_; }

private:
    struct GraphCacheKey {
        Preset preset;
        std::optional<std::string> passName;
        Size frameSize;
        Overlay overlay;
        int fileRevision;

        bool operator==(const GraphCacheKey&) const = default;
    };

    /// Prepares all viewable passes if `passName` is empty.
    void prepareGraph(const gl::SceneFrame& frame, const Preset& preset, const std::optional<std::string>& passName);

    Backend backend_;
    gl::RenderDevice device_;
    gl::Executor executor_{device_};
    std::optional<GraphCacheKey> cacheKey_;
    std::vector<PassInfo> passes_;
};

Overlay getOverlayMode(const gl::SceneFrame& frame);

/// Throws an Error, with a suggested name, if `graph` has no pass `passName` at `frameSize`.
PassInfo findPass(const RenderGraph& graph, const std::string& passName, Size frameSize);

}  // namespace bloomlab
