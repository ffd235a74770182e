#pragma once

#include "presets/tone_curve.h"

namespace bloomlab {

// The enumerators have the values that Godot's files store.
enum class Godot3ToneCurve { Linear, Reinhard, Filmic, Aces, AcesFitted };
inline constexpr auto godot3ToneCurves = std::to_array<ToneCurveInfo<Godot3ToneCurve>>({
    {Godot3ToneCurve::Linear, "linear", "Linear", "applyIdentityCurve"},
    {Godot3ToneCurve::Reinhard, "reinhard", "Reinhard", "applyGodotReinhardCurve"},
    {Godot3ToneCurve::Filmic, "filmic", "Filmic", "applyGodotFilmicCurve"},
    {Godot3ToneCurve::Aces, "aces", "ACES", "applyGodotNarkowiczCurve"},
    {Godot3ToneCurve::AcesFitted, "aces-fitted", "ACES Fitted", "applyGodotHillCurve"},
});
static_assert(isIndexedByValue(godot3ToneCurves));

enum class Godot4ToneCurve { Linear, Reinhard, Filmic, Aces, Agx };
inline constexpr auto godot4ToneCurves = std::to_array<ToneCurveInfo<Godot4ToneCurve>>({
    {Godot4ToneCurve::Linear, "linear", "Linear", "applyIdentityCurve"},
    {Godot4ToneCurve::Reinhard, "reinhard", "Reinhard", "applyReinhardWhiteCurve"},
    {Godot4ToneCurve::Filmic, "filmic", "Filmic", "applyGodotFilmicCurve"},
    {Godot4ToneCurve::Aces, "aces", "ACES", "applyGodotHillCurve"},
    {Godot4ToneCurve::Agx, "agx", "AgX", "applyGodotAgxCurve"},
});
static_assert(isIndexedByValue(godot4ToneCurves));

constexpr int godotLevelCount = 7;
enum class GodotBlendMode { Additive, Screen, SoftLight, Replace, Mix };
enum class GodotVersion { Before46, From46 };

/// The union of the Environment properties of Godot 3 and Godot 4.
struct GodotSettings {
    GodotVersion version = GodotVersion::Before46;
    Godot3ToneCurve godot3ToneCurve = Godot3ToneCurve::Linear;
    Godot4ToneCurve godot4ToneCurve = Godot4ToneCurve::Linear;
    float exposure = 1;
    float whitePoint = 1;
    float agxWhite = 16.29f;
    float agxContrast = 1.25f;
    bool isGlowEnabled = true;
    std::array<bool, godotLevelCount> isLevelEnabled = {false, false, true, false, true, false, false};
    std::array<float, godotLevelCount> levelWeights = {0, 0, 1, 0, 1, 0, 0};
    bool isNormalized = false;
    float intensity = 0.8f;
    float strength = 1;
    float mixFactor = 0.05f;
    float bloom = 0;
    GodotBlendMode blendMode = GodotBlendMode::SoftLight;
    float threshold = 1;
    float hdrScale = 2;
    float luminanceCap = 12;
    bool isBicubic = false;
    bool isAdjustmentEnabled = false;
    float brightness = 1;
    float contrast = 1;
    float saturation = 1;

    bool isToneCurveLinear() const {
        return godot3ToneCurve == Godot3ToneCurve::Linear && godot4ToneCurve == Godot4ToneCurve::Linear;
    }
    bool isToneCurveAgx() const { return godot4ToneCurve == Godot4ToneCurve::Agx; }
    bool operator==(const GodotSettings&) const = default;

    static GodotSettings createGodot4Defaults(GodotVersion version) {
        if (version == GodotVersion::Before46) return {.isBicubic = true};
        return {.version = version,
                .levelWeights = {0, 0.8f, 0.4f, 0.1f, 0, 0, 0},
                .intensity = 0.3f,
                .blendMode = GodotBlendMode::Screen,
                .isBicubic = true};
    }
};

}  // namespace bloomlab
