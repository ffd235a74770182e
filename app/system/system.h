#pragma once

#include <filesystem>
#include <memory>

// Operating system services.
namespace bloomlab {

/// Returns an empty path if the user has no home directory.
std::filesystem::path getHomeDirectory();

/// Returns the directory for preferences and autosaves, which may not exist yet. Empty if there is no home directory.
std::filesystem::path getUserConfigurationDirectory();

bool isStderrTerminal();

/// The lock is released when it is destroyed or its process terminates for any reason.
using FileLock = std::shared_ptr<void>;
/// Creates `path` if necessary. Returns null if the lock is already held or the file cannot be created.
FileLock tryLockFile(const std::filesystem::path& path);

}  // namespace bloomlab
