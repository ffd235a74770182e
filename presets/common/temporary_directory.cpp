#include "presets/common/temporary_directory.h"

#include <fstream>
#include <random>

namespace bloomlab {

namespace fs = std::filesystem;

TemporaryDirectory::TemporaryDirectory()
    : path_(fs::temp_directory_path() / ("bloomlab " + std::to_string(std::random_device{}()))) {
    create_directory(path_);
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code errorCode;
    remove_all(path_, errorCode);
}

fs::path TemporaryDirectory::writeFile(const std::string& name, const std::string& bytes) const {
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::ptrdiff_t TemporaryDirectory::countFiles() const { return std::distance(fs::directory_iterator(path_), {}); }

}  // namespace bloomlab
