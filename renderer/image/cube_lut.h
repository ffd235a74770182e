#pragma once

#include <string_view>

#include "presets/common/file_io.h"
#include "renderer/image/image.h"

// Color lookup tables in the .cube format: Adobe's variant, and Resolve's, which may hold both a 1D and a 3D table.
namespace bloomlab {

constexpr const char* lutExtension = ".cube";

/// Returns the texture for shaders/common/lut.glsl, with 1024 entries per row: the two table sizes (0 if absent), the
/// 1D domain's minimum and maximum, those of the 3D domain, the 1D table, and the 3D table with red varying fastest.
/// Throws an Error with the line number if `text` is invalid.
Image parseCubeLut(std::string_view text);

Image loadCubeLut(const FilePath& path);

}  // namespace bloomlab
