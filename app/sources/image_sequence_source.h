#pragma once

#include <vector>

#include "app/sources/image_source.h"

namespace bloomlab {

/// Plays the images of a directory. Frames that are not loaded in time are skipped.
class ImageSequenceSource final : public ImageSource {
public:
    /// `framePaths` must not be empty, and `firstImage` is its first file.
    ImageSequenceSource(const FilePath& directory, std::vector<FilePath> framePaths, const LoadedImage& firstImage,
                        int framesPerSecond, JobScheduler& jobScheduler, NotificationQueue& notifications);

    Playback* getPlayback() override { return &playback_; }
    void pollFiles() override;

    std::size_t getFrameCount() const { return framePaths_.size(); }
    std::size_t getFrameIndex() const;
    /// Keeps the current frame index.
    void setFramesPerSecond(int framesPerSecond);

protected:
    const FilePath& getFramePath() const override { return framePaths_.at(getFrameIndex()); }
    void loadFrame(const LoadedImage::CacheKey& key) override;

private:
    void cacheImage(const LoadedImage& image);
    void updateLoopDuration() {
        playback_.info.loopSeconds = static_cast<double>(framePaths_.size()) / framesPerSecond_;
    }

    std::vector<FilePath> framePaths_;
    int framesPerSecond_;
    Playback playback_;
    FileVersion directoryVersion_;
    /// A short loop is loaded only once.
    std::vector<LoadedImage> frameCache_;
};

}  // namespace bloomlab
