#pragma once

#include "renderer/debug/visualization.h"
#include "renderer/gl/frame_snapshot.h"
#include "renderer/pipeline/post_processor.h"

// Inspects all passes of a render graph in one execution. Results are keyed by pass name.
namespace bloomlab {

/// Renders `textureView` at the largest size with the aspect ratio of `frameSize` that fits in `maxSize`.
gl::Texture renderThumbnail(gl::FullscreenPassRunner& passRunner, const PassTextureView& textureView, Size frameSize,
                            Size maxSize);

std::map<std::string, gl::SharedTexture> renderPassThumbnails(PostProcessor& postProcessor,
                                                              gl::FullscreenPassRunner& passRunner,
                                                              const gl::SceneFrame& frame, const Preset& preset,
                                                              Size maxSize);

struct TexelSample {
    glm::ivec2 texel;
    glm::vec3 value;
};

/// Reads each pass's texel at `normalizedPosition`, which is in [0, 1] from the frame's top-left corner.
std::map<std::string, TexelSample> probePasses(PostProcessor& postProcessor, const gl::SceneFrame& frame,
                                               const Preset& preset, glm::vec2 normalizedPosition);

}  // namespace bloomlab
