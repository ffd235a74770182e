#include "renderer/graph/render_graph.h"

namespace bloomlab {

std::vector<TextureId> RenderPass::getInputTextures() const {
    std::vector<TextureId> textures;
    if (blendTarget) textures.push_back(*blendTarget);
    for (const auto& [sampler, input] : inputs) textures.push_back(input);
    return textures;
}

TextureId RenderGraph::addPass(RenderPass pass, TextureDescriptor descriptor) {
    const TextureId texture{entries_.size()};
    descriptor.size = {max(floor(descriptor.size.width), 1), max(floor(descriptor.size.height), 1)};
    pass.uniforms.emplace("targetSize", descriptor.size.getComponents());
    pass.outputs = {texture};
    entries_.push_back({std::move(pass), std::move(descriptor)});
    return texture;
}

TextureId RenderGraph::importTexture(ImportedTexture importedTexture) {
    const TextureId texture = addPass({.condition = 0}, {});
    importedTextures_.emplace(texture, std::move(importedTexture));
    return texture;
}

void RenderGraph::addFusedPass(RenderPass pass, int tileSize) {
    pass.fusedTileSize = tileSize;
    for (const TextureId output : pass.outputs)
        entries_.at(static_cast<std::size_t>(output)).fusedPassIndex = fusedPasses_.size();
    fusedPasses_.push_back(std::move(pass));
}

const RenderPass& RenderGraph::getProducerPass(TextureId texture, bool allowFused) const {
    const Entry& textureEntry = getEntry(texture);
    return allowFused && textureEntry.fusedPassIndex ? fusedPasses_[*textureEntry.fusedPassIndex] : textureEntry.pass;
}

std::optional<TextureId> RenderGraph::findTexture(std::string_view name) const {
    if (name.empty()) return std::nullopt;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (entries_[index].pass.name == name) return TextureId{index};
    }
    return std::nullopt;
}

}  // namespace bloomlab
