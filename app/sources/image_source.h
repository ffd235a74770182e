#pragma once

#include "app/interaction/notification_queue.h"
#include "app/jobs/job_scheduler.h"
#include "app/sources/frame_source.h"
#include "presets/common/file_io.h"
#include "renderer/image/image_load_options.h"

namespace bloomlab {

/// An image file uploaded to a texture.
struct LoadedImage {
    struct CacheKey {
        FilePath path;
        FileVersion fileVersion;
        /// The size that the image is resampled to; unset for its native size.
        std::optional<Size> size;
        ImageLoadOptions loadOptions;

        bool operator==(const CacheKey&) const = default;
    };

    /// Call on a worker thread.
    static LoadedImage loadFromFile(const FilePath& path, std::optional<Size> size,
                                    const ImageLoadOptions& loadOptions = {});

    CacheKey cacheKey;
    gl::SharedTexture texture;
    bool isClipped = false;
    StringList layerNames;
};

/// Displays an image file, and reloads it when the file, the size or `loadOptions` change.
class ImageSource : public FrameSource {
public:
    /// Reloads and reload failures are reported to `notifications`.
    ImageSource(const FilePath& path, const LoadedImage& image, JobScheduler& jobScheduler,
                NotificationQueue& notifications);
    ~ImageSource() override;

    bool isClipped() const override { return image_.isClipped; }
    void requestFrame(std::optional<Size> size) override;
    void pollFiles() override { isFileVersionStale_ = true; }

    const LoadedImage& getImage() const { return image_; }

    ImageLoadOptions loadOptions;

protected:
    /// Returns the file that must be displayed now.
    virtual const FilePath& getFramePath() const { return path_; }
    /// Displays the image of `key`, immediately or after loading it.
    virtual void loadFrame(const LoadedImage::CacheKey& key);

    /// A job with an empty `label` shows no progress banner.
    void startLoadJob(const LoadedImage::CacheKey& key, const std::string& label,
                      const std::function<void(const LoadedImage&)>& onLoaded);
    void setImage(const LoadedImage& image);

    /// The opened file or directory.
    FilePath path_;
    NotificationQueue& notifications_;

private:
    JobScheduler& jobScheduler_;
    LoadedImage image_;
    LoadedImage::CacheKey requestedKey_;
    bool isFileVersionStale_ = false;
    std::shared_ptr<JobHandle> loadJob_;
};

}  // namespace bloomlab
