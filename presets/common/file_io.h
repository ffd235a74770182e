#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

// These functions throw an Error that states the cause; callers prefix the path with `runWithErrorContext`.
namespace bloomlab {

using FilePath = std::filesystem::path;

constexpr std::uintmax_t mebibyte = std::uintmax_t{1} << 20;

/// Rejects a missing file, a directory, an empty file and a file larger than `maxBytes`.
std::ifstream openFile(const FilePath& path, std::uintmax_t maxBytes);

std::string readFile(const FilePath& path, std::uintmax_t maxBytes);

/// Writes through a StagedFile, so that a failure leaves an existing file unchanged.
void writeFile(const FilePath& path, std::string_view bytes);

/// Throws if the parent directory of `path` is missing, so that a long operation can fail before it starts.
void validateParentDirectory(const FilePath& path);

/// Compares unequal after the file has been written, replaced or removed.
struct FileVersion {
    std::filesystem::file_time_type lastWriteTime;
    std::uintmax_t byteCount = 0;

    bool operator==(const FileVersion&) const = default;
};

/// Does not throw, even if `path` is missing.
FileVersion getFileVersion(const FilePath& path);

/// Returns the extension of `path` in lowercase, including the dot.
std::string getExtension(const FilePath& path);

}  // namespace bloomlab
