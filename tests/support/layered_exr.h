#pragma once

#include <filesystem>

namespace bloomlab::test {

/// Writes a three-part EXR of constant-valued render passes. The second part contains the combined image.
void saveLayeredExr(const std::filesystem::path& path);

}  // namespace bloomlab::test
