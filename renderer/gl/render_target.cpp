#include "renderer/gl/render_target.h"

#include <cassert>

namespace bloomlab::gl {

RenderTarget::RenderTarget(Size size, PixelFormat format, MipmapMode mipmapMode)
    : texture_(size, format, mipmapMode), framebuffer_(texture_.bindNewReadFramebuffer()) {}

RenderTarget::~RenderTarget() { assert(std::this_thread::get_id() == ownerThread_); }

GLuint RenderTarget::getFramebufferId() const {
    assert(std::this_thread::get_id() == ownerThread_);
    return framebuffer_.getId();
}

void RenderTarget::bindFramebuffer() const {
    glBindFramebuffer(GL_FRAMEBUFFER, getFramebufferId());
    glViewport(0, 0, texture_.getSize().width, texture_.getSize().height);
}

void RenderTarget::generateMipmaps() const {
    glBindTexture(GL_TEXTURE_2D, texture_.getId());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

const RenderTarget& getOrCreateRenderTarget(std::optional<RenderTarget>& cachedTarget, Size size, PixelFormat format,
                                            MipmapMode mipmapMode) {
    if (!cachedTarget || cachedTarget->getTexture().getSize() != size ||
        cachedTarget->getTexture().getFormat() != format)
        cachedTarget.emplace(size, format, mipmapMode);
    return *cachedTarget;
}

}  // namespace bloomlab::gl
