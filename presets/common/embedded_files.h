#pragma once

#include <map>
#include <string_view>

namespace bloomlab {

/// Maps the relative path of each file that CMake's `embed_files` compiles into the program to its contents.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace bloomlab
