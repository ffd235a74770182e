#pragma once

#include <functional>
#include <optional>

#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"
#include "renderer/image/image.h"
#include "renderer/image/image_load_options.h"

// Image file I/O. Failures throw an Error that names the file and the cause.
namespace bloomlab {

/// Returns the extensions of the formats that loadImage reads. loadImage itself detects the format by signature.
const StringList& getImageExtensions();

/// Reads OpenEXR, Radiance HDR, PNG or JPEG as linear Rec.709 radiance.
Image loadImage(const FilePath& path, const ImageLoadOptions& options = {});

/// Loads the image and, if `size` is set, resamples it to `size`.
Image loadResizedImage(const FilePath& path, std::optional<Size> size, const ImageLoadOptions& options = {});

/// Returns the layer names of an EXR, with the most likely main image first, or an empty list for other formats.
StringList readLayerNames(const FilePath& path);

/// Returns whether the file has a PNG or JPEG signature. These formats cannot store values above 1.
bool isLdrImageFile(const FilePath& path);

/// Loads a mask, dirt or kernel image. Transparent, negative and non-finite values become black.
Image loadSanitizedImage(const FilePath& path);

enum class OutputFormat { Png, Exr };

/// Selects the format by the extension of `path`.
OutputFormat getOutputFormat(const FilePath& path);

/// Returns whether the file at `path` starts with the signature of `format`.
bool hasImageSignature(const FilePath& path, OutputFormat format);

/// An EXR stores the values as 32-bit floats; a PNG stores them clamped and sRGB-encoded.
void saveImage(const FilePath& path, const Image& image);
void savePng(const FilePath& path, const DisplayImage& image);

/// `radiance` is premultiplied. An EXR stores it unchanged; a PNG stores straight alpha, with `encodeChannel` as the
/// transfer function.
void saveImageWithAlpha(const FilePath& path, const Image& radiance, const Image& alpha,
                        const std::function<float(float)>& encodeChannel);

}  // namespace bloomlab
