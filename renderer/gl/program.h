#pragma once

#include <glm/gtc/type_ptr.hpp>

#include <map>
#include <span>
#include <string>

#include "presets/common/string_utils.h"
#include "renderer/gl/texture.h"
#include "renderer/graph/render_graph.h"
#include "renderer/shader/shader_reloader.h"

namespace bloomlab::gl {

/// A software renderer serializes the draw calls of all contexts. `Strips` splits a fullscreen draw into scissored
/// strips, so that the UI thread's draws can run between them.
enum class DrawMode { Whole, Strips };

/// A linked shader program, which a RenderDevice creates. Call `bindProgram`, set its uniforms, then draw or dispatch.
class Program {
public:
    struct Stage {
        GLenum shaderType;
        Defines defines;
        StringList files;
    };

    /// The first file of the last stage is the program's debug label.
    Program(const std::vector<Stage>& stages, ShaderReloader& shaderReloader, DrawMode drawMode);

    struct UniformBinding {
        GLint location = -1;
        GLenum type = 0;
        /// Used only by sampler uniforms.
        GLint textureUnit = 0;

        bool operator==(const UniformBinding&) const = default;
    };
    /// Returns a binding with location -1, which `setUniform` ignores, for a uniform that was optimized out.
    UniformBinding findUniform(const std::string& name) const;

    const Program& bindProgram() const;
    /// `values` holds all components of a scalar, vector, matrix or array. They are cast for an integer uniform.
    static void setUniform(UniformBinding binding, std::span<const float> values);
    static void setUniform(UniformBinding binding, const Handle& texture);

    void setUniform(const std::string& name, const Texture& texture) const { setUniform(name, texture.getHandle()); }
    void setUniform(const std::string& name, const Handle& texture) const { setUniform(findUniform(name), texture); }
    void setUniform(const std::string& name, float value) const { setUniform(findUniform(name), {&value, 1}); }
    template <class GlmType>
        requires requires { typename GlmType::length_type; }
    void setUniform(const std::string& name, const GlmType& value) const {
        setUniform(findUniform(name), {glm::value_ptr(value), sizeof(value) / sizeof(float)});
    }
    void setUniform(const std::string& name, const std::vector<glm::vec4>& values) const {
        setUniform(findUniform(name), {glm::value_ptr(values.front()), 4 * values.size()});
    }

    /// These draws use no vertex buffers: the shader derives the vertices from gl_VertexID.
    void drawPoints(int pointCount) const;
    void drawTriangles(int triangleCount) const;
    void drawQuads(int quadCount) const { drawTriangles(2 * quadCount); }
    void drawFullscreen() const;

private:
    void compileAndLink(const std::vector<Stage>& stages, const ShaderLibrary& library);
    void queryUniforms();

    Handle program_{0, glDeleteProgram};
    Handle emptyVertexArray_{glGenVertexArrays, glDeleteVertexArrays};
    std::map<std::string, UniformBinding> uniformBindings_;
    DrawMode drawMode_;
};

}  // namespace bloomlab::gl
