#pragma once

#include "presets/common/progress.h"
#include "presets/settings/setting_value.h"
#include "renderer/export/capabilities.h"
#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

/// File contents by relative path.
using FileSet = std::map<std::string, std::string>;

struct ExportResult {
    FileSet files;
    /// Limitations and manual integration steps. README.md also lists them.
    StringList notes;
    /// Fitted targets only: the preset in the engine's native settings, and the description of its error.
    std::optional<Preset> fittedPreset;
    StringList fitReport;
};

struct ExportRequest {
    /// The preset's display name, which may contain any characters.
    std::string name;
    Preset preset;
    /// Called only by targets that render.
    std::function<PostProcessor&()> getPostProcessor;
    Progress& progress;
    /// Fitted targets only: the game's resolution, and an optional loader of the user's scene image at that size.
    Size size = fullHd;
    std::function<gl::Texture()> createSceneTexture;
    /// The contents of the engine file to update with the settings, or empty if there is none.
    std::string existingFileText;
    /// The result of createIdentifier, or empty to derive the identifier from `name`.
    std::string identifier;
    ShaderLibrary shaderLibrary;
};

enum class ExportKind {
    /// Runs the preset's render graph in the game.
    Exact,
    /// Stores a part of the preset's effect in a texture.
    Baked,
    /// Approximates the preset with an engine's own settings.
    Fitted
};

struct ExportTarget {
    std::string name;
    std::string description;
    ExportKind kind = ExportKind::Exact;
    /// A preset whose render graph requires any other capability is rejected.
    TargetCapabilities capabilities;
    /// Generates the target's files, including README.md. `templateContext` has the keys `presetName`, `identifier`,
    /// `snakeCaseName` and `pascalCaseName`.
    std::function<ExportResult(const ExportRequest&, Json templateContext)> generateFiles;
    /// The engine model of a fitted target.
    std::optional<BloomMethod> engineMethod;
    /// Returns what the exported code requires of the GPU and the game, as sentences.
    StringList (*describeRequirements)(const PresetRequirements&) = [](const PresetRequirements& /*requirements*/) {
        return StringList{};
    };
};

const std::vector<ExportTarget>& getExportTargets();

/// Throws an Error with a spelling suggestion if no target has this `name`.
const ExportTarget& findExportTarget(const std::string& name);

/// Generates the target's files, plus the source preset and its images. Throws an Error that lists any unsupported
/// settings.
ExportResult generateExport(const ExportTarget& target, const ExportRequest& request);

}  // namespace bloomlab
