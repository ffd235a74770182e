#pragma once

#include <optional>
#include <string>
#include <vector>

#include "presets/common/file_io.h"

// Image sequences stored as numbered files.
namespace bloomlab {

/// Returns the paths in natural sort order (9 before 10). Throws an Error if `directory` contains no image.
std::vector<FilePath> listImageFiles(const FilePath& directory);
/// Selects the files with the most frequent extension, because a captured sequence often includes preview images.
std::vector<FilePath> selectSequenceFrames(std::vector<FilePath> imagePaths);

/// Substitutes `frameNumber` for the last run of #, or for %d or %04d, in the file name of `pattern`. Returns nullopt
/// if the name has no such placeholder.
std::optional<FilePath> formatFramePath(const FilePath& pattern, int frameNumber);

}  // namespace bloomlab
