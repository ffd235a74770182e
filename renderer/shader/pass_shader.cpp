#include "renderer/shader/pass_shader.h"

namespace bloomlab {

PassShader createPassShader(const CompiledProgram& program) {
    PassShader shader = {.files = {program.shader}, .defines = program.defines};
    shader.defines["TARGET_FORMAT"] = getFormatInfo(program.targetFormat).glslName;
    shader.defines[std::string("TARGET_IS_") + getFormatInfo(program.targetFormat).glslName] = "";
    if (program.backend == Backend::Compute) {
        shader.defines["TILE_SIZE"] = std::to_string(program.getTileSize());
        if (!program.fusedTileSize) shader.files.emplace_back("common/compute_main.glsl");
    } else {
        shader.files.emplace_back("common/fragment_main.glsl");
        shader.vertexFile = program.vertexShader.empty() ? fullscreenVertexShader : program.vertexShader;
    }
    return shader;
}

}  // namespace bloomlab
