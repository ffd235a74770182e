#include "app/sources/image_source.h"

#include "presets/common/error.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

LoadedImage LoadedImage::loadFromFile(const FilePath& path, std::optional<Size> size,
                                      const ImageLoadOptions& loadOptions) {
    const FileVersion fileVersion = getFileVersion(path);
    const Image image = loadResizedImage(path, size, loadOptions);
    return {{path, fileVersion, size, loadOptions},
            runWithErrorContext(path.string(), [&] { return gl::shareTexture(gl::Texture(image)); }),
            isLdrImageFile(path),
            readLayerNames(path)};
}

ImageSource::ImageSource(const FilePath& path, const LoadedImage& image, JobScheduler& jobScheduler,
                         NotificationQueue& notifications)
    : FrameSource(path.filename().string()),
      path_(path),
      notifications_(notifications),
      jobScheduler_(jobScheduler),
      requestedKey_(image.cacheKey) {
    setImage(image);
}

// Cancellation discards the job's callbacks, which refer to this object.
ImageSource::~ImageSource() {
    if (loadJob_) loadJob_->progress.requestCancellation();
}

void ImageSource::requestFrame(std::optional<Size> size) {
    if (loadJob_ && !loadJob_->isFinished) return;
    LoadedImage::CacheKey key = {getFramePath(), requestedKey_.fileVersion, size, loadOptions};
    if (std::exchange(isFileVersionStale_, false) || key != requestedKey_) key.fileVersion = getFileVersion(key.path);
    if (std::exchange(requestedKey_, key) != key) loadFrame(key);
}

void ImageSource::loadFrame(const LoadedImage::CacheKey& key) {
    startLoadJob(key, "Loading " + getName(), [this](const LoadedImage& image) {
        if (image.cacheKey.fileVersion != image_.cacheKey.fileVersion)
            notifications_.showTransient("Reloaded " + getName());
        setImage(image);
    });
}

void ImageSource::startLoadJob(const LoadedImage::CacheKey& key, const std::string& label,
                               const std::function<void(const LoadedImage&)>& onLoaded) {
    const auto jobFunction = [key, onLoaded](JobContext& job) {
        job.postToMainThread(
            [onLoaded, image = LoadedImage::loadFromFile(key.path, key.size, key.loadOptions)] { onLoaded(image); });
    };
    loadJob_ = jobScheduler_.submitJob(
        {JobQueueId::FileLoad, label, jobFunction, notifications_.createReloadFailureReporter()});
}

void ImageSource::setImage(const LoadedImage& image) {
    image_ = image;
    setFrame(*image.texture, gl::FrameSnapshot{image.texture});
}

}  // namespace bloomlab
