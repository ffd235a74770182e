#include "renderer/gl/gpu_resource_cache.h"

#include <algorithm>

namespace bloomlab::gl {

const Program& GpuResourceCache::getOrCreateProgram(const CompiledProgram& program) {
    const PassShader shader = createPassShader(program);
    if (const auto match = programs_.find(shader); match != programs_.end()) return match->second;
    ++createdObjectCount_;
    return programs_.emplace(shader, device_.createPassProgram(shader)).first->second;
}

std::vector<const RenderTarget*> GpuResourceCache::acquireRenderTargets(
    const std::vector<ResolvedTextureDescriptor>& descriptors) {
    std::vector<const RenderTarget*> targets(descriptors.size());
    // Unused targets are freed before new ones are allocated, to limit peak memory.
    targets_.remove_if([&](const RenderTarget& cachedTarget) {
        const Texture& texture = cachedTarget.getTexture();
        for (std::size_t i = 0; i < descriptors.size(); ++i) {
            if (targets[i] != nullptr ||
                descriptors[i] != ResolvedTextureDescriptor{texture.getSize(), texture.getFormat()})
                continue;
            targets[i] = &cachedTarget;
            return false;
        }
        return true;
    });
    for (std::size_t i = 0; i < descriptors.size(); ++i) {
        if (targets[i]) continue;
        targets[i] = &targets_.emplace_back(descriptors[i].size, descriptors[i].format);
        ++createdObjectCount_;
    }
    return targets;
}

const ImportedTextureMap& GpuResourceCache::acquireImportedTextures(const RenderGraph& graph) {
    ImportedTextureMap importedTextures =
        device_.getTextureCache().loadTextures(graph, LoadFailurePolicy::KeepLastValid);
    for (const auto& [id, texture] : importedTextures) {
        if (!std::ranges::contains(importedTextures_, texture, &ImportedTextureMap::value_type::second))
            ++createdObjectCount_;
    }
    return importedTextures_ = std::move(importedTextures);
}

void GpuResourceCache::evictStalePrograms() {
    if (const int revision = device_.getShaderReloader().getRevision();
        std::exchange(shaderRevision_, revision) != revision)
        programs_.clear();
}

}  // namespace bloomlab::gl
