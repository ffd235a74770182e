#pragma once

#include "renderer/gl/fullscreen_pass_runner.h"
#include "renderer/gl/scene_frame.h"
#include "renderer/gl/shared_texture.h"

namespace bloomlab::gl {

/// An immutable copy of a frame, which any thread may retain and read.
struct FrameSnapshot {
    SharedTexture radiance;
    SharedTexture overlay;

    static FrameSnapshot createCopy(const SceneFrame& frame);
    /// Downsamples `frame` by `divisor` on each axis. Invalid pixels count as black.
    static FrameSnapshot createDownsampledCopy(const SceneFrame& frame, int divisor, FullscreenPassRunner& passRunner);

    SceneFrame getFrame() const { return {*radiance, overlay.get()}; }
    Size getSize() const { return radiance->getSize(); }
};

/// Returns the smallest divisor that reduces `size` to approximately `maxPixelCount` pixels.
int computeDownsampleDivisor(Size size, std::size_t maxPixelCount);

}  // namespace bloomlab::gl
