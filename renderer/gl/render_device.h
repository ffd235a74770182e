#pragma once

#include <memory>

#include "renderer/gl/program.h"
#include "renderer/gl/texture_cache.h"
#include "renderer/shader/pass_shader.h"

namespace bloomlab::gl {

/// Creates programs, and owns the shaders and the file textures that a group of shared OpenGL contexts has in common.
/// Copies refer to the same shaders and textures. A new device has only the embedded shaders, and needs no context.
class RenderDevice {
public:
    /// Returns a copy for the calling worker thread. On a software renderer its programs use DrawMode::Strips.
    RenderDevice createWorkerDevice() const;

    ShaderReloader& getShaderReloader() const { return *shaderReloader_; }
    TextureCache& getTextureCache() const { return *textureCache_; }
    /// Increments when a shader or a cached texture file changes, which invalidates rendered images.
    int getFileRevision() const { return shaderReloader_->getRevision() + textureCache_->getRevision(); }

    /// `file` contains both stages, selected by VERTEX_STAGE.
    Program createMeshProgram(const std::string& file, const Defines& defines = {}) const;
    /// As `createMeshProgram`, but VERTEX_STAGE is a geometry shader that expands each point of `drawPoints` into
    /// triangles.
    Program createGeometryProgram(const std::string& file) const;
    /// `file` is the fragment shader of a program for `drawFullscreen`.
    Program createFullscreenProgram(const std::string& file) const;
    Program createPassProgram(const PassShader& shader) const;

private:
    Program createProgram(const std::vector<Program::Stage>& stages) const;

    std::shared_ptr<ShaderReloader> shaderReloader_ = std::make_shared<ShaderReloader>();
    std::shared_ptr<TextureCache> textureCache_ = std::make_shared<TextureCache>();
    DrawMode drawMode_ = DrawMode::Whole;
};

}  // namespace bloomlab::gl
