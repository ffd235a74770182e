#pragma once

#include "renderer/gl/handle.h"
#include "renderer/image/image.h"

namespace bloomlab::gl {

enum class TextureFilter { Nearest, Bilinear, Trilinear };

struct SamplerState {
    TextureFilter filter = TextureFilter::Trilinear;
    /// 1 disables anisotropic filtering. Applies only to the trilinear filter.
    int anisotropy = 1;
    float lodBias = 0;

    bool operator==(const SamplerState&) const = default;
};

/// A mipmapped sRGB texture for a mesh material. Its top row is at v = 0, as in glTF.
class SurfaceTexture {
public:
    explicit SurfaceTexture(const DisplayImage& image);

    /// Sets the texture's filter and wrap parameters, and returns its handle.
    const Handle& applySamplerState(const SamplerState& samplerState, GLint wrapU = GL_REPEAT,
                                    GLint wrapV = GL_REPEAT) const;

private:
    Handle texture_{glGenTextures, glDeleteTextures};
    float maxAnisotropy_;
};

}  // namespace bloomlab::gl
