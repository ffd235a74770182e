#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec3.hpp>

#include <span>
#include <vector>

#include "presets/common/srgb.h"
#include "renderer/image/size.h"

namespace bloomlab {

/// Pixels in row-major order, with the top row first.
template <class Pixel>
struct PixelBuffer {
    Size size;
    std::vector<Pixel> pixels;

    PixelBuffer() = default;
    explicit PixelBuffer(Size bufferSize, Pixel fillValue = Pixel(0))
        : size(bufferSize), pixels(size.getPixelCount(), fillValue) {}

    auto& getPixel(this auto&& self, int x, int y) {
        return self.pixels[static_cast<std::size_t>(y) * self.size.width + x];
    }
    auto getRow(this auto&& self, int y) { return std::span(&self.getPixel(0, y), self.size.width); }

    bool operator==(const PixelBuffer&) const = default;
};

/// Linear radiance in Rec.709 primaries. It may hold negative, infinite and NaN values.
using Image = PixelBuffer<glm::vec3>;

/// Display-encoded 8-bit code values with straight alpha.
using DisplayImage = PixelBuffer<glm::u8vec4>;

/// Clamps `image` to [0, 1] and applies the sRGB transfer function. NaN becomes 0.
DisplayImage encodeSrgb(const Image& image);

/// Converts the values of `image` from sRGB encoding to linear.
void decodeSrgbInPlace(Image& image);

/// Replaces negative, infinite and NaN values with 0.
Image sanitizeImage(Image image);

/// Resamples `image` to `size`, preserving the mean. Invalid pixels become black so that the filter cannot spread them.
Image resizeImage(Image image, Size size);

}  // namespace bloomlab
