#include <glm/ext/vector_uint3_sized.hpp>
#include <png.h>

#include "presets/common/error.h"
#include "renderer/image/codecs.h"

namespace bloomlab {

std::string encodePng(const DisplayImage& image, bool includeAlpha) {
    const std::vector<glm::u8vec3> rgbPixels(image.pixels.begin(),
                                             includeAlpha ? image.pixels.begin() : image.pixels.end());
    const void* pixels = includeAlpha ? static_cast<const void*>(image.pixels.data()) : rgbPixels.data();
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.size.width),
                     .height = static_cast<png_uint_32>(image.size.height),
                     .format = includeAlpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t byteCount = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(byteCount, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &byteCount, 0, pixels, 0, nullptr) == 0) {
        throw Error("PNG encoding failed: {}", png.message);
    }
    bytes.resize(byteCount);
    return bytes;
}

}  // namespace bloomlab
