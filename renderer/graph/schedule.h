#pragma once

#include <glm/vec2.hpp>

#include <functional>

#include "presets/common/string_utils.h"
#include "renderer/graph/render_graph.h"

// Traversals of a render graph.
namespace bloomlab {

enum class Backend { Fragment, Compute };

/// Returns the passes that `outputs` depend on, in topological order. If `isPassActive` is set, the passes that fail it
/// are omitted, with the passes that only they depend on.
std::vector<const RenderPass*> schedulePasses(const RenderGraph& renderGraph, const std::vector<TextureId>& outputs,
                                              Backend backend,
                                              const std::function<bool(const RenderPass&)>& isPassActive = {});

struct PassInfo {
    TextureId id;
    std::string name;
    Size size;
    PixelFormat format = PixelFormat::Rgba32f;
    /// The frame size in this texture's texels.
    glm::vec2 extent;
    /// The names of the viewable passes that this pass reads.
    StringList inputs;
    ColorEncoding encoding = ColorEncoding::Linear;
};

/// Returns every texture that can be viewed at `frameSize`, starting with the scene.
std::vector<PassInfo> listViewablePasses(const RenderGraph& renderGraph, Size frameSize);

}  // namespace bloomlab
