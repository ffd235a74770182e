#pragma once

#include <glad/gl.h>

namespace bloomlab::gl {

/// Enables additive blending and disables depth writes for its lifetime.
class ScopedBlendState {
public:
    explicit ScopedBlendState(GLenum destinationFactor = GL_ONE) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, destinationFactor);
        glDepthMask(GL_FALSE);
    }
    ScopedBlendState(const ScopedBlendState&) = delete;
    ~ScopedBlendState() {
        glDepthMask(GL_TRUE);
        glBlendFunc(GL_ONE, GL_ZERO);
        glDisable(GL_BLEND);
    }
};

}  // namespace bloomlab::gl
