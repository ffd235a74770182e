#include "renderer/debug/histogram.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bloomlab {

float computeBrightness(glm::vec3 radiance, BrightnessMetric metric) {
    if (metric == BrightnessMetric::Luminance) return dot(radiance, {0.2126f, 0.7152f, 0.0722f});
    return std::max({radiance.r, radiance.g, radiance.b});
}

Histogram::Histogram(const Image& image, BrightnessMetric metric) : cumulativeFractions_(binCount + 1) {
    const double pixelWeight = 1 / static_cast<double>(image.size.getPixelCount());
    for (const glm::vec3& pixel : image.pixels) {
        const float brightness = computeBrightness(pixel, metric);
        if (!std::isfinite(brightness) || brightness <= 0) continue;
        cumulativeFractions_[1 + std::clamp(static_cast<int>((std::log2(brightness) - lowestBinStops) * binsPerStop), 0,
                                            binCount - 1)] += pixelWeight;
    }
    std::partial_sum(cumulativeFractions_.begin(), cumulativeFractions_.end(), cumulativeFractions_.begin());
}

float Histogram::getFractionBelow(float stops) const {
    const double binPosition = std::clamp<double>((stops - lowestBinStops) * binsPerStop, 0, binCount);
    const int edgeIndex = std::min(static_cast<int>(binPosition), binCount - 1);
    return static_cast<float>(
        std::lerp(cumulativeFractions_[edgeIndex], cumulativeFractions_[edgeIndex + 1], binPosition - edgeIndex));
}

float Histogram::getFractionBetween(float minStops, float maxStops) const {
    return getFractionBelow(maxStops) - getFractionBelow(minStops);
}

std::optional<float> Histogram::computeAutoExposureStops() const {
    if (cumulativeFractions_.back() == 0) return std::nullopt;
    const double lowerFraction = 0.5 * cumulativeFractions_.back();
    const double upperFraction = 0.95 * cumulativeFractions_.back();
    double meanStops = 0;
    for (int bin = 0; bin < binCount; ++bin) {
        const double includedFraction = std::clamp(cumulativeFractions_[bin + 1], lowerFraction, upperFraction) -
                                        std::clamp(cumulativeFractions_[bin], lowerFraction, upperFraction);
        meanStops += includedFraction / (upperFraction - lowerFraction) * (lowestBinStops + (bin + 0.5) / binsPerStop);
    }
    return static_cast<float>(std::log2(0.18) - meanStops);
}

}  // namespace bloomlab
