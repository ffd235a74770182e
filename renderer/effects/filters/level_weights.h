#pragma once

#include "renderer/effects/bloom_output.h"

// The size and bloom weight of each pyramid level. Level 0 is the frame, and level n is 2^n times smaller.
namespace bloomlab {

/// Sufficient for the maximum `bloom.levels` at the maximum frame height.
constexpr int maxTextureLevels = 12;

/// Rounds the size up, so that every texel covers exactly 2 x 2 texels of the previous level.
SizeExpression computeLevelSize(const SizeExpression& frameSize, int level);

/// Returns the level weights of `bloom`, normalized to a sum of 1 unless all are 0.
std::vector<double> computeConfiguredWeights(const BloomSettings& bloom);

/// A preset defines its levels for a frame height of 1080. At other heights each weight is shifted along the pyramid
/// and split between the two nearest levels, so that the bloom covers the same fraction of the screen.
class LevelWeights {
public:
    /// `stride` is the width of a level 1 texel in pixels. The blur radii of levels 1 and 2 are `narrowingOctaves`
    /// smaller than their level indices imply.
    explicit LevelWeights(const BloomSettings& bloom, const Expression& stride = 2, double narrowingOctaves = 0);

    /// Returns the tinted weight of `level`. Without tint, the weights of all levels sum to 1.
    const ColorExpression& getWeight(int level) const { return weights_.at(level); }
    const ColorExpression& getTotalWeight() const { return totalWeight_; }
    Expression isLevelUsed(int level) const;
    /// Evaluates to 1 if `level` or a coarser level has a non-zero weight.
    Expression isLevelRequired(int level) const { return coarsestUsedLevel_ > level - 1; }

private:
    std::array<ColorExpression, maxTextureLevels + 1> weights_;
    ColorExpression totalWeight_;
    Expression coarsestUsedLevel_ = 0;
};

}  // namespace bloomlab
