#include "app/workbench/document_manager.h"

#include <fmt/format.h>

#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"
#include "renderer/image/cube_lut.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

namespace {

constexpr std::size_t maxRetainedTextureCount = 8;

gl::ImportedTextureMap loadPresetTextures(const gl::RenderDevice& device, const Preset& preset) {
    return device.getTextureCache().loadTextures(buildRenderGraph(preset), gl::LoadFailurePolicy::Throw);
}

/// Compares file contents instead of the file version, so the result is independent of the file watcher's polling.
bool hasChangedOnDisk(const DocumentSource& documentSource, const FilePath& path) try {
    std::error_code errorCode;
    return exists(path, errorCode) && loadPreset(path) != documentSource.savedPreset;
} catch (const Error&) {
    return true;
}

}  // namespace

DocumentManager::DocumentManager(JobScheduler& jobScheduler, DialogQueue& dialogs, NotificationQueue& notifications,
                                 Preferences& preferences, const FilePath& configurationDirectory)
    : jobScheduler_(jobScheduler),
      dialogs_(dialogs),
      notifications_(notifications),
      preferences_(preferences),
      autosaveManager_(configurationDirectory, slots_, [this](const AutosaveManager::FileTask& task) {
          jobScheduler_.submitCpuJob(
              {JobQueueId::Save, "", [task](CpuJobContext& /*job*/) { task(); }, notifications_.createErrorReporter()});
      }) {}

void DocumentManager::retainTextures(const gl::ImportedTextureMap& textures) {
    for (const auto& [textureId, texture] : textures) {
        std::erase(retainedTextures_, texture);
        retainedTextures_.push_back(texture);
        if (retainedTextures_.size() > maxRetainedTextureCount) retainedTextures_.pop_front();
    }
}

void DocumentManager::loadPresetAsync(const FilePath& path, const std::function<void(const DocumentSource&)>& onSuccess,
                                      const FailureCallback& onFailure) {
    const auto jobFunction = [this, path, onSuccess](JobContext& job) {
        const DocumentSource documentSource = DocumentSource::loadFromFile(path);
        job.postToMainThread(
            [this, onSuccess, documentSource, textures = loadPresetTextures(job.device, documentSource.savedPreset)] {
                retainTextures(textures);
                onSuccess(documentSource);
            });
    };
    jobScheduler_.submitJob({JobQueueId::FileLoad, "Opening " + path.filename().string(), jobFunction, onFailure});
}

void DocumentManager::loadTexturesAsync(const Preset& preset, const std::function<void()>& onSuccess,
                                        const FailureCallback& onFailure) {
    const auto jobFunction = [this, preset, onSuccess](JobContext& job) {
        job.postToMainThread([this, onSuccess, textures = loadPresetTextures(job.device, preset)] {
            retainTextures(textures);
            onSuccess();
        });
    };
    jobScheduler_.submitJob({JobQueueId::FileLoad, "Loading preset textures", jobFunction, onFailure});
}

void DocumentManager::confirmUnsavedEdits(Document& document, const std::function<void()>& onConfirmed) {
    if (!document.isModified()) return onConfirmed();
    const std::string slotName = ComparisonSlots::getSlotName(static_cast<int>(&document - slots_.documents.data()));
    dialogs_.showDialog(ConfirmationDialog{
        fmt::format("Save the changes to {} in slot {}?", document.getName(), slotName),
        {{"Save", [this, &document, onConfirmed] { saveDocument(document, onConfirmed); }}, {"Discard", onConfirmed}},
        true});
}

void DocumentManager::openBuiltInPreset(const std::string& name) {
    confirmUnsavedEdits(slots_.getActiveDocument(), [this, name] {
        slots_.getActiveDocument().openSource(DocumentSource::createFromBuiltIn(name));
        notifications_.dismissNotification();
    });
}

void DocumentManager::copyToOtherSlot() {
    confirmUnsavedEdits(slots_.getInactiveDocument(), [this] {
        const Document& activeDocument = slots_.getActiveDocument();
        // `path` stays unset, so saving the copy cannot overwrite the original without confirmation.
        slots_.getInactiveDocument().openSource({.name = FilePath(activeDocument.getName()).stem().string() + " copy",
                                                 .savedPreset = activeDocument.getSource().savedPreset},
                                                activeDocument.getPreset());
        notifications_.showTransient(fmt::format("Copied {} to {}", ComparisonSlots::getSlotName(slots_.activeIndex),
                                                 ComparisonSlots::getSlotName(1 - slots_.activeIndex)));
    });
}

