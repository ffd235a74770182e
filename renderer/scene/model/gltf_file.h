#pragma once

#include <tiny_gltf.h>

#include "presets/common/file_io.h"

namespace bloomlab::gltf {

/// Parses everything except buffers and images, so time and memory do not depend on their size.
tinygltf::Model parseMetadata(const FilePath& path);

/// Returns the paths at which the external buffers and images are searched for, without reading them.
std::vector<FilePath> listExternalFiles(const FilePath& path);

/// Parses the file and reads its buffers. Each image contains its encoded bytes, or none if its file is missing. Call
/// `parseMetadata` first, which checks the JSON nesting depth.
tinygltf::Model parseFile(const FilePath& path);

}  // namespace bloomlab::gltf
