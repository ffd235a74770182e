#pragma once

#include <glm/vec2.hpp>

#include "renderer/gl/render_target.h"

namespace bloomlab::gl {

/// A rectangle in pixels. `origin` is its bottom-left corner, relative to that of the framebuffer.
struct PixelRegion {
    glm::ivec2 origin;
    Size size;
};

struct ColorDepthSnapshot {
    Texture color;
    Handle depth;
};

/// A framebuffer with color and depth attachments, optionally multisampled.
class SceneRenderTarget {
public:
    /// Clears the target and enables the depth test. Throws an Error if `sampleCount` exceeds the GPU's limit.
    void beginRendering(Size size, PixelFormat format = PixelFormat::Rgba16f, int sampleCount = 1);
    /// Disables the depth test. The returned texture is valid until the next call.
    const Texture& resolveColor();
    /// As `resolveColor`, with mip levels for trilinear filtering.
    const Texture& resolveMipmappedColor();

    /// Copies the color and depth of `region`. Ends rendering, like `resolveColor`.
    ColorDepthSnapshot captureSnapshot(const PixelRegion& region) const;
    /// Returns the depth at `pixel` in [0, 1], where 1 is the clear value. Ends rendering, like `resolveColor`.
    float readDepth(glm::ivec2 pixel) const;

private:
    void blitRegion(const PixelRegion& region, const RenderTarget& destination, GLbitfield bufferMask) const;

    Handle framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
    Handle colorBuffer_{glGenRenderbuffers, glDeleteRenderbuffers};
    Handle depthBuffer_{glGenRenderbuffers, glDeleteRenderbuffers};
    Size size_;
    PixelFormat format_ = PixelFormat::Rgba16f;
    int sampleCount_ = 1;
    std::optional<RenderTarget> resolveTarget_;
};

}  // namespace bloomlab::gl
