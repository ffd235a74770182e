#include "renderer/gl/shared_texture.h"

#include "presets/common/error.h"

namespace bloomlab::gl {

FencedTexture::FencedTexture(Texture texture) : Texture(std::move(texture)) {
    // On NVIDIA, another context could read an upload's last rows as black even after glFinish, unless a readback
    // followed the upload. The fence alone is not known to prevent that.
    readPixels({0, 0}, {1, 1});

    constexpr GLuint64 timeoutNanoseconds = 1'000'000'000;
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    GLenum status = GL_TIMEOUT_EXPIRED;
    while (status == GL_TIMEOUT_EXPIRED)
        status = glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, timeoutNanoseconds);
    glDeleteSync(fence);
    if (status == GL_WAIT_FAILED)
        throw Error("waiting for a {} texture failed with OpenGL error {:#x}", formatSize(getSize()), glGetError());
}

SharedTexture shareTexture(Texture texture) { return std::make_shared<const FencedTexture>(std::move(texture)); }

}  // namespace bloomlab::gl
