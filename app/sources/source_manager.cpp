#include "app/sources/source_manager.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/sources/scene_source.h"
#include "renderer/image/sequence.h"

namespace bloomlab {

SourceManager::SourceManager(JobScheduler& jobScheduler, NotificationQueue& notifications)
    : jobScheduler_(jobScheduler), notifications_(notifications), source_(std::make_unique<FrameSource>("")) {}

void SourceManager::replaceSource(std::unique_ptr<FrameSource> source) {
    revisionOffset_ = getRevision() + 1;
    source_ = std::move(source);
}

void SourceManager::openScene(const SceneInfo& info) {
    if (openJob_) openJob_->progress.requestCancellation();
    replaceSource(std::make_unique<SceneSource>(info, jobScheduler_.getDevice()));
}

std::function<void()> SourceManager::loadSource(const FilePath& path, std::optional<Size> size) {
    if (isModelFile(path))
        return [this, info = loadModelScene(path)] {
            replaceSource(std::make_unique<SceneSource>(info, jobScheduler_.getDevice()));
        };
    if (!is_directory(path)) {
        return [this, path, image = LoadedImage::loadFromFile(path, size)] {
            replaceSource(std::make_unique<ImageSource>(path, image, jobScheduler_, notifications_));
            if (image.isClipped) notifications_.showPersistent(clippedImageWarning);
        };
    }
    const std::vector<FilePath> imagePaths = listImageFiles(path);
    const std::vector<FilePath> framePaths = selectSequenceFrames(imagePaths);
    return [this, path, framePaths, skippedCount = imagePaths.size() - framePaths.size(),
            image = LoadedImage::loadFromFile(framePaths.front(), size)] {
        replaceSource(std::make_unique<ImageSequenceSource>(path, framePaths, image, framesPerSecond_, jobScheduler_,
                                                            notifications_));
        if (skippedCount > 0) {
            notifications_.showPersistent(
                fmt::format("Loaded the {} files as an image sequence. Images skipped in other formats: {}.",
                            getExtension(framePaths.front()), skippedCount));
        } else if (image.isClipped) {
            notifications_.showPersistent(clippedImageWarning);
        }
    };
}

void SourceManager::openPath(const FilePath& path, const std::function<void()>& onOpened,
                             const FailureCallback& onFailure) {
    const auto jobFunction = [this, path, onOpened, size = selectedSize](JobContext& job) {
        job.postToMainThread([this, onOpened, applySource = loadSource(path, size)] {
            notifications_.dismissNotification();
            applySource();
            onOpened();
        });
    };
    openJob_ =
        jobScheduler_.submitJob({JobQueueId::FileLoad, "Opening " + path.filename().string(), jobFunction, onFailure});
}

bool SourceManager::isPlaying() const {
    const Playback* playback = source_->getPlayback();
    return playback != nullptr && playback->isPlaying();
}

void SourceManager::pausePlayback() {
    if (Playback* playback = source_->getPlayback()) playback->setPlaying(false);
}

void SourceManager::stepFrames(int frameDelta) {
    Playback& playback = *source_->getPlayback();
    const double frameCount = std::round(playback.info.loopSeconds * framesPerSecond_);
    const double frameIndex =
        std::min(std::floor(playback.renderParameters.seconds * framesPerSecond_ + 1e-6), frameCount - 1);
    playback.setPlaying(false);
    playback.seekToTime(std::fmod(frameIndex + frameDelta + frameCount, frameCount) / framesPerSecond_);
}

void SourceManager::setFramesPerSecond(int framesPerSecond) {
    framesPerSecond_ = framesPerSecond;
    if (ImageSequenceSource* sequence = findSequenceSource()) sequence->setFramesPerSecond(framesPerSecond);
}

}  // namespace bloomlab
