#include "presets/preset_interpolation.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "presets/settings/settings.h"

namespace bloomlab {

namespace {

void addZeroWeightLevels(BloomSettings& bloom, int levelCount) {
    for (; bloom.levelCount < levelCount; ++bloom.levelCount) bloom.levelSettings.at(bloom.levelCount).weight = 0;
}

float interpolateFloat(float a, float b, float mixFactor, bool isLogarithmic = false) {
    if (a == b) return a;
    const float result = isLogarithmic && a > 0 && b > 0 ? a * std::pow(b / a, mixFactor) : std::lerp(a, b, mixFactor);
    return std::clamp(static_cast<float>(roundToSignificantDigits(result, 4)), std::min(a, b), std::max(a, b));
}

}  // namespace

Preset interpolatePresets(Preset a, Preset b, float mixFactor) {
    assert(a.bloom.method == b.bloom.method);
    if (mixFactor <= 0 || mixFactor >= 1) return mixFactor <= 0 ? a : b;
    if (hasLevels(a)) {
        addZeroWeightLevels(a.bloom, b.bloom.levelCount);
        addZeroWeightLevels(b.bloom, a.bloom.levelCount);
    }
    Preset result = mixFactor < 0.5f ? a : b;
    for (const Setting& setting : getSettings()) {
        const SettingValue startValue = setting.accessor.getValue(a);
        const SettingValue endValue = setting.accessor.getValue(b);
        if (const auto* floatType = std::get_if<FloatType>(&setting.type)) {
            setting.accessor.setValue(result, interpolateFloat(std::get<float>(startValue), std::get<float>(endValue),
                                                               mixFactor, floatType->isLogarithmic));
        } else if (const auto* integerType = std::get_if<IntegerType>(&setting.type)) {
            const int stepCount = (std::get<int>(endValue) - std::get<int>(startValue)) / integerType->step;
            setting.accessor.setValue(
                result,
                std::get<int>(startValue) + integerType->step * static_cast<int>(std::lround(mixFactor * stepCount)));
        } else if (const auto* startColor = std::get_if<Rgb>(&startValue)) {
            Rgb color{};
            std::ranges::transform(*startColor, std::get<Rgb>(endValue), color.begin(),
                                   [&](float startChannel, float endChannel) {
                                       return interpolateFloat(startChannel, endChannel, mixFactor);
                                   });
            setting.accessor.setValue(result, color);
        }
    }
    return result;
}

}  // namespace bloomlab
