#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "renderer/export/graph_export.h"
#include "renderer/export/targets/targets.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

constexpr const char* loveTargetName = "love";

/// On OpenGL ES, LOVE 11 has no rgba32f canvases whatever the driver supports, and rg11b10f only on iOS.
StringList describeLoveRequirements(const PresetRequirements& requirements) {
    const std::map<GpuFeature, std::string>& features = requirements.gpuFeatures;
    if (features.contains(GpuFeature::Float32Range)) {
        return {
            fmt::format("Requires 32-bit float render targets for the pass {}, so it cannot run on OpenGL ES "
                        "(phones), where LOVE 11 has no rgba32f canvases.",
                        features.at(GpuFeature::Float32Range))};
    }
    static const std::map<GpuFeature, const char*> formatNames = {
        {GpuFeature::Float16Targets, "16-bit float"},
        {GpuFeature::PackedFloatTargets, "rg11b10f or else 16-bit float"},
        {GpuFeature::Float32Targets, "32-bit float or else 16-bit float"}};
    StringList sentences;
    for (const auto& [feature, formatName] : formatNames) {
        if (!features.contains(feature)) continue;
        sentences.push_back(
            fmt::format("Requires {} render targets for the pass {} (in OpenGL ES: EXT_color_buffer_half_float).",
                        formatName, features.at(feature)));
    }
    return sentences;
}

/// LOVE defines `main` and the fragment output, and its love_PixelCoord accounts for the target's y orientation.
std::string generateLoveShader(const ExportedProgram& program) {
    const GlslEmbedding embedding = {.entryPointName = "runPass", .fragCoordName = "love_PixelCoord"};
    return renderTemplate("export/love/shader.glsl", {{"vertexStage", program.vertexStage->generateGlsl(embedding)},
                                                      {"fragmentStage", program.mainStage.generateGlsl(embedding)}});
}

ExportResult generateLoveExport(const ExportRequest& request, Json templateContext) {
    const std::string moduleName = templateContext["snakeCaseName"];
    const auto serializeProgram = [&](const ExportedProgram& program, FileSet& shaderFiles) {
        const std::string path = fmt::format("{}_shaders/{}.glsl", moduleName, program.name);
        shaderFiles[path] = generateLoveShader(program);
        return Json{{"file", path}};
    };
    FileSet files = exportGraph(request,
                                {.targetName = loveTargetName,
                                 .language = LiteralLanguage::Lua,
                                 .shaderOptions = {TextureOrigin::TopLeft},
                                 .serializeProgram = serializeProgram},
                                templateContext);
    files.insert({{moduleName + ".lua", renderTemplate("export/love/bloom.lua", templateContext)},
                  {"main.lua", renderTemplate("export/love/main.lua", templateContext)},
                  {"README.md", renderTemplate("export/love/README.md", templateContext)}});
    return {files};
}

}  // namespace

ExportTarget createLoveTarget() {
    return {.name = loveTargetName,
            .description = "A Lua module for LOVE 11, with its shaders and a demo.",
            .kind = ExportKind::Exact,
            .capabilities = getShaderCapabilities(),
            .generateFiles = generateLoveExport,
            .describeRequirements = describeLoveRequirements};
}

}  // namespace bloomlab
