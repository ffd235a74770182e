#pragma once

#include "presets/common/progress.h"
#include "renderer/gl/frame_snapshot.h"
#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

/// Translates `frame` in subpixel steps and accumulates its motion-compensated bloom. The result has the frame's size,
/// with the bloom's mean in red and its variance in green.
gl::SharedTexture computeFlickerMap(PostProcessor& postProcessor, gl::FullscreenPassRunner& passRunner,
                                    const gl::SceneFrame& frame, const Preset& preset, Progress& progress);

}  // namespace bloomlab
