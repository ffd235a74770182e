#pragma once

#include "presets/tone_curve.h"

namespace bloomlab {

enum class BevyToneCurve {
    None,
    Reinhard,
    ReinhardLuminance,
    AcesFitted,
    Agx,
    SomewhatBoring,
    TonyMcMapface,
    BlenderFilmic,
    PbrNeutral
};
inline constexpr auto bevyToneCurves = std::to_array<ToneCurveInfo<BevyToneCurve>>({
    {BevyToneCurve::None, "none", "None", "applyIdentityCurve"},
    {BevyToneCurve::Reinhard, "reinhard", "Reinhard", "applyReinhardCurve"},
    {BevyToneCurve::ReinhardLuminance, "reinhard-luminance", "Reinhard (luminance)", "applyLuminanceReinhardCurve"},
    {BevyToneCurve::AcesFitted, "aces-fitted", "ACES Fitted", "applyHillCurve"},
    {BevyToneCurve::Agx, "agx", "AgX", "applyBevyAgxCurve"},
    {BevyToneCurve::SomewhatBoring, "somewhat-boring-display-transform", "Somewhat Boring", "applySomewhatBoringCurve"},
    {BevyToneCurve::TonyMcMapface, "tony-mc-mapface", "Tony McMapface", "applyTonyCurve"},
    {BevyToneCurve::BlenderFilmic, "blender-filmic", "Blender Filmic", "applyBlenderFilmicCurve"},
    {BevyToneCurve::PbrNeutral, "khronos-pbr-neutral", "Khronos PBR Neutral", "applyPbrNeutralCurve"},
});
static_assert(isIndexedByValue(bevyToneCurves));

enum class BevyCompositeMode { EnergyConserving, Additive };

struct BevySettings {
    float intensity = 0.15f;
    float lowFrequencyBoost = 0.7f;
    float boostCurvature = 0.95f;
    float highPassFrequency = 1;
    float threshold = 0;
    float thresholdSoftness = 0;
    BevyCompositeMode compositeMode = BevyCompositeMode::EnergyConserving;
    int mipHeight = 512;
    float scaleX = 1;
    float scaleY = 1;
    BevyToneCurve toneCurve = BevyToneCurve::TonyMcMapface;
    float exposure = 0;

    bool operator==(const BevySettings&) const = default;
};

}  // namespace bloomlab
