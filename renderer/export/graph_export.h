#pragma once

#include "renderer/export/cross_compiler.h"
#include "renderer/export/export.h"
#include "renderer/export/literal.h"

// Prints a compiled render graph as data for a runtime. assets/templates/export/shaders/README.md documents the format.
namespace bloomlab {

/// The suffix of the file that a runtime's `loadGraph` function accepts.
constexpr const char* graphFileSuffix = ".graph.json";

/// Selects how the final fragment pass writes to the game's render target.
enum class OutputMode {
    /// Writes the same values as the preview.
    Direct,
    /// Uses the `isTargetSrgb` uniform of shaders/common/export_output.glsl, which the runtime sets.
    Opaque,
    /// Like `Opaque`, but writes an alpha that covers the scene and its bloom.
    Premultiplied
};

struct ExportedProgram {
    /// Unique within the export, and valid as a file name.
    std::string name;
    PassShader shader;
    CrossCompiledShader mainStage;
    /// Empty for a compute program.
    std::optional<CrossCompiledShader> vertexStage;
};

struct GraphExportOptions {
    /// Recorded in the data, so that a runtime can reject the graph of another target.
    std::string targetName;
    /// The name of the data file. The default is the snake-case name with `graphFileSuffix`.
    std::optional<std::string> fileName;
    /// The language of the template key `graphLiteral`.
    LiteralLanguage language = LiteralLanguage::JavaScript;
    ShaderTargetOptions shaderOptions;
    OutputMode outputMode = OutputMode::Opaque;
    /// Adds the key `compute`, with the textures, passes and formulas of the compute backend.
    bool hasComputeBackend = false;
    /// Returns a program's element of `programs`, and adds the files that it names.
    std::function<Json(const ExportedProgram&, FileSet&)> serializeProgram;
};

/// A `serializeProgram` function that embeds each stage as an array of GLSL lines.
Json serializeGlslLines(const ExportedProgram& program, FileSet& files);

/// Returns the data file of the preset, with its texture files and shader files. Adds the keys `graphFile`,
/// `graphLiteral`, `textureFiles`, `hasTextureFiles`, `hasHdrOutput` and `defaults` to `templateContext`.
FileSet exportGraph(const ExportRequest& request, const GraphExportOptions& options, Json& templateContext);

}  // namespace bloomlab
