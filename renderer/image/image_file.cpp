#include "renderer/image/image_file.h"

#include <algorithm>
#include <cmath>
#include <fstream>

#include "presets/common/error.h"
#include "presets/common/file_io.h"
#include "renderer/image/codecs.h"

namespace bloomlab {

namespace {

constexpr std::uintmax_t maxImageFileBytes = 1024 * mebibyte;

std::string readFileSignature(std::istream& file) {
    std::string bytes(4, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    file.clear();
    file.seekg(0);
    return bytes;
}

bool isExrSignature(std::string_view signature) { return signature == "v/1\x01"; }
bool isPngSignature(std::string_view signature) { return signature == "\x89PNG"; }
bool isJpegSignature(std::string_view signature) { return signature.starts_with("\xff\xd8"); }

Image decodeImageFile(const FilePath& path, const ImageLoadOptions& options) {
    std::ifstream file = openFile(path, maxImageFileBytes);
    const std::string signature = readFileSignature(file);
    if (isExrSignature(signature)) return decodeExr(file, path, options);
    if (!options.layerName.empty())
        throw Error("cannot select layer '{}': only EXR files have layers", options.layerName);
    if (signature.starts_with("#?")) return decodeRadiance(file, options);
    if (isPngSignature(signature)) return decodeSrgb(file, options);
    if (isJpegSignature(signature)) return applyExifOrientation(decodeSrgb(file, options), path);
    throw Error("unsupported image format; expected OpenEXR, Radiance HDR, PNG or JPEG");
}

/// Straight alpha cannot represent additive bloom at zero opacity, so alpha is raised to at least the largest channel.
DisplayImage encodeWithStraightAlpha(const Image& radiance, const Image& alpha,
                                     const std::function<float(float)>& encodeChannel) {
    const auto clampToUnitRange = [](float value) { return value > 0 ? std::min(value, 1.0f) : 0; };
    DisplayImage encodedPixels(radiance.size);
    std::ranges::transform(
        radiance.pixels, alpha.pixels, encodedPixels.pixels.begin(), [&](glm::vec3 color, glm::vec3 coverage) {
            const float minOpacity =
                255 * std::max({clampToUnitRange(color.r), clampToUnitRange(color.g), clampToUnitRange(color.b)});
            // The 0.03 tolerance leaves alpha at 0 for a color that rounds to black.
            const float opacity =
                std::max(std::round(255 * clampToUnitRange(coverage.r)), std::ceil(minOpacity - 0.03f));
            glm::u8vec4 encodedPixel(0, 0, 0, opacity);
            for (int channel = 0; channel < 3 && opacity > 0; ++channel)
                encodedPixel[channel] = static_cast<std::uint8_t>(
                    std::lround(255 * encodeChannel(clampToUnitRange(color[channel] * 255 / opacity))));
            return encodedPixel;
        });
    return encodedPixels;
}

}  // namespace

const StringList& getImageExtensions() {
    static const StringList extensions = {".exr", ".hdr", ".png", ".jpg", ".jpeg"};
    return extensions;
}

Image loadImage(const FilePath& path, const ImageLoadOptions& options) {
    Image image = runWithErrorContext(path.string(), [&] { return decodeImageFile(path, options); });
    for (int y = 0; options.flipY && y < image.size.height / 2; ++y)
        std::ranges::swap_ranges(image.getRow(y), image.getRow(image.size.height - 1 - y));
    return image;
}

Image loadResizedImage(const FilePath& path, std::optional<Size> size, const ImageLoadOptions& options) {
    return size ? resizeImage(loadImage(path, options), *size) : loadImage(path, options);
}

StringList readLayerNames(const FilePath& path) {
    return runWithErrorContext(path.string(), [&] {
        std::ifstream file = openFile(path, maxImageFileBytes);
        return isExrSignature(readFileSignature(file)) ? readExrLayerNames(file, path) : StringList{};
    });
}

bool isLdrImageFile(const FilePath& path) {
    std::ifstream file(path, std::ios::binary);
    const std::string signature = readFileSignature(file);
    return isPngSignature(signature) || isJpegSignature(signature);
}

Image loadSanitizedImage(const FilePath& path) {
    return sanitizeImage(loadImage(path, {.alphaMode = ImageLoadOptions::AlphaMode::Premultiplied}));
}

OutputFormat getOutputFormat(const FilePath& path) {
    const std::string extension = getExtension(path);
    if (extension == ".png") return OutputFormat::Png;
    if (extension == ".exr") return OutputFormat::Exr;
    throw Error("{}: unsupported file extension; expected .png or .exr", path.string());
}

bool hasImageSignature(const FilePath& path, OutputFormat format) {
    std::ifstream file(path, std::ios::binary);
    return (format == OutputFormat::Png ? isPngSignature : isExrSignature)(readFileSignature(file));
}

void saveImage(const FilePath& path, const Image& image) {
    if (getOutputFormat(path) == OutputFormat::Png) return savePng(path, encodeSrgb(image));
    runWithErrorContext(path.string(), [&] { writeFile(path, encodeExr(image)); });
}

void saveImageWithAlpha(const FilePath& path, const Image& radiance, const Image& alpha,
                        const std::function<float(float)>& encodeChannel) {
    const bool usesStraightAlpha = getOutputFormat(path) == OutputFormat::Png;
    runWithErrorContext(path.string(), [&] {
        writeFile(path, usesStraightAlpha ? encodePng(encodeWithStraightAlpha(radiance, alpha, encodeChannel), true)
                                          : encodeExr(radiance, &alpha));
    });
}

void savePng(const FilePath& path, const DisplayImage& image) {
    runWithErrorContext(path.string(), [&] { writeFile(path, encodePng(image)); });
}

}  // namespace bloomlab
