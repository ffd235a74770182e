#include "renderer/gl/texture_cache.h"

#include "presets/common/error.h"

namespace bloomlab::gl {

SharedTexture TextureCache::loadTexture(const ImportedTexture& importedTexture, LoadFailurePolicy failurePolicy) {
    const FileVersion fileVersion = getFileVersion(importedTexture.file);
    // `texture` is declared before `lock`, so that no texture is deleted while the mutex is held.
    SharedTexture texture;
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[importedTexture.file][importedTexture.loadFile];
    texture = entry.texture.lock();
    // Storing the version first makes other threads use the cached texture while this one reads the file.
    if (std::exchange(entry.fileVersion, fileVersion) != fileVersion || !texture) {
        lock.unlock();
        const bool isReload = texture != nullptr;
        std::string errorMessage;
        try {
            texture = shareTexture(Texture(importedTexture.loadFile(importedTexture.file)));
        } catch (const Error& error) {
            errorMessage = error.what();
        }
        lock.lock();
        entry = {texture, fileVersion, errorMessage};
        if (isReload && errorMessage.empty()) ++revision_;
    }
    if (!entry.errorMessage.empty() && (!texture || failurePolicy == LoadFailurePolicy::Throw))
        throw Error("{}", entry.errorMessage);
    return texture;
}

ImportedTextureMap TextureCache::loadTextures(const RenderGraph& graph, LoadFailurePolicy failurePolicy) {
    ImportedTextureMap textures;
    for (const auto& [id, importedTexture] : graph.getImportedTextures())
        textures[id] = loadTexture(importedTexture, failurePolicy);
    return textures;
}

}  // namespace bloomlab::gl
