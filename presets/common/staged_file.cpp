#include "presets/common/staged_file.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

#include "presets/common/error.h"
#include "presets/common/file_metadata.h"

namespace bloomlab {

namespace fs = std::filesystem;

void writeFileInPlace(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    file.close();
    if (!file) throw Error("file cannot be written: {}", std::strerror(errno));
}

StagedFile::StagedFile(const fs::path& path, std::string_view bytes) {
    std::error_code errorCode;
    const fs::file_status status = fs::status(path, errorCode);
    if (!status_known(status)) throw Error("file cannot be written: {}", errorCode.message());
    const bool isReplacing = exists(status);
    if (isReplacing && (status.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw Error("file is read-only");
    destination_ = isReplacing ? canonical(path) : path;
    temporaryPath_ = destination_.parent_path() / fmt::format(".bloomlab-{:08x}.tmp", std::random_device{}());
    try {
        writeFileInPlace(temporaryPath_, bytes);
    } catch (...) {
        remove(temporaryPath_, errorCode);
        throw;
    }
    if (!isReplacing) return;
    mustCopy_ = hard_link_count(destination_, errorCode) > 1 || !copyFileOwner(destination_, temporaryPath_);
    permissions(temporaryPath_, status.permissions(), errorCode);  // Not every file system has permissions.
}

StagedFile::~StagedFile() {
    std::error_code errorCode;
    remove(temporaryPath_, errorCode);
}

void StagedFile::commitFile() {
    std::error_code errorCode;
    if (!mustCopy_) {
        rename(temporaryPath_, destination_, errorCode);
        if (errorCode) throw Error("file cannot be written: {}", errorCode.message());
        return;
    }
    // Opened without truncation, so that the copy reuses the allocated blocks.
    std::ofstream file(destination_, std::ios::binary | std::ios::in);
    if (!file) throw Error("file cannot be written: {}", std::strerror(errno));
    const std::uintmax_t byteCount = file_size(temporaryPath_);
    if (byteCount > 0) file << std::ifstream(temporaryPath_, std::ios::binary).rdbuf();
    file.close();
    if (file) resize_file(destination_, byteCount, errorCode);
    if (!file || errorCode)
        throw Error("file was partially written; its new contents are in {}",
                    std::exchange(temporaryPath_, {}).string());
}

}  // namespace bloomlab
