#include "app/workbench/file_watcher.h"

#include "presets/common/error.h"
#include "presets/preset_file.h"

namespace bloomlab {

FileWatcher::FileWatcher(DocumentManager& documents, DialogQueue& dialogs, NotificationQueue& notifications,
                         ShaderReloader& shaderReloader, FilePath shaderDirectory)
    : documents_(documents),
      dialogs_(dialogs),
      notifications_(notifications),
      shaderReloader_(shaderReloader),
      shaderDirectory_(std::move(shaderDirectory)) {
    if (!shaderDirectory_.empty() && !pollShaders())
        throw Error("--shaders {}: expected a directory that contains .glsl files", shaderDirectory_.string());
}

bool FileWatcher::pollChanges() {
    for (Document& document : documents_.getSlots().documents) pollPreset(document);
    pollReferencedFiles();
    return !shaderDirectory_.empty() && pollShaders();
}

void FileWatcher::pollPreset(Document& document) {
    if (!document.getPath() || dialogs_.hasOpenDialog()) return;
    const FileVersion fileVersion = getFileVersion(*document.getPath());
    if (fileVersion == document.getSource().fileVersion) return;
    document.setFileVersion(fileVersion);
    documents_.loadPresetAsync(
        *document.getPath(),
        [this, &document](const DocumentSource& reloadedSource) { handlePresetChange(document, reloadedSource); },
        notifications_.createReloadFailureReporter());
}

void FileWatcher::handlePresetChange(Document& document, const DocumentSource& reloadedSource) {
    if (document.getPath() != reloadedSource.path) return;
    if (notifications_.getNotification().type == Notification::Type::Persistent) notifications_.dismissNotification();
    if (reloadedSource.savedPreset == document.getSource().savedPreset) return;
    const auto reloadDocument = [this, &document, reloadedSource] {
        document.reloadSource(reloadedSource);
        notifications_.showTransient("Reloaded " + reloadedSource.name);
    };
    if (!document.isModified() || document.getPreset() == reloadedSource.savedPreset) return reloadDocument();
    // Clearing the file version forces a retry after the open dialog closes.
    if (dialogs_.hasOpenDialog()) return document.setFileVersion({});
    // Only a button click acknowledges the change. After Cancel, saving asks for confirmation again.
    const auto keepEdits = [&document, reloadedSource] { document.setSavedPreset(reloadedSource.savedPreset); };
    dialogs_.showDialog(ConfirmationDialog{reloadedSource.name + " has changed on disk, and you have unsaved edits.",
                                           {{"Keep edits", keepEdits}, {"Reload", reloadDocument}}});
}

void FileWatcher::pollReferencedFiles() {
    FileVersionMap currentVersions;
    for (const Document& document : documents_.getSlots().documents) {
        bool hasChanged = false;
        for (const FilePath& file : listReferencedFiles(document.getPreset())) {
            currentVersions[file] = getFileVersion(file);
            if (referencedFileVersions_.contains(file) && referencedFileVersions_[file] != currentVersions[file])
                hasChanged = true;
        }
        if (!hasChanged) continue;
        documents_.loadTexturesAsync(
            document.getPreset(), [this] { notifications_.showTransient("Reloaded preset textures"); },
            notifications_.createReloadFailureReporter());
    }
    referencedFileVersions_ = currentVersions;
}

bool FileWatcher::pollShaders() {
    FileVersionMap currentVersions;
    ShaderFiles files;
    try {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(shaderDirectory_)) {
            const bool isHidden = entry.path().filename().string().starts_with('.');
            if (!isHidden && getExtension(entry.path()) == ".glsl")
                currentVersions[entry.path()] = getFileVersion(entry.path());
        }
        if (currentVersions == shaderVersions_) return false;
        for (const auto& [path, fileVersion] : currentVersions) {
            files[path.lexically_relative(shaderDirectory_).generic_string()] =
                stripByteOrderMark(fileVersion.byteCount == 0 ? "" : readFile(path, mebibyte));
        }
    } catch (const std::exception&) {
        return false;  // An editor is still writing a file. The next poll retries.
    }
    shaderVersions_ = currentVersions;
    shaderReloader_.setOverrides(files);
    return true;
}

}  // namespace bloomlab
