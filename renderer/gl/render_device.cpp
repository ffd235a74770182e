#include "renderer/gl/render_device.h"

#include "renderer/gl/device.h"

namespace bloomlab::gl {

namespace {

Defines addVertexStageDefines(Defines defines, const std::string& vertexIndexExpression) {
    defines.insert({{"VERTEX_STAGE", ""}, {"VARYING", "out"}, {"VERTEX_INDEX", vertexIndexExpression}});
    return defines;
}

Defines addFragmentStageDefines(Defines defines) {
    defines["VARYING"] = "in";
    return defines;
}

}  // namespace

RenderDevice RenderDevice::createWorkerDevice() const {
    RenderDevice device = *this;
    if (isSoftwareRenderer()) device.drawMode_ = DrawMode::Strips;
    return device;
}

Program RenderDevice::createMeshProgram(const std::string& file, const Defines& defines) const {
    return createProgram({{GL_VERTEX_SHADER, addVertexStageDefines(defines, "gl_VertexID"), {file}},
                          {GL_FRAGMENT_SHADER, addFragmentStageDefines(defines), {file}}});
}

Program RenderDevice::createGeometryProgram(const std::string& file) const {
    return createProgram({{GL_VERTEX_SHADER, {}, {fullscreenVertexShader}},
                          {GL_GEOMETRY_SHADER, addVertexStageDefines({}, "gl_PrimitiveIDIn"), {file}},
                          {GL_FRAGMENT_SHADER, addFragmentStageDefines({}), {file}}});
}

Program RenderDevice::createFullscreenProgram(const std::string& file) const {
    return createPassProgram({.files = {file}, .vertexFile = fullscreenVertexShader});
}

Program RenderDevice::createPassProgram(const PassShader& shader) const {
    if (shader.vertexFile.empty())
        return createProgram({Program::Stage{GL_COMPUTE_SHADER, shader.defines, shader.files}});
    return createProgram(
        {{GL_VERTEX_SHADER, shader.defines, {shader.vertexFile}}, {GL_FRAGMENT_SHADER, shader.defines, shader.files}});
}

Program RenderDevice::createProgram(const std::vector<Program::Stage>& stages) const {
    return {stages, *shaderReloader_, drawMode_};
}

}  // namespace bloomlab::gl
