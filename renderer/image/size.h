#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <string>

namespace bloomlab {

struct Size {
    int width = 0;
    int height = 0;

    std::size_t getPixelCount() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    float getAspectRatio() const { return static_cast<float>(width) / static_cast<float>(height); }
    glm::vec2 convertToVec2() const { return {width, height}; }
    bool operator==(const Size&) const = default;
};

/// Calls `visitor(x, y)` in row-major order.
template <class Visitor>
void forEachPixel(Size size, Visitor visitor) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) visitor(x, y);
    }
}

constexpr Size fullHd = {1920, 1080};
constexpr int maxImageDimension = 16384;
constexpr int maxMegapixels = 64;

/// Throws an Error if the size is empty or exceeds the limits above. Call it before allocating.
Size validateImageSize(std::int64_t width, std::int64_t height);

/// Returns the largest size with the aspect ratio of `sourceSize` that fits in `availableSize`.
Size computeAspectFitSize(Size sourceSize, Size availableSize);

/// Divides both dimensions by `divisor`, rounding up.
Size computeReducedSize(Size size, int divisor);

/// The text format is WIDTHxHEIGHT, such as "1920x1080".
std::string formatSize(Size size);
Size parseSize(const std::string& text);

}  // namespace bloomlab
