#pragma once

#include <list>
#include <map>
#include <memory>

#include "renderer/gl/render_device.h"
#include "renderer/gl/render_target.h"
#include "renderer/graph/graph_interpreter.h"

namespace bloomlab::gl {

/// Caches programs and textures across render graphs, so a graph that differs only in uniform values causes no
/// compilation, allocation or file read.
class GpuResourceCache {
public:
    explicit GpuResourceCache(RenderDevice device) : device_(std::move(device)) {}

    const Program& getOrCreateProgram(const CompiledProgram& program);

    /// Returns one target per descriptor, reusing the same targets for equal `descriptors`. Frees all others.
    std::vector<const RenderTarget*> acquireRenderTargets(const std::vector<ResolvedTextureDescriptor>& descriptors);

    /// Loads the new or changed files of `graph`, and releases the imported textures that it does not reference.
    const ImportedTextureMap& acquireImportedTextures(const RenderGraph& graph);

    /// Clears the program cache if the shader revision has changed.
    void evictStalePrograms();

    const Texture& getBlackTexture() const { return *blackTexture_; }

    /// Returns the cumulative number of programs and textures created.
    int getCreatedObjectCount() const { return createdObjectCount_; }

private:
    RenderDevice device_;
    std::map<PassShader, Program> programs_;
    // Target addresses are stable across insertions, removals and moves of this object.
    std::list<RenderTarget> targets_;
    ImportedTextureMap importedTextures_;
    std::unique_ptr<Texture> blackTexture_ = std::make_unique<Texture>(Image({1, 1}));
    int shaderRevision_ = 0;
    int createdObjectCount_ = 0;
};

}  // namespace bloomlab::gl
