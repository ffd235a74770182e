#pragma once

#include <cmath>

namespace bloomlab {

struct Range {
    float min = 0;
    float max = 1;

    bool containsValue(float value) const { return value >= min && value <= max; }
    /// Maps `min` to 0 and `max` to 1.
    float computeFraction(float value) const { return (value - min) / (max - min); }
    float computeLogFraction(float value) const { return std::log(value / min) / std::log(max / min); }
    float interpolateValue(float fraction) const { return std::lerp(min, max, fraction); }
};

}  // namespace bloomlab
