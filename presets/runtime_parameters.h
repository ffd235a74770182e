#pragma once

#include "presets/preset.h"

namespace bloomlab {

/// The parameters that every method has an equivalent of. The analysis tools and the exported controls use them.
struct RuntimeParameters {
    float exposureStops = 0;
    float intensity = 0;
    /// `threshold` is in linear radiance.
    float threshold = 0;
};

RuntimeParameters getRuntimeParameters(const Preset& preset);
/// These setters clamp the value to the valid range of the setting that stores it.
void setExposure(Preset& preset, float stops);
void setIntensity(Preset& preset, float intensity);
void setThreshold(Preset& preset, float threshold);

/// Whether the engine of `preset` skips its exposure together with its tone curve.
bool isExposureIgnored(const Preset& preset);
/// Returns the factor by which radiance is multiplied before it is compared with the threshold.
float computeThresholdGain(const Preset& preset);
/// Returns the intensity, times the gain that an engine applies to it.
double computeEffectiveIntensity(const Preset& preset);

/// Whether the bloom or the lens effects can change the image.
bool isBloomEnabled(const Preset& preset);
/// Clears the engine's enable flag if it has one, and otherwise sets the intensity to 0.
void disableBloom(Preset& preset);

/// Returns `preset` with only its tone curve and color grading, at an exposure of 0 stops.
Preset createTonemapOnlyPreset(Preset preset);

}  // namespace bloomlab
