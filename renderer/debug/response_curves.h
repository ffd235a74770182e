#pragma once

#include <glm/vec2.hpp>

#include "presets/common/range.h"
#include "renderer/pipeline/post_processor.h"

// A preset's response curves, for plots. They are measured by rendering, so they are valid for any bloom method and
// tone curve.
namespace bloomlab {

using CurvePoints = std::vector<glm::vec2>;

/// The falloff plot's axes: distance from the light in percent of the frame height, and default brightness in stops.
constexpr Range falloffDistanceRange = {0.25f, 80};
constexpr Range falloffStopRange = {-24, 0};

/// Computes the bloom that `preset` adds around the test disc from `bloomImage`, its `glow` pass. Each point is a
/// distance and a brightness in stops relative to the disc.
CurvePoints computeFalloffCurve(const Image& bloomImage, const Preset& preset);

/// Returns the point on the falloff plot where the contribution of `level` (1-based) starts to decay. It rises by one
/// stop when that contribution doubles.
glm::vec2 computeLevelControlPoint(const Preset& preset, int level, Size frameSize);

/// Returns `preset` with the control point of `level` at `brightnessStops`, and the other levels' contributions
/// unchanged.
Preset setLevelBrightness(Preset preset, int level, float brightnessStops, Size frameSize);

constexpr Range toneCurveStopRange = {-12, 10};

/// Measures the tone curve and grade on a gray ramp: x is stops from white after exposure, and y is the display value.
CurvePoints measureToneCurve(PostProcessor& postProcessor, const Preset& preset);

}  // namespace bloomlab
