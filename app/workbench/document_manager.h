#pragma once

#include "app/document/autosave_manager.h"
#include "app/document/preferences.h"
#include "app/interaction/dialog_queue.h"
#include "app/jobs/job_scheduler.h"
#include "presets/settings/settings.h"
#include "renderer/gl/texture_cache.h"

namespace bloomlab {

/// Owns the documents of both slots. It opens, saves and recovers them, and asks for confirmation before data is lost.
class DocumentManager {
public:
    /// Saved files are added to the recent files of `preferences`.
    DocumentManager(JobScheduler& jobScheduler, DialogQueue& dialogs, NotificationQueue& notifications,
                    Preferences& preferences, const FilePath& configurationDirectory);

    auto& getSlots(this auto& self) { return self.slots_; }

    /// Both functions read files on a worker thread, including the textures that the preset references.
    void loadPresetAsync(const FilePath& path, const std::function<void(const DocumentSource&)>& onSuccess,
                         const FailureCallback& onFailure);
    void loadTexturesAsync(const Preset& preset, const std::function<void()>& onSuccess,
                           const FailureCallback& onFailure);

    /// Calls `onConfirmed`; if `document` is modified, only after the user saves or discards the edits.
    void confirmUnsavedEdits(Document& document, const std::function<void()>& onConfirmed);
    void openBuiltInPreset(const std::string& name);
    /// Copies the active preset to the inactive slot.
    void copyToOtherSlot();

    /// Sets the file `setting` of the active document once `path` has loaded.
    void assignFileSetting(const Setting& setting, const FilePath& path, const FailureCallback& onFailure);
    void showSettingFileDialog(const Setting& setting);

    /// `onSuccess` is called only if the save succeeds.
    void saveDocument(Document& document, const std::function<void()>& onSuccess = {});
    void showSaveAsDialog(Document& document, const std::function<void()>& onSuccess = {});

    /// Offers to recover the edits of a process that has exited, if there are any.
    void showRecoveryDialog();
    /// Calls `onClosed` once the edits of both slots are saved or discarded, and removes the autosave.
    void closeDocuments(const std::function<void()>& onClosed);

private:
    void saveDocumentToPath(Document& document, const FilePath& path, const std::function<void()>& onSuccess);
    void retainTextures(const gl::ImportedTextureMap& textures);

    JobScheduler& jobScheduler_;
    DialogQueue& dialogs_;
    NotificationQueue& notifications_;
    Preferences& preferences_;
    ComparisonSlots slots_;
    AutosaveManager autosaveManager_;
    /// The most recently loaded preset textures, oldest first. These references keep them in the texture cache, so that
    /// neither opening a preset nor undo decodes a file on the main thread.
    std::deque<gl::SharedTexture> retainedTextures_;
};

}  // namespace bloomlab
