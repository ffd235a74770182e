#include "renderer/image/image.h"

#include <stb_image_resize.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace bloomlab {

void decodeSrgbInPlace(Image& image) {
    for (glm::vec3& pixel : image.pixels)
        pixel = {convertSrgbToLinear(pixel.r), convertSrgbToLinear(pixel.g), convertSrgbToLinear(pixel.b)};
}

DisplayImage encodeSrgb(const Image& image) {
    const auto encodeChannel = [](float linear) {
        return linear > 0 ? convertLinearToSrgb(std::min(linear, 1.0f)) * 255 + 0.5f : 0;
    };
    DisplayImage displayImage(image.size);
    std::ranges::transform(image.pixels, displayImage.pixels.begin(), [&](glm::vec3 pixel) {
        return glm::u8vec4(encodeChannel(pixel.r), encodeChannel(pixel.g), encodeChannel(pixel.b), 255);
    });
    return displayImage;
}

Image sanitizeImage(Image image) {
    for (glm::vec3& pixel : image.pixels) {
        for (int channel = 0; channel < 3; ++channel) {
            if (!std::isfinite(pixel[channel]) || pixel[channel] < 0) pixel[channel] = 0;
        }
    }
    return image;
}

Image resizeImage(Image image, Size size) {
    if (image.size == size) return image;
    image = sanitizeImage(std::move(image));
    // A triangle filter has no negative lobes, which would cause ringing around bright lights.
    Image result(size);
    const int status = stbir_resize_float_generic(
        &image.pixels[0].r, image.size.width, image.size.height, 0, &result.pixels[0].r, size.width, size.height, 0, 3,
        STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_REFLECT, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR, nullptr);
    if (status == 0) throw std::bad_alloc();
    return result;
}

}  // namespace bloomlab
