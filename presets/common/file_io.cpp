#include "presets/common/file_io.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include "presets/common/error.h"
#include "presets/common/staged_file.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

namespace fs = std::filesystem;

std::ifstream openFile(const fs::path& path, std::uintmax_t maxBytes) {
    std::error_code errorCode;
    const fs::file_status status = fs::status(path, errorCode);
    if (errorCode) throw Error("file cannot be read: {}", errorCode.message());
    if (fs::is_directory(status)) throw Error("path is a directory; expected a file");
    if (!fs::is_regular_file(status)) throw Error("path is a pipe or a device; expected a regular file");
    const std::uintmax_t byteCount = fs::file_size(path);
    if (byteCount == 0) throw Error("file is empty");
    if (byteCount > maxBytes)
        throw Error("file size of {} bytes exceeds the limit of {} MiB", byteCount, maxBytes / mebibyte);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error("file cannot be read: {}", std::strerror(errno));
    return file;
}

std::string readFile(const fs::path& path, std::uintmax_t maxBytes) {
    std::ostringstream bytes;
    bytes << openFile(path, maxBytes).rdbuf();
    return std::move(bytes).str();
}

void writeFile(const fs::path& path, std::string_view bytes) {
    std::error_code errorCode;
    const fs::file_status status = fs::status(path, errorCode);
    // Renaming over a device or a pipe would destroy it.
    if (fs::exists(status) && !fs::is_regular_file(status)) return writeFileInPlace(path, bytes);
    StagedFile(path, bytes).commitFile();
}

void validateParentDirectory(const fs::path& path) {
    if (!is_directory(absolute(path).parent_path()))
        throw Error("file cannot be written: directory {} does not exist", path.parent_path().string());
}

FileVersion getFileVersion(const fs::path& path) {
    std::error_code errorCode;
    return {fs::last_write_time(path, errorCode), fs::file_size(path, errorCode)};
}

std::string getExtension(const fs::path& path) { return convertToLowerCase(path.extension().string()); }

}  // namespace bloomlab
