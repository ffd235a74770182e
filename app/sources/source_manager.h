#pragma once

#include "app/sources/image_sequence_source.h"

namespace bloomlab {

constexpr const char* clippedImageWarning =
    "This image is clipped at white, so emitters are no brighter than white surfaces. A threshold of 1 or more "
    "produces almost no bloom: use 0.6 to 0.9, or capture an EXR.";

/// Opens and owns the current frame source, and stores the options that persist across sources. The initial source is
/// black and has an empty name.
class SourceManager {
public:
    SourceManager(JobScheduler& jobScheduler, NotificationQueue& notifications);

    /// Cancels a pending `openPath`. Leaves the current source unchanged if it throws.
    void openScene(const SceneInfo& info);
    /// Loads an image, an image sequence directory or a glTF model on a worker thread, and then replaces the source.
    void openPath(const FilePath& path, const std::function<void()>& onOpened, const FailureCallback& onFailure);

    FrameSource& getSource() const { return *source_; }
    /// These return null if the source has another type. An image sequence is also an image source.
    ImageSource* findImageSource() const { return dynamic_cast<ImageSource*>(source_.get()); }
    ImageSequenceSource* findSequenceSource() const { return dynamic_cast<ImageSequenceSource*>(source_.get()); }
    /// The revision increments whenever the frame's contents change or the source is replaced.
    int getRevision() const { return revisionOffset_ + source_->getRevision(); }

    /// Returns the frame size before any downsampling.
    Size getFullSize(Size viewportSize) const { return source_->getFullSize(selectedSize.value_or(viewportSize)); }
    /// Renders a scene at `getFullSize(viewportSize)` divided by `divisor`.
    void renderFrame(Size viewportSize, int divisor = 1) {
        source_->renderFrame(computeReducedSize(getFullSize(viewportSize), divisor));
    }

    bool isPlaying() const;
    void pausePlayback();
    /// Pauses playback and moves by `frameDelta` frames. The source must have a timeline.
    void stepFrames(int frameDelta);
    int getFramesPerSecond() const { return framesPerSecond_; }
    void setFramesPerSecond(int framesPerSecond);

    /// If `selectedSize` is unset, an image has its native size and a scene fills the viewport.
    std::optional<Size> selectedSize;

private:
    void replaceSource(std::unique_ptr<FrameSource> source);
    /// Runs on a worker thread. Returns the function that completes the operation on the main thread.
    std::function<void()> loadSource(const FilePath& path, std::optional<Size> size);

    JobScheduler& jobScheduler_;
    NotificationQueue& notifications_;
    std::unique_ptr<FrameSource> source_;
    int revisionOffset_ = 0;
    int framesPerSecond_ = 30;
    std::shared_ptr<JobHandle> openJob_;
};

}  // namespace bloomlab
