#include "renderer/gl/program.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "presets/common/error.h"
#include "renderer/gl/device.h"
#include "renderer/shader/shader_source.h"

namespace bloomlab::gl {

namespace {

constexpr int rasterGlslVersion = 330;
constexpr int computeGlslVersion = 430;
constexpr int drawStripPixelCount = 1 << 17;

/// Returns the driver's info log if `statusParameter` (compile or link status) reports a failure.
template <class GetStatus, class GetLog>
std::optional<std::string> getFailureLog(GLuint objectId, GLenum statusParameter, GetStatus getStatus, GetLog getLog) {
    GLint status = GL_FALSE;
    getStatus(objectId, statusParameter, &status);
    if (status == GL_TRUE) return std::nullopt;
    std::array<char, 4096> infoLog{};
    getLog(objectId, infoLog.size(), nullptr, infoLog.data());
    return infoLog.data();
}

}  // namespace

Program::Program(const std::vector<Stage>& stages, ShaderReloader& shaderReloader, DrawMode drawMode)
    : drawMode_(drawMode) {
    const Stage& lastStage = stages.back();
    shaderReloader.buildWithFallback(fmt::format("{} {}", lastStage.files, lastStage.defines),
                                     [&](const ShaderLibrary& library) { compileAndLink(stages, library); });
    setDebugLabel(GL_PROGRAM, program_.getId(), lastStage.files.front());
    queryUniforms();
}

void Program::compileAndLink(const std::vector<Stage>& stages, const ShaderLibrary& library) {
    program_ = Handle(glCreateProgram(), glDeleteProgram);
    for (const Stage& stage : stages) {
        const ShaderSource source(library,
                                  stage.shaderType == GL_COMPUTE_SHADER ? computeGlslVersion : rasterGlslVersion,
                                  stage.defines, stage.files);
        const Handle shader(glCreateShader(stage.shaderType), glDeleteShader);
        const char* sourceText = source.getText().c_str();
        glShaderSource(shader.getId(), 1, &sourceText, nullptr);
        glCompileShader(shader.getId());
        if (const auto infoLog = getFailureLog(shader.getId(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog)) {
            throw Error("failed to compile shader '{}':\n{}", stage.files.front(), source.remapInfoLog(*infoLog));
        }
        glAttachShader(program_.getId(), shader.getId());
    }
    glLinkProgram(program_.getId());
    if (const auto infoLog = getFailureLog(program_.getId(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog)) {
        throw Error("failed to link shader '{}':\n{}", stages.back().files.front(), *infoLog);
    }
}

void Program::queryUniforms() {
    bindProgram();
    GLint uniformCount = 0;
    glGetProgramiv(program_.getId(), GL_ACTIVE_UNIFORMS, &uniformCount);
    GLint nextTextureUnit = 0;
    for (GLint index = 0; index < uniformCount; ++index) {
        std::array<char, 128> nameBuffer{};
        GLint arraySize = 0;
        GLenum type = 0;
        glGetActiveUniform(program_.getId(), index, nameBuffer.size(), nullptr, &arraySize, &type, nameBuffer.data());
        const std::string activeName = nameBuffer.data();
        const std::string name = splitString(activeName, '[').front();
        if (type != GL_SAMPLER_2D) {
            uniformBindings_[name] = {glGetUniformLocation(program_.getId(), activeName.c_str()), type};
            continue;
        }
        for (GLint element = 0; element < arraySize; ++element, ++nextTextureUnit) {
            const std::string samplerName = activeName == name ? name : fmt::format("{}[{}]", name, element);
            uniformBindings_[samplerName] = {glGetUniformLocation(program_.getId(), samplerName.c_str()), type,
                                             nextTextureUnit};
            glUniform1i(uniformBindings_[samplerName].location, nextTextureUnit);
        }
    }
}

Program::UniformBinding Program::findUniform(const std::string& name) const {
    const auto match = uniformBindings_.find(name);
    return match == uniformBindings_.end() ? UniformBinding{} : match->second;
}

const Program& Program::bindProgram() const {
    glUseProgram(program_.getId());
    return *this;
}

void Program::setUniform(UniformBinding binding, std::span<const float> values) {
    if (binding.location < 0) return;
    const auto componentCount = static_cast<GLsizei>(values.size());
    const auto getIntegerComponent = [&](std::size_t index) { return static_cast<GLint>(values[index]); };
    switch (binding.type) {
        case GL_FLOAT: return glUniform1fv(binding.location, componentCount, values.data());
        case GL_FLOAT_VEC2: return glUniform2fv(binding.location, componentCount / 2, values.data());
        case GL_FLOAT_VEC3: return glUniform3fv(binding.location, componentCount / 3, values.data());
        case GL_FLOAT_VEC4: return glUniform4fv(binding.location, componentCount / 4, values.data());
        case GL_FLOAT_MAT4: return glUniformMatrix4fv(binding.location, componentCount / 16, GL_FALSE, values.data());
        case GL_BOOL:
        case GL_INT: return glUniform1i(binding.location, getIntegerComponent(0));
        case GL_INT_VEC2: return glUniform2i(binding.location, getIntegerComponent(0), getIntegerComponent(1));
        default: throw Error("shader uniform type {:#x} is unsupported", binding.type);
    }
}

void Program::setUniform(UniformBinding binding, const Handle& texture) {
    if (binding.location < 0) return;
    glActiveTexture(GL_TEXTURE0 + binding.textureUnit);
    glBindTexture(GL_TEXTURE_2D, texture.getId());
}

void Program::drawPoints(int pointCount) const {
    glBindVertexArray(emptyVertexArray_.getId());
    glDrawArrays(GL_POINTS, 0, pointCount);
}

void Program::drawFullscreen() const {
    if (drawMode_ == DrawMode::Whole) return drawTriangles(1);
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    const auto [left, bottom, width, height] = viewport;
    // `stripHeight` is a multiple of the rasterizer's 64-pixel tile size.
    const int stripHeight = std::max(drawStripPixelCount / std::max(width, 1) / 64, 1) * 64;
    glEnable(GL_SCISSOR_TEST);
    for (int y = bottom; y < bottom + height; y += stripHeight) {
        glScissor(left, y, width, stripHeight);
        drawTriangles(1);
        glFinish();
    }
    glDisable(GL_SCISSOR_TEST);
}

void Program::drawTriangles(int triangleCount) const {
    glBindVertexArray(emptyVertexArray_.getId());
    glDrawArrays(GL_TRIANGLES, 0, 3 * triangleCount);
}

}  // namespace bloomlab::gl
