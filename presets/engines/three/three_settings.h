#pragma once

#include "presets/tone_curve.h"

namespace bloomlab {

enum class ThreeToneCurve { None, Linear, Reinhard, Cineon, AcesFilmic, Agx, Neutral };
inline constexpr auto threeToneCurves = std::to_array<ToneCurveInfo<ThreeToneCurve>>({
    {ThreeToneCurve::None, "no", "None", "applyIdentityCurve"},
    {ThreeToneCurve::Linear, "linear", "Linear", "applyIdentityCurve"},
    {ThreeToneCurve::Reinhard, "reinhard", "Reinhard", "applyReinhardCurve"},
    {ThreeToneCurve::Cineon, "cineon", "Cineon", "applyCineonCurve"},
    {ThreeToneCurve::AcesFilmic, "aces-filmic", "ACES Filmic", "applyThreeHillCurve"},
    {ThreeToneCurve::Agx, "agx", "AgX", "applyAgxCurve"},
    {ThreeToneCurve::Neutral, "neutral", "Neutral", "applyPbrNeutralCurve"},
});
static_assert(isIndexedByValue(threeToneCurves));

struct ThreeSettings {
    /// The factor by which UnrealBloomPass multiplies `strength`.
    static constexpr double strengthGain = 9;

    float strength = 1;
    float radius = 0.4f;
    float threshold = 0.85f;
    ThreeToneCurve toneCurve = ThreeToneCurve::AcesFilmic;
    float exposure = 1;

    bool operator==(const ThreeSettings&) const = default;
};

}  // namespace bloomlab
