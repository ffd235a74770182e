#pragma once

#include "app/viewer/gallery.h"
#include "app/viewer/viewport_renderer.h"
#include "app/workbench/document_manager.h"
#include "app/workbench/file_watcher.h"
#include "app/workbench/report_manager.h"
#include "app/workbench/ui_state.h"

namespace bloomlab {

struct LaunchOptions {
    /// The first preset in `files` is loaded into slot A, and the second into slot B.
    StringList files;
    /// Either directory may be empty.
    FilePath configurationDirectory;
    FilePath shaderDirectory;
    /// The clock for file polling and notification expiry.
    std::function<std::chrono::steady_clock::time_point()> getTime = [] { return std::chrono::steady_clock::now(); };
};

/// Owns and connects the parts of the application. It is independent of ImGui.
class Workbench {
public:
    /// Starts loading `options.files`, and selects the default scene if none is a frame source. The constructor or
    /// `processUpdates` throws an Error if a file fails to load.
    explicit Workbench(const LaunchOptions& options);

    /// Processes completed jobs, file changes and notification expiry. Returns whether a redraw is needed.
    bool processUpdates();
    /// Renders the viewport's images. A failure is shown as a notification, and yields no images.
    std::vector<SlotImage> renderViewport(const ViewportRequest& request);
    /// Call when no drag is in progress. Ends the undo step of the last drag, and stores changed preferences.
    void endInteraction();

    /// Opens a preset, LUT, image, image sequence directory or glTF model, and shows a failure as a notification. The
    /// file loads on a worker thread, and nothing changes until it has loaded.
    void openFile(const FilePath& path) {
        openFile(path, getSlots().activeIndex, notifications_.createErrorReporter());
    }
    void openScene(const SceneInfo& scene);
    /// Submits a job that uses the viewer's backend, and shows its failure as a notification.
    void submitJob(JobQueueId queueId, const std::string& label, const std::function<void(JobContext&)>& jobFunction);

    /// Sets `shouldExit()` once all unsaved edits are saved or discarded.
    void requestQuit() {
        documents_.closeDocuments([this] { shouldExit_ = true; });
    }
    bool shouldExit() const { return shouldExit_; }

    const gl::RenderDevice& getDevice() const { return device_; }
    auto& getJobScheduler(this auto& self) { return self.jobScheduler_; }
    auto& getNotifications(this auto& self) { return self.notifications_; }
    auto& getDialogs(this auto& self) { return self.dialogs_; }
    auto& getPreferences(this auto& self) { return self.preferences_; }
    auto& getUiState(this auto& self) { return self.uiState_; }
    auto& getDocuments(this auto& self) { return self.documents_; }
    auto& getSources(this auto& self) { return self.sources_; }
    auto& getViewer(this auto& self) { return self.viewer_; }
    auto& getInspector(this auto& self) { return self.inspector_; }
    auto& getGallery(this auto& self) { return self.gallery_; }
    auto& getReports(this auto& self) { return self.reports_; }

    ComparisonSlots& getSlots() { return documents_.getSlots(); }
    const ComparisonSlots& getSlots() const { return documents_.getSlots(); }
    auto& getActiveDocument(this auto& self) { return self.getSlots().getActiveDocument(); }
    FrameSource& getSource() const { return sources_.getSource(); }

    static constexpr std::chrono::milliseconds filePollInterval{200};

private:
    /// A preset is loaded into `slotIndex`.
    void openFile(const FilePath& path, int slotIndex, const FailureCallback& onFailure);
    void recordOpenedFile(const FilePath& path);
    void resetZoomAndProbe();
    /// Returns whether a redraw is needed.
    bool pollFiles();

    LaunchOptions options_;
    gl::RenderDevice device_;
    /// Its destructor completes the pending saves.
    JobScheduler jobScheduler_{device_};
    NotificationQueue notifications_;
    DialogQueue dialogs_{notifications_};
    Preferences preferences_ = Preferences::loadFromDirectory(options_.configurationDirectory);
    Preferences savedPreferences_ = preferences_;
    UiState uiState_;
    DocumentManager documents_{jobScheduler_, dialogs_, notifications_, preferences_, options_.configurationDirectory};
    SourceManager sources_{jobScheduler_, notifications_};
    Viewer viewer_{device_, sources_, getSlots()};
    Inspector inspector_{jobScheduler_, sources_, getSlots(), viewer_};
    ViewportRenderer viewportRenderer_{device_, sources_, getSlots(), viewer_, inspector_};
    Gallery gallery_{jobScheduler_, sources_, preferences_, options_.configurationDirectory};
    ReportManager reports_{jobScheduler_, notifications_, getSlots(), sources_};
    FileWatcher fileWatcher_{documents_, dialogs_, notifications_, device_.getShaderReloader(),
                             options_.shaderDirectory};

    bool needsDefaultScene_;
    std::chrono::steady_clock::time_point lastFilePollTime_;
    bool shouldExit_ = false;
};

}  // namespace bloomlab
