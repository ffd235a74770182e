#include "renderer/gl/device.h"

#include <glad/gl.h>

#include <algorithm>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"

namespace bloomlab::gl {

bool hasDebugLabels() { return GLAD_GL_KHR_debug != 0; }

void setDebugLabel(unsigned objectType, unsigned objectId, const std::string& name) {
    constexpr std::size_t maxLabelLength = 255;
    if (hasDebugLabels())
        glObjectLabel(objectType, objectId, static_cast<GLsizei>(std::min(name.size(), maxLabelLength)), name.data());
}

std::string getRendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool hasComputeShaders() { return GLAD_GL_VERSION_4_3 != 0; }

bool isSoftwareRenderer() {
    const std::string name = convertToLowerCase(getRendererName());
    return std::ranges::any_of(
        StringList{"llvmpipe", "softpipe", "swiftshader", "basic render"},
        [&](const std::string& softwareRendererName) { return name.contains(softwareRendererName); });
}

int getMaxSampleCount() {
    GLint sampleCount = 1;
    glGetIntegerv(GL_MAX_SAMPLES, &sampleCount);
    return sampleCount;
}

float getMaxAnisotropy() {
    GLfloat anisotropyLimit = 1;
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0) glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropyLimit);
    return anisotropyLimit;
}

Backend selectBackend(std::optional<Backend> requestedBackend) {
    if (requestedBackend == Backend::Compute && !hasComputeShaders()) {
        throw Error("the compute backend requires OpenGL 4.3, which {} does not support", getRendererName());
    }
    return requestedBackend.value_or(hasComputeShaders() && !isSoftwareRenderer() ? Backend::Compute
                                                                                  : Backend::Fragment);
}

std::string getBackendName(Backend backend) { return backend == Backend::Compute ? "compute" : "fragment"; }

void checkAllocation(Size size, const std::function<void()>& allocate) {
    // Drivers commit memory lazily, so a draw can run out of it. Its output is then undefined, and must not be used.
    for (GLenum pendingError = glGetError(); pendingError != GL_NO_ERROR; pendingError = glGetError()) {
        if (pendingError == GL_OUT_OF_MEMORY) throw Error("out of GPU memory while rendering");
    }
    allocate();
    const GLenum errorCode = glGetError();
    if (errorCode == GL_NO_ERROR) return;
    GLint maxTextureSize = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxTextureSize);
    if (std::max(size.width, size.height) > maxTextureSize) {
        throw Error("texture size {} exceeds this GPU's limit of {} pixels per side", formatSize(size), maxTextureSize);
    }
    if (errorCode == GL_OUT_OF_MEMORY) throw Error("out of GPU memory while allocating a {} texture", formatSize(size));
    throw Error("OpenGL reported error {:#x} for a {} texture", errorCode, formatSize(size));
}

void checkFramebuffer(unsigned target, Size size) {
    const GLenum status = glCheckFramebufferStatus(target);
    if (status == GL_FRAMEBUFFER_COMPLETE) return;
    // Mesa reports no error for a failed texture allocation, only an incomplete framebuffer.
    throw Error("out of GPU memory while allocating a {} texture (framebuffer status {:#x})", formatSize(size), status);
}

}  // namespace bloomlab::gl
