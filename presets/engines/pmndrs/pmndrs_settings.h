#pragma once

#include "presets/tone_curve.h"

namespace bloomlab {

enum class PmndrsToneCurve { Linear, Reinhard, Cineon, AcesFilmic, Agx, Neutral, Uncharted2, Reinhard2 };
inline constexpr auto pmndrsToneCurves = std::to_array<ToneCurveInfo<PmndrsToneCurve>>({
    {PmndrsToneCurve::Linear, "linear", "Linear", "applyIdentityCurve"},
    {PmndrsToneCurve::Reinhard, "reinhard", "Reinhard", "applyReinhardCurve"},
    {PmndrsToneCurve::Cineon, "cineon", "Cineon", "applyCineonCurve"},
    {PmndrsToneCurve::AcesFilmic, "aces-filmic", "ACES Filmic", "applyThreeHillCurve"},
    {PmndrsToneCurve::Agx, "agx", "AgX", "applyAgxCurve"},
    {PmndrsToneCurve::Neutral, "neutral", "Neutral", "applyPbrNeutralCurve"},
    {PmndrsToneCurve::Uncharted2, "uncharted2", "Uncharted 2", "applyUncharted2Curve"},
    {PmndrsToneCurve::Reinhard2, "reinhard2", "Reinhard 2", "applyReinhard2Curve"},
});
static_assert(isIndexedByValue(pmndrsToneCurves));

enum class PmndrsBlendMode { Screen, Add };

struct PmndrsSettings {
    PmndrsBlendMode blendMode = PmndrsBlendMode::Screen;
    float threshold = 1;
    float smoothing = 0.03f;
    float intensity = 1;
    float radius = 0.85f;
    int levelCount = 8;
    PmndrsToneCurve toneCurve = PmndrsToneCurve::Agx;
    float whitePoint = 4;
    float middleGray = 0.6f;
    float exposure = 1;

    bool operator==(const PmndrsSettings&) const = default;
};

}  // namespace bloomlab
