#include "renderer/gl/texture.h"

#include <glm/vec4.hpp>

#include <algorithm>
#include <functional>

#include "renderer/gl/device.h"

namespace bloomlab::gl {

namespace {

constexpr int transferStripPixelCount = 1 << 18;

/// Reads RGBA, which drivers copy without conversion, in strips, which avoids a full-size staging copy.
template <class Pixel, class Rgba>
PixelBuffer<Pixel> downloadPixels(const Texture& texture, glm::ivec2 origin, Size size, GLenum componentType) {
    const Handle readFramebuffer = texture.bindNewReadFramebuffer();
    PixelBuffer<Pixel> result(size);
    const int stripHeight = std::clamp(transferStripPixelCount / size.width, 1, size.height);
    PixelBuffer<Rgba> strip({size.width, stripHeight});
    for (int firstRow = 0; firstRow < size.height; firstRow += stripHeight) {
        const int rowCount = std::min(stripHeight, size.height - firstRow);
        checkAllocation(texture.getSize(), [&] {
            glReadPixels(origin.x, texture.getSize().height - origin.y - firstRow - rowCount, size.width, rowCount,
                         GL_RGBA, componentType, strip.pixels.data());
        });
        for (int y = 0; y < rowCount; ++y)
            std::ranges::copy(strip.getRow(rowCount - 1 - y), result.getRow(firstRow + y).begin());
    }
    return result;
}

/// Uploads `image` to the bound texture.
template <class Rgba, class Pixel, class RgbaConverter>
void uploadPixels(const PixelBuffer<Pixel>& image, GLenum componentType, RgbaConverter convertToRgba) {
    const auto [width, height] = image.size;
    // Uploads in strips: per-row uploads are very slow on some drivers, and a full copy would double the memory.
    const int stripHeight = std::clamp(transferStripPixelCount / width, 1, height);
    PixelBuffer<Rgba> strip({width, stripHeight});
    for (int firstRow = 0; firstRow < height; firstRow += stripHeight) {
        const int rowCount = std::min(stripHeight, height - firstRow);
        for (int y = 0; y < rowCount; ++y) {
            std::ranges::transform(image.getRow(height - 1 - firstRow - y), strip.getRow(y).begin(), convertToRgba);
        }
        checkAllocation(image.size, [&] {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width, rowCount, GL_RGBA, componentType,
                            strip.pixels.data());
        });
    }
}

}  // namespace

Texture::Texture(Size size, PixelFormat format, MipmapMode mipmapMode) : size_(size), format_(format) {
    glBindTexture(GL_TEXTURE_2D, getId());
    const GLenum internalFormat = getFormatInfo(format).glInternalFormat;
    checkAllocation(size, [&] {
        // glTexStorage2D is preferred because Mesa blocks other contexts for the duration of glTexImage2D.
        if (GLAD_GL_VERSION_4_2 != 0 && mipmapMode == MipmapMode::None) {
            glTexStorage2D(GL_TEXTURE_2D, 1, internalFormat, size.width, size.height);
        } else {
            glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(internalFormat), size.width, size.height, 0, GL_RGBA,
                         GL_FLOAT, nullptr);
        }
    });
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::Texture(const Image& image, PixelFormat format) : Texture(image.size, format) {
    uploadPixels<glm::vec4>(image, GL_FLOAT, [](glm::vec3 radiance) { return glm::vec4(radiance, 0); });
}

Texture::Texture(const DisplayImage& image) : Texture(image.size, PixelFormat::Rgba8) {
    uploadPixels<glm::u8vec4>(image, GL_UNSIGNED_BYTE, std::identity{});
}

Handle Texture::bindNewReadFramebuffer() const {
    Handle framebuffer(glGenFramebuffers, glDeleteFramebuffers);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.getId());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, getId(), 0);
    checkFramebuffer(GL_READ_FRAMEBUFFER, size_);
    return framebuffer;
}

Texture Texture::createCopy() const {
    Texture result(size_, format_);
    result.copyFromTexture(*this, {0, 0});
    return result;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes the texels, so a const texture must reject it.
void Texture::copyFromTexture(const Texture& source, glm::ivec2 origin) {
    const Handle readFramebuffer = source.bindNewReadFramebuffer();
    glBindTexture(GL_TEXTURE_2D, getId());
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, origin.x, origin.y, 0, 0, source.size_.width, source.size_.height);
}

Image Texture::readPixels(glm::ivec2 origin, Size size) const {
    return downloadPixels<glm::vec3, glm::vec4>(*this, origin, size, GL_FLOAT);
}

DisplayImage Texture::readEncodedPixels() const {
    return downloadPixels<glm::u8vec4, glm::u8vec4>(*this, {0, 0}, size_, GL_UNSIGNED_BYTE);
}

}  // namespace bloomlab::gl
