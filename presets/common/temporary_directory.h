#pragma once

#include <filesystem>
#include <string>

namespace bloomlab {

/// Creates an empty directory, and removes it recursively on destruction.
class TemporaryDirectory {
public:
    TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    ~TemporaryDirectory();

    const std::filesystem::path& getPath() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    /// Writes `bytes` to the file `name` in this directory, and returns its path.
    std::filesystem::path writeFile(const std::string& name, const std::string& bytes) const;
    std::ptrdiff_t countFiles() const;

private:
    std::filesystem::path path_;
};

}  // namespace bloomlab
