#include <nlohmann/json.hpp>

#include "renderer/export/graph_export.h"
#include "renderer/export/targets/targets.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

constexpr const char* threeJsTargetName = "threejs-pass";

ExportResult generateThreeJsExport(const ExportRequest& request, Json templateContext) {
    FileSet files = exportGraph(request,
                                {.targetName = threeJsTargetName,
                                 .outputMode = OutputMode::Premultiplied,
                                 .serializeProgram = serializeGlslLines},
                                templateContext);
    const std::string moduleName = templateContext["pascalCaseName"].get<std::string>() + "Pass";
    files.insert({{moduleName + ".js", renderTemplate("export/threejs/pass.js", templateContext)},
                  {moduleName + ".d.ts", renderTemplate("export/threejs/pass.d.ts", templateContext)},
                  {"index.html", renderTemplate("export/threejs/index.html", templateContext)},
                  {"README.md", renderTemplate("export/threejs/README.md", templateContext)}});
    return {files};
}

}  // namespace

ExportTarget createThreeJsTarget() {
    return {.name = threeJsTargetName,
            .description = "A pass for three.js's EffectComposer or setEffects, with types and a demo page.",
            .kind = ExportKind::Exact,
            .capabilities = getShaderCapabilities(),
            .generateFiles = generateThreeJsExport,
            .describeRequirements = describeGlRequirements};
}

}  // namespace bloomlab
