#include "presets/common/file_metadata.h"

#include <sys/stat.h>
#include <unistd.h>

namespace bloomlab {

std::optional<FileIdentity> getFileIdentity(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(FileIdentity(status.st_dev, status.st_ino)) : std::nullopt;
}

bool copyFileOwner(const std::filesystem::path& source, const std::filesystem::path& destination) {
    struct stat status{};
    return stat(source.c_str(), &status) == 0 && chown(destination.c_str(), status.st_uid, status.st_gid) == 0;
}

}  // namespace bloomlab
