#pragma once

#include "presets/common/rgb.h"
#include "presets/tone_curve.h"

namespace bloomlab {

// Except for the version, the enumerators have the values that Unity's files store.
enum class UrpToneCurve { None, Neutral, Aces };
inline constexpr auto urpToneCurves = std::to_array<ToneCurveInfo<UrpToneCurve>>({
    {UrpToneCurve::None, "none", "None", "applyIdentityCurve"},
    {UrpToneCurve::Neutral, "neutral", "Neutral", "applyUnityNeutralCurve"},
    {UrpToneCurve::Aces, "aces", "ACES", "applyUnityAcesCurve"},
});
static_assert(isIndexedByValue(urpToneCurves));

enum class UrpVersion { Version13, Version17 };
enum class UrpFilter { Gaussian, Dual, Kawase };

struct UrpSettings {
    UrpVersion version = UrpVersion::Version17;
    float threshold = 0.9f;
    float intensity = 1;
    float scatter = 0.7f;
    float clamp = 65472;
    /// `tint` is sRGB-encoded.
    Rgb tint = white;
    bool isHighQuality = false;
    UrpFilter filter = UrpFilter::Gaussian;
    int downscale = 0;
    int maxIterations = 6;
    int skipIterations = 1;
    UrpToneCurve toneCurve = UrpToneCurve::None;
    float postExposure = 0;

    bool operator==(const UrpSettings&) const = default;
};

}  // namespace bloomlab
