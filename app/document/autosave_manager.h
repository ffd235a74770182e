#pragma once

#include <functional>
#include <memory>

#include "app/document/comparison_slots.h"
#include "app/system/system.h"

namespace bloomlab {

/// The unsaved edits of one process. The process locks an adjacent file, which tells other processes that it is
/// running.
struct AutosaveFile {
    FilePath path;
    FileLock lock;

    /// Returns text such as "dusk.json and neon".
    std::string formatPresetNames() const;
    /// Removes `path` and its lock file.
    void removeFiles() const;
};

/// Writes the unsaved edits to disk for crash recovery whenever a document changes, and removes them when there are
/// none.
class AutosaveManager {
public:
    /// A write or a removal, which may run on any thread. It throws an Error on failure.
    using FileTask = std::function<void()>;

    /// `submitTask` must run the tasks in submission order. An empty `configurationDirectory` disables autosave.
    AutosaveManager(const FilePath& configurationDirectory, ComparisonSlots& slots,
                    std::function<void(FileTask)> submitTask);
    AutosaveManager(const AutosaveManager&) = delete;

    /// Removes the autosave and ignores further changes. Call on a normal exit.
    void stopAutosave();

    /// Returns the autosave of a process that has exited.
    std::optional<AutosaveFile> findOrphanedAutosave() const;
    /// Opens the edits of `orphanedFile` in their slots, and removes it once they are autosaved again. Returns the
    /// setting keys that were cleared because their files no longer exist.
    StringList recoverEdits(const AutosaveFile& orphanedFile);

private:
    void handleDocumentChange();
    bool hasUnsavedEdits() const { return slots_.documents[0].isModified() || slots_.documents[1].isModified(); }
    FileTask createWriteTask() const;
    void submitRemoval();

    FilePath directory_;
    ComparisonSlots& slots_;
    std::function<void(FileTask)> submitTask_;
    /// Accessed only by the tasks, which may outlive this object.
    std::shared_ptr<AutosaveFile> file_;
    bool isWriteSubmitted_ = false;
    bool isEnabled_ = !directory_.empty();
};

}  // namespace bloomlab
