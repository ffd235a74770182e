#pragma once

#include "renderer/graph/graph_interpreter.h"

namespace bloomlab {

std::size_t computeTextureBytes(ResolvedTextureDescriptor descriptor);

/// The per-frame GPU cost of a render graph, assuming an RGBA16F scene texture.
struct ResourceUsage {
    /// The number of passes that run in every frame.
    int passCount = 0;
    /// The total size of the intermediate textures, excluding the scene and the output.
    std::size_t memoryBytes = 0;
    /// The memory traffic per frame, assuming that each pass reads its inputs once and writes its outputs once.
    std::size_t bandwidthBytes = 0;
};

ResourceUsage computeResourceUsage(const RenderGraph& renderGraph, TextureId output, Size frameSize, Backend backend);

}  // namespace bloomlab
