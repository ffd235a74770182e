#include "renderer/gl/surface_texture.h"

#include <algorithm>
#include <array>

#include "presets/common/enum_table.h"
#include "renderer/gl/device.h"

namespace bloomlab::gl {

SurfaceTexture::SurfaceTexture(const DisplayImage& image) : maxAnisotropy_(getMaxAnisotropy()) {
    glBindTexture(GL_TEXTURE_2D, texture_.getId());
    checkAllocation(image.size, [&] {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.size.width, image.size.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image.pixels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
    });
}

const Handle& SurfaceTexture::applySamplerState(const SamplerState& samplerState, GLint wrapU, GLint wrapV) const {
    constexpr std::array<GLint, 3> minificationFilters = {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST,
                                                          GL_LINEAR_MIPMAP_LINEAR};
    // A dedicated texture unit avoids replacing a texture that is bound for the current program.
    glActiveTexture(GL_TEXTURE15);
    glBindTexture(GL_TEXTURE_2D, texture_.getId());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, getTableRow(minificationFilters, samplerState.filter));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    samplerState.filter == TextureFilter::Nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapU);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapV);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, samplerState.lodBias);
    if (maxAnisotropy_ > 1) {
        const float requestedAnisotropy = samplerState.filter == TextureFilter::Trilinear ? samplerState.anisotropy : 1;
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(requestedAnisotropy, maxAnisotropy_));
    }
    return texture_;
}

}  // namespace bloomlab::gl
