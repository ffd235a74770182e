// Export targets that fit an engine's built-in bloom settings to the preset.
#include <nlohmann/json.hpp>

#include "presets/engines/engine_import.h"
#include "renderer/engines/engine_renderer.h"
#include "renderer/export/targets/targets.h"
#include "renderer/fit/fit_report.h"
#include "renderer/image/codecs.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

/// Returns the engine version and the color grading, which the fit must not change. Version precedence: one that the
/// existing file identifies or `projectSettings` has, then the preset's, then an estimate from the existing file.
ImportResult resolveFitConstraints(BloomMethod method, SettingAssignments projectSettings,
                                   const ExportRequest& request) {
    if (request.preset.bloom.method == method)
        projectSettings.merge(getTaggedValues(request.preset, SettingTag::Version));
    if (request.existingFileText.empty()) return {createEnginePreset(method, projectSettings)};

    const ImportResult existing = importUpdateDestination(request.existingFileText, method, projectSettings);
    Preset initialPreset = createEnginePreset(method, getTaggedValues(existing.preset, SettingTag::Version));
    applyAssignments(initialPreset, getTaggedValues(existing.preset, SettingTag::ColorGrade));
    return {.preset = initialPreset, .unsupportedFeatures = existing.unsupportedFeatures};
}

ExportResult generateFittedExport(BloomMethod method, const SettingAssignments& projectSettings,
                                  const ExportRequest& request, Json templateContext) {
    const Preset& preset = request.preset;
    const ImportResult constraints = resolveFitConstraints(method, projectSettings, request);
    const Preset& initialPreset = constraints.preset;
    ExportResult result;
    if (preset.bloom.method == method &&
        getTaggedValues(preset, SettingTag::Version) == getTaggedValues(initialPreset, SettingTag::Version)) {
        result.fittedPreset = preset;
        result.fitReport = {"The preset uses this engine's model, so it is written unchanged."};
    } else {
        PostProcessor& postProcessor = request.getPostProcessor();
        const FitResult fit =
            fitPreset(postProcessor,
                      request.createSceneTexture ? request.createSceneTexture()
                                                 : renderStandardFitScene(postProcessor.getDevice(), request.size),
                      preset, initialPreset, request.progress);
        result.fittedPreset = fit.preset;
        result.fitReport = describeFit(postProcessor, preset, fit);
        result.files = {{"side-by-side.png", encodePng(createSideBySideImage(fit))},
                        {"difference.png", encodePng(createDifferenceImage(fit))}};
    }
    result.notes = concatenateLists({constraints.unsupportedFeatures, listModelLimitations(*result.fittedPreset)});
    const EngineRenderer& engine = getEngineRenderer(method);
    engine.sanitizeSettings(*result.fittedPreset);
    const EngineExport engineExport =
        engine.exportSettings(*result.fittedPreset, initialPreset, templateContext["snakeCaseName"]);
    result.fitReport.append_range(engineExport.report);
    result.notes.append_range(engineExport.notes);
    templateContext.update({{"engine", getMethodTraits(method).displayName},
                            {"usage", engineExport.usage},
                            {"fitReport", result.fitReport},
                            {"hasComparisonImages", !result.files.empty()}});
    result.files.insert_range(engineExport.files);
    result.files["README.md"] = renderTemplate("export/native/README.md", templateContext);
    return result;
}

ExportTarget createFittedTarget(BloomMethod method, const FittedTargetInfo& info) {
    return {getName(method) + info.nameSuffix,
            "Fitted settings for " + info.description + ".",
            ExportKind::Fitted,
            getAllCapabilities(),
            [=](const ExportRequest& request, Json templateContext) {
                return generateFittedExport(method, info.projectSettings, request, std::move(templateContext));
            },
            method};
}

}  // namespace

std::vector<ExportTarget> createFittedTargets() {
    std::vector<ExportTarget> targets;
    for (const BloomMethod method : listEngineMethods()) {
        for (const FittedTargetInfo& info : getEngineRenderer(method).listFittedTargets())
            targets.push_back(createFittedTarget(method, info));
    }
    return targets;
}

}  // namespace bloomlab
