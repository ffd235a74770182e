#include "app/workbench/workbench.h"

#include <fmt/format.h>

#include <algorithm>

#include "presets/common/error.h"
#include "presets/engines/engine_import.h"
#include "renderer/image/cube_lut.h"

namespace bloomlab {

namespace {

bool hasPresetExtension(const FilePath& path) {
    return getExtension(path) == presetExtension ||
           std::ranges::contains(getEngineFileExtensions(), getExtension(path));
}

/// Returns whether opening `path` replaces the frame source instead of changing the preset.
bool isFrameSourcePath(const FilePath& path) { return !hasPresetExtension(path) && getExtension(path) != lutExtension; }

}  // namespace

Workbench::Workbench(const LaunchOptions& options)
    : options_(options), needsDefaultScene_(std::ranges::none_of(options.files, isFrameSourcePath)) {
    int presetCount = 0;
    for (const std::string& file : options.files) {
        openFile(file, hasPresetExtension(file) ? std::min(presetCount++, 1) : 0,
                 [](const std::string& errorMessage) { throw Error("{}", errorMessage); });
    }
    documents_.showRecoveryDialog();
}

bool Workbench::processUpdates() {
    const int previousRevision = sources_.getRevision();
    // The default scene is created here instead of in the constructor, so the window appears first.
    if (std::exchange(needsDefaultScene_, false) && getSource().getName().empty())
        sources_.openScene(getBuiltInScenes().front());
    bool needsRedraw = jobScheduler_.processCompletedJobs();
    const std::chrono::steady_clock::time_point now = options_.getTime();
    if (now - lastFilePollTime_ >= filePollInterval) {
        lastFilePollTime_ = now;
        if (pollFiles()) needsRedraw = true;
    }
    getSource().requestFrame(sources_.selectedSize);
    return notifications_.updateNotification(now) || needsRedraw || sources_.getRevision() != previousRevision;
}

bool Workbench::pollFiles() {
    getSource().pollFiles();
    const bool hasShaderChanged = fileWatcher_.pollChanges();
    if (hasShaderChanged) notifications_.runAndReportErrors([&] { getSource().reloadShaders(); });
    return gallery_.pollFiles() || hasShaderChanged;
}

std::vector<SlotImage> Workbench::renderViewport(const ViewportRequest& request) {
    std::vector<SlotImage> images;
    notifications_.runAndReportErrors([&] { images = viewportRenderer_.renderImages(request); });
    return images;
}

void Workbench::endInteraction() {
    for (Document& document : getSlots().documents) document.endUndoStep();
    getSlots().pruneLevelOverrides();
    if (std::exchange(savedPreferences_, preferences_) == preferences_) return;
    try {
        preferences_.saveToDirectory(options_.configurationDirectory);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
        // A read-only home directory loses only the window layout, which does not justify a notification per click.
    }
}

void Workbench::openFile(const FilePath& path, int slotIndex, const FailureCallback& onFailure) {
    if (isFrameSourcePath(path)) {
        const FilePath sourcePath = path.has_filename() ? path : path.parent_path();
        const auto handleOpenedSource = [this, sourcePath] {
            recordOpenedFile(sourcePath);
            resetZoomAndProbe();
        };
        return sources_.openPath(sourcePath, handleOpenedSource, onFailure);
    }
    if (!hasPresetExtension(path)) return documents_.assignFileSetting(findSetting("grade.lut"), path, onFailure);
    // Load the preset before the confirmation, so edits are not discarded for a file that fails to load.
    const auto applyPreset = [this, &document = getSlots().documents.at(slotIndex),
                              path](const DocumentSource& documentSource) {
        recordOpenedFile(path);
        notifications_.showPersistent(fmt::format("{}", fmt::join(documentSource.importNotes, "\n")));
        documents_.confirmUnsavedEdits(document, [&document, documentSource] { document.openSource(documentSource); });
    };
    documents_.loadPresetAsync(path, applyPreset, onFailure);
}

void Workbench::openScene(const SceneInfo& scene) {
    if (!notifications_.runAndReportErrors([&] { sources_.openScene(scene); })) return;
    resetZoomAndProbe();
    notifications_.dismissNotification();
}

void Workbench::submitJob(JobQueueId queueId, const std::string& label,
                          const std::function<void(JobContext&)>& jobFunction) {
    jobScheduler_.submitJob({queueId, label, jobFunction, notifications_.createErrorReporter(), viewer_.getBackend()});
}

void Workbench::recordOpenedFile(const FilePath& path) {
    dialogs_.browseDirectory = absolute(path).parent_path();
    preferences_.addRecentFile(path);
}

void Workbench::resetZoomAndProbe() {
    viewer_.zoom = {};
    inspector_.pinnedPosition.reset();
}

}  // namespace bloomlab
