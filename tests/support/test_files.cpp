#include "tests/support/test_files.h"

#include <fstream>
#include <sstream>

namespace bloomlab::test {

namespace fs = std::filesystem;

std::string readFileContents(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

fs::path getSamplesDirectory() { return fs::path(PROJECT_DIRECTORY) / "../shared/samples"; }

fs::path getTestDataPath(const std::string& name) { return fs::path(PROJECT_DIRECTORY) / "tests/data" / name; }

std::map<std::string, std::string> readDirectoryTree(const fs::path& directory) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(directory)) {
        if (entry.is_regular_file()) files[entry.path().lexically_relative(directory)] = readFileContents(entry.path());
    }
    return files;
}

std::string captureErrorMessage(const std::function<void()>& function) {
    try {
        function();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace bloomlab::test
