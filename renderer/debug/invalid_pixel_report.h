#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <string>

#include "presets/preset.h"
#include "renderer/image/image.h"

namespace bloomlab {

/// A pixel is classified once, as the first of these types that any of its channels matches.
enum class PixelErrorType { Nan, Infinite, Negative, Clipped };
constexpr std::size_t pixelErrorTypeCount = 4;

struct PixelErrorStyle {
    std::string name;
    /// The display-encoded color that highlights pixels of this type.
    glm::vec3 color;
};
const std::array<PixelErrorStyle, pixelErrorTypeCount>& getPixelErrorStyles();

struct InvalidPixel {
    /// `position` is relative to the image's top-left corner.
    glm::ivec2 position;
    glm::vec3 value;
};

struct InvalidPixelList {
    std::size_t totalCount = 0;
    /// The first `maxListedCount` invalid pixels, in row-major order.
    std::vector<InvalidPixel> pixels;

    static constexpr std::size_t maxListedCount = 1000;
};

/// Indexed by PixelErrorType.
using InvalidPixelReport = std::array<InvalidPixelList, pixelErrorTypeCount>;

/// A pixel is clipped if any channel is at least `clipValue`.
InvalidPixelReport findInvalidPixels(const Image& image, float clipValue);

/// Returns the maximum value of `format`. For 32-bit floats it is the half-float maximum, since games store radiance in
/// half floats.
float getClipValue(PixelFormat format);

}  // namespace bloomlab
