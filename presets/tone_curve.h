#pragma once

#include <array>

#include "presets/common/enum_table.h"

namespace bloomlab {

/// A row of the enum table of bloomlab's or an engine's tone curves.
template <class Curve>
struct ToneCurveInfo {
    Curve value;
    const char* key;
    const char* displayName;
    /// A function in shaders/common/tone_curves.glsl or shaders/engines/curves.glsl.
    const char* glslFunction;
};

enum class ToneCurve { Agx, Exponential, Reinhard, ReinhardWhite, Hable, AcesNarkowicz, AcesHill, PbrNeutral, None };
inline constexpr auto toneCurves = std::to_array<ToneCurveInfo<ToneCurve>>({
    {ToneCurve::Agx, "agx", "AgX", "applyAgxCurve"},
    {ToneCurve::Exponential, "exponential", "Exponential", "applyExponentialCurve"},
    {ToneCurve::Reinhard, "reinhard", "Reinhard", "applyReinhardCurve"},
    {ToneCurve::ReinhardWhite, "reinhard-white", "Reinhard (white point)", "applyReinhardWhiteCurve"},
    {ToneCurve::Hable, "hable", "Hable (Uncharted 2)", "applyHableCurve"},
    {ToneCurve::AcesNarkowicz, "aces-narkowicz", "ACES (Narkowicz)", "applyNarkowiczCurve"},
    {ToneCurve::AcesHill, "aces-hill", "ACES (Hill)", "applyHillCurve"},
    {ToneCurve::PbrNeutral, "pbr-neutral", "Khronos PBR Neutral", "applyPbrNeutralCurve"},
    {ToneCurve::None, "none", "None", "applyIdentityCurve"},
});
static_assert(isIndexedByValue(toneCurves));

}  // namespace bloomlab
