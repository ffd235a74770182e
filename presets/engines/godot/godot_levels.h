#pragma once

#include <vector>

#include "presets/engines/godot/godot_settings.h"

// Godot 4 renders its glow levels up to the last weight above 0.01, but samples every level whose weight is above
// 0.0001. A later level with a weight between the two is read from uninitialized memory.
namespace bloomlab {

/// Returns the normalized weights, with 0 for each level that Godot 4 does not both render and sample.
std::array<double, godotLevelCount> computeGodot4LevelWeights(const GodotSettings& godot);

/// The 1-based numbers of the levels that Godot 4 samples without rendering them.
std::vector<int> findUnrenderedLevels(const GodotSettings& godot);

/// Sets the weights of the unrendered levels to 0, and preserves the effective weights of the others.
void clearUnrenderedLevels(GodotSettings& godot);

}  // namespace bloomlab
