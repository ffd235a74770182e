#include "renderer/export/export.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/platform/gl_window.h"
#include "presets/common/file_io.h"
#include "presets/common/staged_file.h"
#include "presets/engines/engine_import.h"
#include "presets/library.h"
#include "presets/preset_file.h"
#include "renderer/export/export_directory.h"
#include "renderer/image/image_file.h"

namespace bloomlab::cli {

namespace {

void printKeyChanges(const ExportCommand& command, const std::vector<KeyChange>& changes) {
    fmt::print("{}: {} {} {}{}\n", command.engineFilePath, changes.size(), changes.size() == 1 ? "key" : "keys",
               command.isDryRun ? "would change" : "changed", changes.empty() ? "." : ":");
    std::vector<StringList> rows;
    rows.reserve(changes.size());
    for (const auto& [key, oldValue, newValue] : changes)
        rows.push_back({"  " + key, oldValue.value_or("(not set)"), "-> " + newValue});
    printTable(rows);
}

void printFileChanges(const std::string& directory, const DirectoryUpdate& update) {
    const bool isUnchanged = update.writtenFiles.empty() && update.removedFiles.empty();
    fmt::print("{}: {}\n", directory, isUnchanged ? "no file would change." : "these files would change:");
    for (const auto& [name, contents] : update.writtenFiles) fmt::print("  write   {}\n", name);
    for (const std::string& name : update.removedFiles) fmt::print("  remove  {}\n", name);
}

/// Returns the products whose files --into can update, such as "Godot or Unity".
std::string formatUpdatableProducts() {
    StringList productNames;
    for (const EngineFileFormat* format : listEngineFileFormats()) productNames.push_back(format->productName);
    return formatAlternatives(productNames);
}

void validateExportOptions(const ExportCommand& command, const ExportTarget& target) {
    if (command.outputDirectory.empty() && command.engineFilePath.empty())
        throw UsageError("expected -o, or --into for a {} target", formatUpdatableProducts());
    if (target.kind != ExportKind::Fitted && (command.size || !command.inputPath.empty()))
        throw UsageError("--size and --input apply only to fitted targets, and {} is exact at any size", target.name);
    if (command.engineFilePath.empty()) return;
    if (!target.engineMethod || !getEngineDescriptor(*target.engineMethod).getFileFormat())
        throw UsageError("--into requires a {} target, but --target is {}", formatUpdatableProducts(), target.name);
    // Reject an invalid file before the fit starts.
    runWithErrorContext(command.engineFilePath, [&] {
        importUpdateDestination(readSettingsFile(command.engineFilePath), *target.engineMethod);
    });
}

}  // namespace

void runCommand(const ExportCommand& command) {
    const ExportTarget& target =
        *runWithOptionContext("--target", [&] { return &findExportTarget(command.targetName); });
    const Preset preset = command.presetOptions.resolvePreset();
    validateExportOptions(command, target);
    const ExportDirectory directory(command.outputDirectory, target,
                                    {FilePath(command.presetOptions.nameOrPath).stem().string(),
                                     getPresetPath(command.presetOptions.nameOrPath), preset});
    // The OpenGL context is created lazily, because most targets do not need one.
    std::optional<GlWindow> context;
    std::optional<PostProcessor> postProcessor;
    const auto getPostProcessor = [&]() -> PostProcessor& {
        if (!context) context.emplace(GlWindow::Mode::Hidden);
        return postProcessor ? *postProcessor : postProcessor.emplace();
    };
    Progress progress;
    ExportRequest request = {directory.getName(), preset, getPostProcessor, progress, command.size.value_or(fullHd)};
    request.identifier = directory.getIdentifier();
    if (!command.inputPath.empty())
        request.createSceneTexture = [&] {
            return gl::Texture(loadResizedImage(command.inputPath, request.size, command.loadOptions));
        };
    if (!command.engineFilePath.empty()) request.existingFileText = readSettingsFile(command.engineFilePath);
    const ExportResult result = [&] {
        const ProgressBar progressBar(progress);
        return generateExport(target, request);
    }();
    // Both updates are validated before either is written.
    std::optional<DirectoryUpdate> directoryUpdate;
    std::optional<FileUpdate> fileUpdate;
    if (!command.outputDirectory.empty())
        directoryUpdate =
            directory.computeUpdate(result.files, InputFiles({command.inputPath, command.engineFilePath}));
    if (!command.engineFilePath.empty())
        fileUpdate = runWithErrorContext(command.engineFilePath, [&] {
            return updateEngineFile(readSettingsFile(command.engineFilePath), result.fittedPreset.value());
        });
    if (!command.isDryRun) {
        std::optional<StagedFile> engineFile;
        if (fileUpdate && !fileUpdate->changes.empty())
            runWithErrorContext(command.engineFilePath,
                                [&] { engineFile.emplace(command.engineFilePath, fileUpdate->text); });
        if (directoryUpdate) directory.applyUpdate(*directoryUpdate);
        if (engineFile) runWithErrorContext(command.engineFilePath, [&] { engineFile->commitFile(); });
    }
    for (const std::string& message : result.fitReport) fmt::print("{}\n", message);
    if (fileUpdate) printKeyChanges(command, fileUpdate->changes);
    if (directoryUpdate && command.isDryRun) printFileChanges(command.outputDirectory, *directoryUpdate);
    printNotes(concatenateLists({result.notes, directoryUpdate ? directoryUpdate->notes : StringList{}}));
}

}  // namespace bloomlab::cli
