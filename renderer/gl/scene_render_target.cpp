#include "renderer/gl/scene_render_target.h"

#include "presets/common/error.h"
#include "renderer/gl/device.h"

namespace bloomlab::gl {

void SceneRenderTarget::beginRendering(Size size, PixelFormat format, int sampleCount) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.getId());
    if (size != size_ || format != format_ || sampleCount != sampleCount_) {
        if (sampleCount > getMaxSampleCount())
            throw Error("MSAA sample count {} is unsupported: the maximum on {} is {}", sampleCount, getRendererName(),
                        getMaxSampleCount());
        const auto attachRenderbuffer = [&](const Handle& renderbuffer, GLenum internalFormat, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.getId());
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, sampleCount > 1 ? sampleCount : 0, internalFormat,
                                             size.width, size.height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.getId());
        };
        size_ = {};
        checkAllocation(size, [&] {
            attachRenderbuffer(colorBuffer_, getFormatInfo(format).glInternalFormat, GL_COLOR_ATTACHMENT0);
            attachRenderbuffer(depthBuffer_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        });
        checkFramebuffer(GL_FRAMEBUFFER, size);
        size_ = size;
        format_ = format;
        sampleCount_ = sampleCount;
    }
    glViewport(0, 0, size.width, size.height);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

void SceneRenderTarget::blitRegion(const PixelRegion& region, const RenderTarget& destination,
                                   GLbitfield bufferMask) const {
    glDisable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.getId());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination.getFramebufferId());
    const auto [width, height] = region.size;
    glBlitFramebuffer(region.origin.x, region.origin.y, region.origin.x + width, region.origin.y + height, 0, 0, width,
                      height, bufferMask, GL_NEAREST);
}

const Texture& SceneRenderTarget::resolveColor() {
    blitRegion({{0, 0}, size_}, getOrCreateRenderTarget(resolveTarget_, size_, format_, MipmapMode::Allowed),
               GL_COLOR_BUFFER_BIT);
    return resolveTarget_->getTexture();
}

const Texture& SceneRenderTarget::resolveMipmappedColor() {
    const Texture& texture = resolveColor();
    resolveTarget_->generateMipmaps();
    return texture;
}

ColorDepthSnapshot SceneRenderTarget::captureSnapshot(const PixelRegion& region) const {
    RenderTarget target(region.size, format_);
    Handle depth(glGenTextures, glDeleteTextures);
    glBindTexture(GL_TEXTURE_2D, depth.getId());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, region.size.width, region.size.height, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target.getFramebufferId());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.getId(), 0);
    blitRegion(region, target, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return {std::move(target).releaseTexture(), std::move(depth)};
}

float SceneRenderTarget::readDepth(glm::ivec2 pixel) const {
    const ColorDepthSnapshot pixelSnapshot = captureSnapshot({pixel, {1, 1}});
    float depth = 1;
    glBindTexture(GL_TEXTURE_2D, pixelSnapshot.depth.getId());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    return depth;
}

}  // namespace bloomlab::gl
