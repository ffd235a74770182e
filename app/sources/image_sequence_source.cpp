#include "app/sources/image_sequence_source.h"

#include <algorithm>

#include "presets/common/error.h"
#include "renderer/graph/resource_usage.h"
#include "renderer/image/sequence.h"

namespace bloomlab {

namespace {

constexpr std::size_t frameCacheCapacityBytes = 1024 * mebibyte;

}  // namespace

ImageSequenceSource::ImageSequenceSource(const FilePath& directory, std::vector<FilePath> framePaths,
                                         const LoadedImage& firstImage, int framesPerSecond, JobScheduler& jobScheduler,
                                         NotificationQueue& notifications)
    : ImageSource(directory, firstImage, jobScheduler, notifications),
      framePaths_(std::move(framePaths)),
      framesPerSecond_(framesPerSecond),
      playback_({.name = getName()}, jobScheduler.getDevice()) {
    updateLoopDuration();
}

void ImageSequenceSource::pollFiles() {
    ImageSource::pollFiles();
    const FileVersion directoryVersion = getFileVersion(path_);
    if (std::exchange(directoryVersion_, directoryVersion) == directoryVersion) return;
    try {
        framePaths_ = selectSequenceFrames(listImageFiles(path_));
        updateLoopDuration();
    } catch (const Error& error) {
        notifications_.createReloadFailureReporter()(error.what());
    }
}

std::size_t ImageSequenceSource::getFrameIndex() const {
    return std::min(static_cast<std::size_t>(playback_.renderParameters.seconds * framesPerSecond_ + 1e-6),
                    framePaths_.size() - 1);
}

void ImageSequenceSource::setFramesPerSecond(int framesPerSecond) {
    playback_.renderParameters.seconds *=
        static_cast<double>(std::exchange(framesPerSecond_, framesPerSecond)) / framesPerSecond;
    updateLoopDuration();
}

void ImageSequenceSource::loadFrame(const LoadedImage::CacheKey& key) {
    const auto cachedImage = std::ranges::find(frameCache_, key, &LoadedImage::cacheKey);
    if (cachedImage != frameCache_.end()) return setImage(*cachedImage);
    startLoadJob(key, playback_.isPlaying() ? "" : "Loading " + key.path.filename().string(),
                 [this](const LoadedImage& image) {
                     setImage(image);
                     cacheImage(image);
                 });
}

void ImageSequenceSource::cacheImage(const LoadedImage& image) {
    std::erase_if(frameCache_, [&](const LoadedImage& cachedImage) {
        return cachedImage.cacheKey.path == image.cacheKey.path || cachedImage.cacheKey.size != image.cacheKey.size ||
               cachedImage.cacheKey.loadOptions != image.cacheKey.loadOptions;
    });
    // If the loop exceeds `frameCapacity`, cache its first frames: evicting the oldest would never yield a hit.
    const std::size_t frameCapacity =
        frameCacheCapacityBytes / computeTextureBytes({image.texture->getSize(), image.texture->getFormat()});
    if (frameCache_.size() < frameCapacity) frameCache_.push_back(image);
}

}  // namespace bloomlab
