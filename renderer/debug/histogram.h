#pragma once

#include <optional>

#include "presets/preset.h"
#include "renderer/image/image.h"

namespace bloomlab {

/// Returns the scalar that the prefilter compares with the threshold.
float computeBrightness(glm::vec3 radiance, BrightnessMetric metric);

/// A histogram of pixel brightness in stops from white, before exposure. Black and invalid pixels are excluded.
class Histogram {
public:
    Histogram(const Image& image, BrightnessMetric metric);

    /// Returns the fraction of all pixels with a brightness from `minStops` to `maxStops`.
    float getFractionBetween(float minStops, float maxStops) const;

    /// Returns the exposure that maps the midtones to middle gray, or nullopt for a black image. Only the 50th to 95th
    /// percentiles count, so that neither a black sky nor the sun biases it.
    std::optional<float> computeAutoExposureStops() const;

private:
    static constexpr int binsPerStop = 16;
    static constexpr int lowestBinStops = -40;
    static constexpr int binCount = -2 * lowestBinStops * binsPerStop;

    float getFractionBelow(float stops) const;

    /// For each bin edge, the fraction of all pixels below it.
    std::vector<double> cumulativeFractions_;
};

}  // namespace bloomlab
