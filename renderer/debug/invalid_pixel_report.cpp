#include "renderer/debug/invalid_pixel_report.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <optional>

namespace bloomlab {

namespace {

std::optional<PixelErrorType> classifyPixel(glm::vec3 pixel, float clipValue) {
    if (any(isnan(pixel))) return PixelErrorType::Nan;
    if (any(isinf(pixel))) return PixelErrorType::Infinite;
    if (any(lessThan(pixel, glm::vec3(0)))) return PixelErrorType::Negative;
    if (any(greaterThanEqual(pixel, glm::vec3(clipValue)))) return PixelErrorType::Clipped;
    return std::nullopt;
}

}  // namespace

const std::array<PixelErrorStyle, pixelErrorTypeCount>& getPixelErrorStyles() {
    static const std::array<PixelErrorStyle, pixelErrorTypeCount> styles = {{{"NaN", {1, 0.2f, 1}},
                                                                             {"infinite", {0.1f, 0.9f, 1}},
                                                                             {"negative", {0.3f, 1, 0.2f}},
                                                                             {"clipped", {1, 0.25f, 0.15f}}}};
    return styles;
}

InvalidPixelReport findInvalidPixels(const Image& image, float clipValue) {
    InvalidPixelReport report;
    forEachPixel(image.size, [&](int x, int y) {
        const std::optional<PixelErrorType> errorType = classifyPixel(image.getPixel(x, y), clipValue);
        if (!errorType) return;
        InvalidPixelList& invalidPixels = report.at(static_cast<std::size_t>(*errorType));
        if (invalidPixels.totalCount++ < InvalidPixelList::maxListedCount)
            invalidPixels.pixels.push_back({{x, y}, image.getPixel(x, y)});
    });
    return report;
}

float getClipValue(PixelFormat format) { return std::min<float>(getFormatInfo(format).maxValue, maxHalfFloat); }

}  // namespace bloomlab
