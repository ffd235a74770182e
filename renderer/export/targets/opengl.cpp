#include <nlohmann/json.hpp>

#include "renderer/export/graph_export.h"
#include "renderer/export/targets/targets.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

constexpr const char* openGlTargetName = "opengl";

/// C has no namespaces, so each identifier of the templates starts with a placeholder that keeps them valid C. No
/// `prefix` contains two consecutive underscores.
std::string applyIdentifierPrefix(const std::string& code, const std::string& prefix) {
    return replaceAll(replaceAll(replaceAll(code, "prefix__self", prefix), "prefix__", prefix + "_"), "PREFIX__",
                      convertToUpperCase(prefix) + "_");
}

ExportResult generateOpenGlExport(const ExportRequest& request, Json templateContext) {
    FileSet files = exportGraph(request,
                                {.targetName = openGlTargetName,
                                 .language = LiteralLanguage::C,
                                 .hasComputeBackend = true,
                                 .serializeProgram = serializeGlslLines},
                                templateContext);
    const std::string prefix = templateContext["snakeCaseName"];
    const auto renderCTemplate = [&](const std::string& fileName) {
        return applyIdentifierPrefix(renderTemplate("export/opengl/" + fileName, templateContext), prefix);
    };
    files.insert({{prefix + ".h", renderCTemplate("header.mustache")},
                  {"example.c", renderCTemplate("example.c")},
                  {"README.md", renderCTemplate("README.md")}});
    return {files};
}

}  // namespace

ExportTarget createOpenGlTarget() {
    return {.name = openGlTargetName,
            .description = "One header for C99 and C++ with no dependencies, on OpenGL 3.3 or ES 3.0.",
            .kind = ExportKind::Exact,
            .capabilities = getAllCapabilities(),
            .generateFiles = generateOpenGlExport,
            .describeRequirements = describeGlRequirements};
}

}  // namespace bloomlab
