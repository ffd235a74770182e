#pragma once

#include <optional>
#include <thread>

#include "renderer/gl/texture.h"

namespace bloomlab::gl {

/// A texture and the framebuffer that draws into it. Contexts do not share framebuffers, so a render target stays on
/// the thread that created it: it cannot be copied or moved into a job, and using it elsewhere fails an assertion.
class RenderTarget {
public:
    RenderTarget(Size size, PixelFormat format, MipmapMode mipmapMode = MipmapMode::None);
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    ~RenderTarget();

    const Texture& getTexture() const { return texture_; }
    /// Transfers the texture to the caller, who may share it.
    Texture releaseTexture() && { return std::move(texture_); }

    GLuint getFramebufferId() const;
    /// Also sets the viewport to the whole texture.
    void bindFramebuffer() const;
    /// Regenerates the mip levels and enables trilinear filtering. Requires MipmapMode::Allowed.
    void generateMipmaps() const;

private:
    Texture texture_;
    Handle framebuffer_;
    std::thread::id ownerThread_ = std::this_thread::get_id();
};

/// Returns `cachedTarget`, recreating it only if it is empty or differs in `size` or `format`.
const RenderTarget& getOrCreateRenderTarget(std::optional<RenderTarget>& cachedTarget, Size size, PixelFormat format,
                                            MipmapMode mipmapMode = MipmapMode::None);

}  // namespace bloomlab::gl
