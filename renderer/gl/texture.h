#pragma once

#include <glm/vec2.hpp>

#include "presets/pixel_format.h"
#include "renderer/gl/handle.h"
#include "renderer/image/image.h"

namespace bloomlab::gl {

enum class MipmapMode { None, Allowed };

/// A bilinear, edge-clamped texture. Row 0 is the bottom row, as in OpenGL games, so images are flipped on upload and
/// readback. A RenderTarget draws into a texture, and `shareTexture` makes one readable on other threads.
class Texture {
public:
    Texture(Size size, PixelFormat format, MipmapMode mipmapMode = MipmapMode::None);
    /// Sets alpha to 0, which in scene radiance means fully emissive.
    explicit Texture(const Image& image, PixelFormat format = PixelFormat::Rgba32f);
    explicit Texture(const DisplayImage& image);

    const Handle& getHandle() const { return texture_; }
    GLuint getId() const { return texture_.getId(); }
    Size getSize() const { return size_; }
    PixelFormat getFormat() const { return format_; }

    Texture createCopy() const;
    /// `origin` is the destination of the bottom-left texel of `source`.
    void copyFromTexture(const Texture& source, glm::ivec2 origin);

    Image readPixels() const { return readPixels({0, 0}, size_); }
    /// `origin` is the region's top-left texel, relative to the texture's top-left corner.
    Image readPixels(glm::ivec2 origin, Size size) const;
    DisplayImage readEncodedPixels() const;

    /// Returns a new framebuffer with this texture attached, and binds it for reading.
    Handle bindNewReadFramebuffer() const;

private:
    Handle texture_{glGenTextures, glDeleteTextures};
    Size size_;
    PixelFormat format_;
};

}  // namespace bloomlab::gl
