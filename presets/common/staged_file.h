#pragma once

#include <filesystem>
#include <string_view>

namespace bloomlab {

/// Stages the new contents of a file in a temporary sibling file until `commitFile`, so that a full disk fails before
/// the destination changes. An existing destination keeps its permissions, owner, and symbolic and hard links.
class StagedFile {
public:
    /// Throws an Error that states the cause without the path.
    StagedFile(const std::filesystem::path& path, std::string_view bytes);
    StagedFile(const StagedFile&) = delete;
    ~StagedFile();

    void commitFile();

private:
    std::filesystem::path destination_;
    std::filesystem::path temporaryPath_;
    /// Whether a rename would detach a hard link or change the owner.
    bool mustCopy_ = false;
};

/// Truncates `path` and writes `bytes` to it, which is not atomic.
void writeFileInPlace(const std::filesystem::path& path, std::string_view bytes);

}  // namespace bloomlab
