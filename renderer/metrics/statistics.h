#pragma once

#include <cstddef>

#include "renderer/image/image.h"

namespace bloomlab {

/// `mean`, `min` and `max` cover finite values only. The counts are of channel values, not of pixels.
struct ImageStatistics {
    glm::dvec3 mean{0};
    float min = 0;
    float max = 0;
    std::size_t nanCount = 0;
    std::size_t positiveInfinityCount = 0;
    std::size_t negativeInfinityCount = 0;
};

ImageStatistics computeImageStatistics(const Image& image);

struct ImageDifference {
    /// |a - b| in linear radiance; 0 where a value is not finite.
    Image image;
    double meanLinear = 0;
    float maxLinear = 0;
    /// The difference after encoding both images as 8-bit sRGB.
    double meanCodeValues = 0;
    int maxCodeValues = 0;
    /// The number of channel values that differ where at least one is not finite. Two NaNs count as equal.
    std::size_t nonFiniteMismatchCount = 0;
};

/// Throws an Error if the sizes of `a` and `b` differ.
ImageDifference computeImageDifference(const Image& a, const Image& b);

/// The absolute difference of two images of equal size, in 8-bit code values.
struct CodeValueError {
    double mean = 0;
    /// The 99.9th percentile of the per-pixel maximum channel error.
    int percentile999 = 0;
    int max = 0;
};

CodeValueError computeCodeValueError(const DisplayImage& a, const DisplayImage& b);

}  // namespace bloomlab
