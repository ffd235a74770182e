#include "app/viewer/gallery.h"

#include <algorithm>

#include "app/document/document.h"
#include "presets/library.h"
#include "renderer/debug/pass_inspection.h"

namespace bloomlab {

namespace {

/// The frame size, in pixels, that suffices for the thumbnail of a resolution-independent preset.
constexpr std::size_t thumbnailSourcePixelCount = 250'000;

}  // namespace

Gallery::FileVersionMap Gallery::listUserPresets() const {
    std::vector<FilePath> paths(preferences_.recentFiles.begin(), preferences_.recentFiles.end());
    std::error_code errorCode;
    for (const auto& entry : std::filesystem::directory_iterator(presetDirectory_, errorCode))
        paths.push_back(entry.path());
    FileVersionMap files;
    for (const FilePath& path : paths) {
        if (getExtension(path) == presetExtension && is_regular_file(path, errorCode))
            files[path] = getFileVersion(path);
    }
    return files;
}

bool Gallery::pollFiles() {
    if (!std::exchange(isReadSinceLastPoll_, false)) {
        userPresets_.reset();
        return false;
    }
    const FileVersionMap files = listUserPresets();
    return std::exchange(userPresets_, files) != files;
}

const std::vector<Gallery::Entry>& Gallery::getEntries(Size maxThumbnailSize, Backend backend) {
    isReadSinceLastPoll_ = true;
    if (!userPresets_) userPresets_ = listUserPresets();
    const CacheKey cacheKey = {*userPresets_, sources_.getSource().getName(),
                               sources_.isPlaying() ? std::nullopt : std::optional(sources_.getRevision()),
                               maxThumbnailSize, jobScheduler_.getDevice().getFileRevision()};
    if (cacheKey == cacheKey_) return entries_;
    if (jobHandle_) jobHandle_->progress.requestCancellation();
    cacheKey_ = cacheKey;
    rebuildEntries(cacheKey.userPresets);
    startThumbnailJob(maxThumbnailSize, backend);
    return entries_;
}

void Gallery::rebuildEntries(const FileVersionMap& files) {
    const std::vector<Entry> previousEntries = std::exchange(entries_, {});
    for (const auto& [path, fileVersion] : files) entries_.push_back({path.stem().string(), path, path.string()});
    for (const BuiltInPreset& preset : getBuiltInPresets()) entries_.push_back({preset.name, {}, preset.description});
    for (Entry& entry : entries_) {
        const auto previousEntry = std::ranges::find(previousEntries, entry.description, &Entry::description);
        if (previousEntry != previousEntries.end()) entry.thumbnail = previousEntry->thumbnail;
    }
}

void Gallery::startThumbnailJob(Size maxThumbnailSize, Backend backend) {
    const auto jobFunction = [this, entries = entries_, maxThumbnailSize,
                              snapshot = sources_.getSource().getSnapshot()](JobContext& job) {
        job.progress.setStepCount(static_cast<int>(entries.size()));
        const gl::FrameSnapshot downsampledSnapshot = gl::FrameSnapshot::createDownsampledCopy(
            snapshot.getFrame(), gl::computeDownsampleDivisor(snapshot.getSize(), thumbnailSourcePixelCount),
            job.passRunner);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            Entry result;
            try {
                const Entry& entry = entries[index];
                const Preset preset =
                    entry.path.empty() ? findPreset(entry.name) : DocumentSource::loadFromFile(entry.path).savedPreset;
                const gl::Texture& outputTexture = job.postProcessor.renderPass(
                    (isResolutionIndependent(preset) ? downsampledSnapshot : snapshot).getFrame(), preset);
                result.thumbnail = gl::shareTexture(
                    renderThumbnail(job.passRunner, {&outputTexture, outputTexture.getSize().convertToVec2(), true},
                                    snapshot.getSize(), maxThumbnailSize));
            } catch (const std::exception& error) {
                result.errorMessage = error.what();
            }
            job.postToMainThread([this, index, result] {
                entries_.at(index).thumbnail = result.thumbnail;
                entries_.at(index).errorMessage = result.errorMessage;
            });
            job.progress.completeStep();
        }
    };
    const auto handleFailure = [this](const std::string& errorMessage) {
        for (Entry& entry : entries_) entry.errorMessage = errorMessage;
    };
    jobHandle_ =
        jobScheduler_.submitJob({JobQueueId::Gallery, "Rendering the gallery", jobFunction, handleFailure, backend});
}

}  // namespace bloomlab
