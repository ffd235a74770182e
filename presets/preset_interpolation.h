#pragma once

#include "presets/preset.h"

namespace bloomlab {

/// Interpolates from `a` to `b`, which must have the same method. Numbers and colors are interpolated, and levels that
/// only one preset has fade in. Enum, boolean and file settings switch at a `mixFactor` of 0.5.
Preset interpolatePresets(Preset a, Preset b, float mixFactor);

}  // namespace bloomlab
