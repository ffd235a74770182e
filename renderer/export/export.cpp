#include "renderer/export/export.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "presets/common/file_io.h"
#include "presets/engines/engine_registry.h"
#include "presets/preset_file.h"
#include "renderer/export/export_name.h"
#include "renderer/export/targets/targets.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

Json createTemplateContext(const ExportRequest& request) {
    const std::string identifier = request.identifier.empty() ? createIdentifier(request.name) : request.identifier;
    StringList words = splitString(identifier, ' ');
    Json context = {{"presetName", request.name}, {"identifier", identifier}};
    if (words.back() != "bloom") words.emplace_back("bloom");
    context["snakeCaseName"] = fmt::format("{}", fmt::join(words, "_"));
    for (std::string& word : words) word = capitalizeString(word);
    context["pascalCaseName"] = fmt::format("{}", fmt::join(words, ""));
    return context;
}

/// Adds preset.json and copies of the files that `preset` references, so that the export is relocatable.
void addPresetFiles(FileSet& files, Preset preset) {
    const FilePath baseDirectory = std::filesystem::current_path();
    for (const Setting& setting : getSettings()) {
        if (!std::holds_alternative<FileType>(setting.type)) continue;
        const auto sourcePath = std::get<FilePath>(setting.accessor.getValue(preset));
        if (sourcePath.empty()) continue;
        const std::string extension = fmt::format("{}", fmt::join(splitIdentifierWords(getExtension(sourcePath)), ""));
        const std::string copyPath = fmt::format("source/{}.{}", setting.key, extension);
        files[copyPath] =
            runWithErrorContext(sourcePath.string(), [&] { return readFile(sourcePath, 1024 * mebibyte); });
        setting.accessor.setValue(preset, baseDirectory / copyPath);
    }
    files["preset.json"] = formatPreset(preset, baseDirectory);
}

}  // namespace

const std::vector<ExportTarget>& getExportTargets() {
    static const std::vector<ExportTarget> targets = [] {
        std::vector<ExportTarget> result = {createOpenGlTarget(),  createThreeJsTarget(), createLoveTarget(),
                                            createShadersTarget(), createKernelTarget(),  createLutTarget()};
        result.append_range(createFittedTargets());
        return result;
    }();
    return targets;
}

const ExportTarget& findExportTarget(const std::string& name) {
    StringList targetNames;
    for (const ExportTarget& target : getExportTargets()) {
        if (target.name == convertToLowerCase(name)) return target;
        targetNames.push_back(target.name);
    }
    throw Error("unknown export target '{}'; {}", name, formatSuggestion(name, targetNames));
}

ExportResult generateExport(const ExportTarget& target, const ExportRequest& request) {
    const PresetRequirements requirements = findRequirements(request.preset);
    if (const StringList unsupportedFeatures = findUnsupportedFeatures(requirements, target.capabilities);
        !unsupportedFeatures.empty()) {
        throw Error("the {} target cannot express {}", target.name, fmt::join(unsupportedFeatures, "; or "));
    }
    ExportResult result = target.generateFiles(request, createTemplateContext(request));
    result.notes = concatenateLists({target.describeRequirements(requirements), result.notes});
    if (target.kind != ExportKind::Fitted && isEngineMethod(request.preset)) {
        result.notes.append_range(listModelLimitations(request.preset));
        if (target.kind == ExportKind::Exact)
            result.notes.emplace_back(
                "With an engine model, the controls map to that engine's parameters, and tint has no effect.");
    }
    result.files["README.md"] += renderTemplate("export/footer.md", {{"notes", result.notes}, {"target", target.name}});
    addPresetFiles(result.files, request.preset);
    return result;
}

}  // namespace bloomlab
