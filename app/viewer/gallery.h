#pragma once

#include "app/document/preferences.h"
#include "app/sources/source_manager.h"

namespace bloomlab {

/// Thumbnails of the current frame for each user and built-in preset. They are rendered asynchronously, one at a time.
class Gallery {
public:
    struct Entry {
        std::string name;
        /// `path` is empty for a built-in preset.
        FilePath path;
        std::string description;
        gl::SharedTexture thumbnail;
        /// Set if rendering `thumbnail` failed.
        std::string errorMessage;
    };

    /// The user presets are the recent files of `preferences`, and those in `presets/` of `configurationDirectory`.
    Gallery(JobScheduler& jobScheduler, SourceManager& sources, const Preferences& preferences,
            const FilePath& configurationDirectory)
        : jobScheduler_(jobScheduler),
          sources_(sources),
          preferences_(preferences),
          presetDirectory_(configurationDirectory.empty() ? "" : configurationDirectory / "presets") {}

    /// Restarts rendering if a preset file or the frame has changed. Frame changes during playback are ignored.
    const std::vector<Entry>& getEntries(Size maxThumbnailSize, Backend backend);
    /// Lists the user presets again if the entries were read since the last poll. Returns whether the list has changed.
    bool pollFiles();

private:
    using FileVersionMap = std::map<FilePath, FileVersion>;

    struct CacheKey {
        FileVersionMap userPresets;
        std::string sourceName;
        /// Unset during playback.
        std::optional<int> sourceRevision;
        Size maxThumbnailSize;
        int fileRevision = 0;

        bool operator==(const CacheKey&) const = default;
    };

    FileVersionMap listUserPresets() const;
    void rebuildEntries(const FileVersionMap& files);
    void startThumbnailJob(Size maxThumbnailSize, Backend backend);

    JobScheduler& jobScheduler_;
    SourceManager& sources_;
    const Preferences& preferences_;
    FilePath presetDirectory_;
    /// Unset while the gallery is not displayed.
    std::optional<FileVersionMap> userPresets_;
    bool isReadSinceLastPoll_ = false;
    std::vector<Entry> entries_;
    std::optional<CacheKey> cacheKey_;
    std::shared_ptr<JobHandle> jobHandle_;
};

}  // namespace bloomlab
