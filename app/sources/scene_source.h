#pragma once

#include "app/sources/frame_source.h"

namespace bloomlab {

/// Renders a built-in scene or a glTF model.
class SceneSource final : public FrameSource {
public:
    SceneSource(const SceneInfo& info, const gl::RenderDevice& device)
        : FrameSource(info.name), device_(device), playback_(info, device) {}

    Size getFullSize(Size requestedSize) const override { return requestedSize; }
    Playback* getPlayback() override { return &playback_; }
    void renderFrame(Size size) override;
    void reloadShaders() override;

private:
    gl::RenderDevice device_;
    Playback playback_;
    std::optional<SceneRenderParameters> renderedParameters_;
};

}  // namespace bloomlab
