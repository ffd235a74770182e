#include "presets/engines/godot/godot_levels.h"

#include <algorithm>
#include <functional>

namespace bloomlab {

namespace {

constexpr double minRenderedWeight = 0.01;
constexpr double minSampledWeight = 1e-4;

double normalizeLevelWeight(const GodotSettings& godot, int index) {
    const double weightSum = std::ranges::fold_left(godot.levelWeights, 0.0, std::plus());
    // The weight is rounded to float as in the engine, which affects the comparison at exactly 0.01.
    return static_cast<float>(godot.levelWeights.at(index) / (godot.isNormalized && weightSum > 0 ? weightSum : 1));
}

int countRenderedLevels(const GodotSettings& godot) {
    int levelCount = godotLevelCount;
    while (levelCount > 0 && normalizeLevelWeight(godot, levelCount - 1) <= minRenderedWeight) --levelCount;
    return levelCount;
}

}  // namespace

std::array<double, godotLevelCount> computeGodot4LevelWeights(const GodotSettings& godot) {
    std::array<double, godotLevelCount> weights{};
    for (int index = countRenderedLevels(godot) - 1; index >= 0; --index) {
        if (const double weight = normalizeLevelWeight(godot, index); weight > minSampledWeight)
            weights.at(index) = weight;
    }
    return weights;
}

std::vector<int> findUnrenderedLevels(const GodotSettings& godot) {
    std::vector<int> levelNumbers;
    for (int index = countRenderedLevels(godot); index < godotLevelCount; ++index) {
        if (normalizeLevelWeight(godot, index) > minSampledWeight) levelNumbers.push_back(index + 1);
    }
    return levelNumbers;
}

void clearUnrenderedLevels(GodotSettings& godot) {
    if (findUnrenderedLevels(godot).empty()) return;
    std::ranges::transform(computeGodot4LevelWeights(godot), godot.levelWeights.begin(),
                           [](double weight) { return static_cast<float>(weight); });
    godot.isNormalized = false;
}

}  // namespace bloomlab
