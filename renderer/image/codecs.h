#pragma once

#include <iosfwd>
#include <string>

#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"
#include "renderer/image/image.h"
#include "renderer/image/image_load_options.h"

// The codecs used by image_file.h. Each decoder validates the image size before it allocates.
namespace bloomlab {

Image decodeExr(std::ifstream& file, const FilePath& path, const ImageLoadOptions& options);
StringList readExrLayerNames(std::ifstream& file, const FilePath& path);
Image decodeRadiance(std::istream& file, const ImageLoadOptions& options);
/// Decodes a PNG or JPEG to linear color.
Image decodeSrgb(std::istream& file, const ImageLoadOptions& options);
/// Decodes a PNG or JPEG to 8-bit code values with alpha.
DisplayImage decodeDisplayImage(std::istream& file);

/// Rotates and mirrors `image` according to the EXIF orientation of the JPEG at `path`.
Image applyExifOrientation(Image image, const FilePath& path);

std::string encodeExr(const Image& image, const Image* alpha = nullptr);
std::string encodePng(const DisplayImage& image, bool includeAlpha = false);

}  // namespace bloomlab
