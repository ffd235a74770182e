#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "presets/common/temporary_directory.h"

namespace bloomlab::test {

std::string readFileContents(const std::filesystem::path& path);

/// Returns the directory of public sample files, outside the repository. Tests that need it skip if it does not exist.
std::filesystem::path getSamplesDirectory();

/// Returns the path of `name` in tests/data.
std::filesystem::path getTestDataPath(const std::string& name);

/// Returns the contents of every file under `directory`, keyed by relative path.
std::map<std::string, std::string> readDirectoryTree(const std::filesystem::path& directory);

/// Returns the message of the exception that `function` throws, or "no error".
std::string captureErrorMessage(const std::function<void()>& function);

}  // namespace bloomlab::test
