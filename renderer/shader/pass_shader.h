#pragma once

#include "presets/common/string_utils.h"
#include "renderer/graph/compiled_graph.h"

namespace bloomlab {

constexpr const char* fullscreenVertexShader = "common/fullscreen_vertex.glsl";

/// The source files and defines of a pass's program, shared by the preview and all exports.
struct PassShader {
    StringList files;
    /// `vertexFile` is empty for a compute shader.
    std::string vertexFile;
    Defines defines;

    auto operator<=>(const PassShader&) const = default;
};

PassShader createPassShader(const CompiledProgram& program);

}  // namespace bloomlab
