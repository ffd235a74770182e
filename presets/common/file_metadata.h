#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

// The file metadata that std::filesystem does not expose. Symbolic links are followed.
namespace bloomlab {

/// The device and the inode, which are equal for all paths of one file.
using FileIdentity = std::pair<std::uintmax_t, std::uintmax_t>;

/// Returns nullopt if `path` does not exist.
std::optional<FileIdentity> getFileIdentity(const std::filesystem::path& path);

/// Sets the user and group of `destination` to those of `source`. Returns false if permission is denied.
bool copyFileOwner(const std::filesystem::path& source, const std::filesystem::path& destination);

}  // namespace bloomlab
