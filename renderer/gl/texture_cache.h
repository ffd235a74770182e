#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "presets/common/file_io.h"
#include "renderer/gl/shared_texture.h"
#include "renderer/graph/render_graph.h"

namespace bloomlab::gl {

using ImportedTextureMap = std::map<TextureId, SharedTexture>;

enum class LoadFailurePolicy { Throw, KeepLastValid };

/// Caches the textures that render graphs import from files, for as long as a caller retains them. It is thread-safe,
/// so one thread can preload for another.
class TextureCache {
public:
    /// Reads a file only if its texture is not cached or the file has changed. Errors name the file and the cause.
    ImportedTextureMap loadTextures(const RenderGraph& graph, LoadFailurePolicy failurePolicy);

    /// Increments whenever a cached texture is reloaded from its file.
    int getRevision() const { return revision_; }

private:
    struct Entry {
        SharedTexture::weak_type texture;
        /// The version of the file at the last load attempt.
        FileVersion fileVersion;
        std::string errorMessage;
    };

    SharedTexture loadTexture(const ImportedTexture& importedTexture, LoadFailurePolicy failurePolicy);

    std::mutex mutex_;
    /// Keyed by file, then by loader, because one file may be both a mask and a kernel. Entries are never erased, so
    /// a reference to one stays valid while `mutex_` is unlocked.
    std::map<FilePath, std::map<decltype(ImportedTexture::loadFile), Entry>> entries_;
    std::atomic<int> revision_ = 0;
};

}  // namespace bloomlab::gl
