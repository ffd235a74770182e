#pragma once

#include <map>
#include <vector>

#include "presets/common/file_metadata.h"

namespace bloomlab {

/// The files that an operation reads, and therefore must not overwrite or delete under any of their paths.
class InputFiles {
public:
    InputFiles() = default;
    explicit InputFiles(const std::vector<std::filesystem::path>& paths) { addPaths(paths); }

    /// Paths that do not exist are ignored.
    void addPaths(const std::vector<std::filesystem::path>& paths) {
        for (const std::filesystem::path& path : paths) {
            if (const auto identity = getFileIdentity(path)) paths_.emplace(*identity, path);
        }
    }

    /// The path under which the file at `path` was added, if it was.
    std::optional<std::filesystem::path> findInput(const std::filesystem::path& path) const {
        const auto identity = getFileIdentity(path);
        return identity && paths_.contains(*identity) ? std::optional(paths_.at(*identity)) : std::nullopt;
    }

private:
    std::map<FileIdentity, std::filesystem::path> paths_;
};

}  // namespace bloomlab
