#pragma once

#include "renderer/gl/gpu_resource_cache.h"

namespace bloomlab::gl {

/// Runs a single pass shader outside a render graph, and caches the programs.
class FullscreenPassRunner {
public:
    explicit FullscreenPassRunner(RenderDevice device) : resourceCache_(std::move(device)) {}

    /// Binds `target` and the program, and returns the program. Set its uniforms, then call `drawFullscreen`.
    const Program& beginPass(const RenderTarget& target, const std::string& shaderPath, const Defines& defines = {}) {
        resourceCache_.evictStalePrograms();
        const Program& program = resourceCache_.getOrCreateProgram(
            {.shader = shaderPath, .defines = defines, .targetFormat = target.getTexture().getFormat()});
        target.bindFramebuffer();
        return program.bindProgram();
    }

private:
    GpuResourceCache resourceCache_;
};

}  // namespace bloomlab::gl
