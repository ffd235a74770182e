#include "renderer/effects/filters/level_weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bloomlab {

namespace {

/// Converts `configuredLevel`, which is defined at 1080p, to a fractional level of the current frame's pyramid.
Expression computeFractionalLevel(int configuredLevel, const Expression& stride, double narrowingOctaves) {
    const double configuredOctaves = configuredLevel <= 2 ? configuredLevel - narrowingOctaves : configuredLevel;
    const Expression octaves = configuredOctaves + log2(2 / stride * Expression::getFrameHeight() / fullHd.height);
    const Expression position =
        max(octaves + narrowingOctaves * min(max((3 - octaves) / (1 + narrowingOctaves), 0), 1), 0);
    // A mix of two levels has a larger radius than an intermediate level would, so `position` is biased toward the
    // finer one.
    const Expression fraction = position - floor(position);
    return position - 0.1 * fraction * (1 - fraction);
}

}  // namespace

SizeExpression computeLevelSize(const SizeExpression& frameSize, int level) {
    const SizeExpression extent = frameSize.divideBy(1 << level);
    return {ceil(extent.width), ceil(extent.height)};
}

std::vector<double> computeConfiguredWeights(const BloomSettings& bloom) {
    std::vector<double> weights(bloom.levelCount);
    for (int index = 0; index < bloom.levelCount; ++index) {
        weights[index] = bloom.levelSettings.at(index).weight * std::exp2(static_cast<double>(bloom.spread) * index);
    }
    if (const double weightSum = std::accumulate(weights.begin(), weights.end(), 0.0); weightSum > 0) {
        for (double& weight : weights) weight /= weightSum;
    }
    return weights;
}

LevelWeights::LevelWeights(const BloomSettings& bloom, const Expression& stride, double narrowingOctaves) {
    const std::vector<double> weights = computeConfiguredWeights(bloom);
    for (int index = 0; index < bloom.levelCount; ++index) {
        const ColorExpression tintedWeight =
            ColorExpression(bloom.levelSettings.at(index).tint) * Expression(weights[index]);
        const Expression position = computeFractionalLevel(index + 1, stride, narrowingOctaves);
        totalWeight_ = totalWeight_ + tintedWeight;
        // The maximum frame height shifts `position` by less than four levels.
        for (int level = 0; level <= std::min(index + 5, maxTextureLevels); ++level) {
            weights_.at(level) = weights_.at(level) + tintedWeight * max(1 - abs(position - level), 0);
        }
    }
    for (int level = 1; level <= maxTextureLevels; ++level)
        coarsestUsedLevel_ = max(coarsestUsedLevel_, isLevelUsed(level) * level);
}

Expression LevelWeights::isLevelUsed(int level) const {
    const auto& [red, green, blue] = getWeight(level).channels;
    return red + green + blue > 0;
}

}  // namespace bloomlab
