#include "renderer/metrics/statistics.h"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "presets/common/error.h"

namespace bloomlab {

namespace {

constexpr float maxFiniteFloat = std::numeric_limits<float>::max();

}  // namespace

ImageStatistics computeImageStatistics(const Image& image) {
    ImageStatistics statistics = {.min = maxFiniteFloat, .max = -maxFiniteFloat};
    glm::dvec3 finiteCounts(0);
    for (const glm::vec3& pixel : image.pixels) {
        for (int channel = 0; channel < 3; ++channel) {
            const float value = pixel[channel];
            if (std::isnan(value)) {
                ++statistics.nanCount;
            } else if (std::isinf(value)) {
                ++(value > 0 ? statistics.positiveInfinityCount : statistics.negativeInfinityCount);
            } else {
                statistics.mean[channel] += value;
                statistics.min = std::min(statistics.min, value);
                statistics.max = std::max(statistics.max, value);
                ++finiteCounts[channel];
            }
        }
    }
    statistics.mean /= glm::max(finiteCounts, 1.0);
    if (statistics.min > statistics.max) statistics.min = statistics.max = 0;
    return statistics;
}

CodeValueError computeCodeValueError(const DisplayImage& a, const DisplayImage& b) {
    CodeValueError error;
    std::array<std::size_t, 256> errorHistogram{};
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const glm::ivec3 channelErrors = abs(glm::ivec3(a.pixels[i]) - glm::ivec3(b.pixels.at(i)));
        error.mean += channelErrors.r + channelErrors.g + channelErrors.b;
        ++errorHistogram.at(std::max({channelErrors.r, channelErrors.g, channelErrors.b}));
    }
    error.mean /= 3.0 * static_cast<double>(a.pixels.size());
    std::size_t cumulativeCount = 0;
    for (int errorValue = 0; const std::size_t pixelCount : errorHistogram) {
        if (1000 * cumulativeCount < 999 * a.pixels.size()) error.percentile999 = errorValue;
        if (pixelCount > 0) error.max = errorValue;
        cumulativeCount += pixelCount;
        ++errorValue;
    }
    return error;
}

ImageDifference computeImageDifference(const Image& a, const Image& b) {
    if (a.size != b.size) throw Error("image sizes differ: {} and {}", formatSize(a.size), formatSize(b.size));
    const CodeValueError codeValueError = computeCodeValueError(encodeSrgb(a), encodeSrgb(b));
    ImageDifference difference = {
        .image = Image(a.size), .meanCodeValues = codeValueError.mean, .maxCodeValues = codeValueError.max};
    for (std::size_t i = 0; i < a.size.getPixelCount(); ++i) {
        for (int channel = 0; channel < 3; ++channel) {
            const float valueA = a.pixels[i][channel];
            const float valueB = b.pixels[i][channel];
            if (std::isfinite(valueA) && std::isfinite(valueB)) {
                const float absoluteError = std::min(std::abs(valueA - valueB), maxFiniteFloat);
                difference.image.pixels[i][channel] = absoluteError;
                difference.meanLinear += absoluteError;
                difference.maxLinear = std::max(difference.maxLinear, absoluteError);
            } else if (valueA != valueB && !(std::isnan(valueA) && std::isnan(valueB))) {
                ++difference.nonFiniteMismatchCount;
            }
        }
    }
    difference.meanLinear /= 3.0 * static_cast<double>(a.size.getPixelCount());
    return difference;
}

}  // namespace bloomlab
