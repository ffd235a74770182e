#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "renderer/export/graph_export.h"
#include "renderer/export/targets/targets.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

constexpr const char* shadersTargetName = "shaders";

Json addStageFiles(FileSet& files, const ShaderLibrary& library, const ExportedProgram& program, ShaderStage stage) {
    const bool isVertex = stage == ShaderStage::Vertex;
    const CrossCompiledShader& compiledShader = isVertex ? *program.vertexStage : program.mainStage;
    const std::string name = program.name + (isVertex ? ".vert" : ".frag");
    const FileSet codeByLanguage = {
        {"glsl", "#version 330 core\n" + CrossCompiledShader(library, program.shader, stage, {}).generateGlsl()},
        {"hlsl", compiledShader.generateHlsl()},
        {"metal", compiledShader.generateMetal()},
        {"spv", compiledShader.generateSpirv()}};
    Json entry;
    for (const auto& [language, text] : codeByLanguage)
        files[entry[language] = fmt::format("{0}/{1}.{0}", language, name)] = text;
    entry["block_bytes"] = compiledShader.getBlockSizeBytes();
    return entry;
}

ExportResult generateShadersExport(const ExportRequest& request, Json templateContext) {
    const auto serializeProgram = [&](const ExportedProgram& program, FileSet& shaderFiles) {
        return Json{{"vertex", addStageFiles(shaderFiles, request.shaderLibrary, program, ShaderStage::Vertex)},
                    {"fragment", addStageFiles(shaderFiles, request.shaderLibrary, program, ShaderStage::Fragment)}};
    };
    FileSet files = exportGraph(request,
                                {.targetName = shadersTargetName,
                                 .fileName = "passes.json",
                                 .shaderOptions = {TextureOrigin::TopLeft, BindingModel::UniformBlock},
                                 .outputMode = OutputMode::Direct,
                                 .serializeProgram = serializeProgram},
                                templateContext);
    files["README.md"] = renderTemplate("export/shaders/README.md", templateContext);
    return {files};
}

}  // namespace

ExportTarget createShadersTarget() {
    return {.name = shadersTargetName,
            .description = "For any other engine: the passes as JSON, with GLSL, HLSL, Metal and SPIR-V.",
            .kind = ExportKind::Exact,
            .capabilities = getAllCapabilities(),
            .generateFiles = generateShadersExport,
            .describeRequirements = describeGlRequirements};
}

}  // namespace bloomlab