void DocumentManager::assignFileSetting(const Setting& setting, const FilePath& path,
                                        const FailureCallback& onFailure) {
    Document& document = slots_.getActiveDocument();
    Preset preset = document.getPreset();
    if (isEngineMethod(preset))
        return onFailure(fmt::format("{} has no effect with an engine bloom method, so {} was not opened", setting.key,
                                     path.filename().string()));
    try {
        setValueFromText(preset, setting, path.string());
    } catch (const std::exception& error) {
        return onFailure(error.what());
    }
    const auto applySetting = [this, &document, &setting, value = setting.accessor.getValue(preset)] {
        document.applyEdit([&](Preset& editedPreset) { setting.accessor.setValue(editedPreset, value); });
        notifications_.dismissNotification();
    };
    loadTexturesAsync(preset, applySetting, onFailure);
}

void DocumentManager::showSettingFileDialog(const Setting& setting) {
    const bool isLut = std::get<FileType>(setting.type) == FileType::CubeLut;
    const auto assignFile = [this, &setting](const FilePath& path) {
        assignFileSetting(setting, path, notifications_.createErrorReporter());
    };
    dialogs_.showDialog(FileDialogRequest{.title = "Select a file for " + setting.key,
                                          .extensions = isLut ? StringList{lutExtension} : getImageExtensions(),
                                          .onSelected = assignFile});
}

void DocumentManager::saveDocumentToPath(Document& document, const FilePath& path,
                                         const std::function<void()>& onSuccess) {
    const auto writeDocument = [this, &document, path, onSuccess] {
        document.saveToFile(path);
        preferences_.addRecentFile(path);
        notifications_.showTransient("Saved " + path.string());
        if (onSuccess) onSuccess();
    };
    if (!hasJsonComments(path)) return writeDocument();
    dialogs_.showDialog(
        ConfirmationDialog{path.filename().string() + " has comments, which saving will remove.",
                           {{"Save without comments", writeDocument},
                            {"Save as...", [this, &document, onSuccess] { showSaveAsDialog(document, onSuccess); }}}});
}

void DocumentManager::saveDocument(Document& document, const std::function<void()>& onSuccess) {
    if (!document.getPath()) return showSaveAsDialog(document, onSuccess);
    const FilePath path = *document.getPath();
    const auto writeDocument = [this, &document, path, onSuccess] { saveDocumentToPath(document, path, onSuccess); };
    if (hasChangedOnDisk(document.getSource(), path)) {
        dialogs_.showDialog(
            ConfirmationDialog{document.getName() + " has changed on disk. Replace it?", {{"Replace", writeDocument}}});
    } else {
        notifications_.runAndReportErrors(writeDocument);
    }
}

void DocumentManager::showSaveAsDialog(Document& document, const std::function<void()>& onSuccess) {
    dialogs_.showDialog(FileDialogRequest{
        .title = "Save preset",
        .isSaveDialog = true,
        .extensions = {presetExtension},
        .defaultFileName = document.getPath() ? document.getName() : document.getName() + presetExtension,
        .onSelected = [this, &document, onSuccess](const FilePath& path) {
            saveDocumentToPath(document, path, onSuccess);
        }});
}

void DocumentManager::showRecoveryDialog() {
    const std::optional<AutosaveFile> orphanedFile = autosaveManager_.findOrphanedAutosave();
    if (!orphanedFile) return;
    const auto recoverEdits = [this, file = *orphanedFile] {
        const StringList clearedKeys = autosaveManager_.recoverEdits(file);
        if (clearedKeys.empty()) return;
        notifications_.showError(fmt::format(
            "Recovered the edits, and cleared the settings whose files are missing: {}", fmt::join(clearedKeys, ", ")));
    };
    dialogs_.showDialog(ConfirmationDialog{
        fmt::format("bloomlab exited with unsaved edits to {}. Cancel keeps them until the next launch.",
                    orphanedFile->formatPresetNames()),
        {{"Recover", recoverEdits}, {"Discard", [file = *orphanedFile] { file.removeFiles(); }}},
        true});
}

void DocumentManager::closeDocuments(const std::function<void()>& onClosed) {
    confirmUnsavedEdits(slots_.getActiveDocument(), [this, onClosed] {
        confirmUnsavedEdits(slots_.getInactiveDocument(), [this, onClosed] {
            autosaveManager_.stopAutosave();
            onClosed();
        });
    });
}

}  // namespace bloomlab
