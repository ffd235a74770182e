#include <glm/gtc/type_ptr.hpp>
#include <stb_image.h>

#include <algorithm>
#include <istream>
#include <memory>

#include "presets/common/error.h"
#include "renderer/image/codecs.h"

namespace bloomlab {

namespace {

/// Adapts a stream to stb's callbacks and detects reads past its end. stb itself pads a truncated file with gray, or
/// hangs.
class StbStreamReader {
public:
    explicit StbStreamReader(std::istream& file) : file_(file) {}

    /// `loadPixels` is one of stb's `_from_callbacks` decoders, and `convertPixel` maps an RGBA pixel of its output.
    template <class LoadFunction, class PixelConverter>
    auto decodeImage(LoadFunction loadPixels, PixelConverter convertPixel) {
        int width = 0;
        int height = 0;
        int channelCount = 0;
        checkStatus(stbi_info_from_callbacks(&callbacks, this, &width, &height, &channelCount) != 0);
        const Size size = validateImageSize(width, height);
        file_.clear();
        file_.seekg(0);
        auto* components = loadPixels(&callbacks, this, &width, &height, &channelCount, 4);
        const std::unique_ptr<void, decltype(&stbi_image_free)> bufferOwner(components, stbi_image_free);
        checkStatus(components != nullptr);
        PixelBuffer<decltype(convertPixel(components))> image(size);
        for (auto& pixel : image.pixels) {
            pixel = convertPixel(components);
            components += 4;
        }
        return image;
    }

private:
    void checkStatus(bool succeeded) const {
        if (hasReadPastEnd_ || (!succeeded && stbi_failure_reason() == std::string_view("outofdata")))
            throw Error("image is truncated: unexpected end of file");
        if (!succeeded)
            throw Error("image is corrupt, too large or in an unsupported format ({})", stbi_failure_reason());
    }

    static int readBytes(void* userData, char* data, int byteCount) {
        StbStreamReader& reader = *static_cast<StbStreamReader*>(userData);
        const auto readByteCount = static_cast<int>(reader.file_.read(data, byteCount).gcount());
        if (readByteCount > 0) return readByteCount;
        // Pads with ones, because the run-length HDR decoder loops forever on the zeros that stb would supply.
        std::fill_n(data, byteCount, 1);
        reader.hasReadPastEnd_ = true;
        return byteCount;
    }
    static void skipBytes(void* userData, int byteCount) {
        static_cast<StbStreamReader*>(userData)->file_.seekg(byteCount, std::ios::cur);
    }
    static int isAtEnd(void* userData) { return static_cast<StbStreamReader*>(userData)->file_.peek() == EOF ? 1 : 0; }
    static constexpr stbi_io_callbacks callbacks = {readBytes, skipBytes, isAtEnd};

    std::istream& file_;
    bool hasReadPastEnd_ = false;
};

}  // namespace

Image decodeRadiance(std::istream& file, const ImageLoadOptions& options) {
    Image image = StbStreamReader(file).decodeImage(stbi_loadf_from_callbacks,
                                                    [](const float* components) { return glm::make_vec3(components); });
    if (options.alphaMode == ImageLoadOptions::AlphaMode::AlphaOnly) return Image(image.size, glm::vec3(1));
    if (options.transferFunction == ImageLoadOptions::TransferFunction::Srgb) decodeSrgbInPlace(image);
    return image;
}

DisplayImage decodeDisplayImage(std::istream& file) {
    return StbStreamReader(file).decodeImage(stbi_load_from_callbacks,
                                             [](const stbi_uc* codeValues) { return glm::make_vec4(codeValues); });
}

Image decodeSrgb(std::istream& file, const ImageLoadOptions& options) {
    // stb's float decoder uses gamma 2.2 rather than the sRGB transfer function.
    std::vector<float> linearTable(1 << 16);
    for (std::size_t codeValue = 0; codeValue < linearTable.size(); ++codeValue)
        linearTable[codeValue] = options.transferFunction == ImageLoadOptions::TransferFunction::Linear
                                     ? codeValue / 65535.0f
                                     : convertSrgbToLinear(codeValue / 65535.0f);
    return StbStreamReader(file).decodeImage(stbi_load_16_from_callbacks, [&](const stbi_us* codeValues) {
        const float opacity = options.alphaMode == ImageLoadOptions::AlphaMode::Ignored ? 1 : codeValues[3] / 65535.0f;
        if (options.alphaMode == ImageLoadOptions::AlphaMode::AlphaOnly) return glm::vec3(opacity);
        return opacity * glm::vec3(linearTable[codeValues[0]], linearTable[codeValues[1]], linearTable[codeValues[2]]);
    });
}

}  // namespace bloomlab
