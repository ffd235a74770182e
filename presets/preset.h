#pragma once

#include <array>

#include "presets/common/file_io.h"
#include "presets/common/rgb.h"
#include "presets/common/srgb.h"
#include "presets/engines/bevy/bevy_settings.h"
#include "presets/engines/godot/godot_settings.h"
#include "presets/engines/pmndrs/pmndrs_settings.h"
#include "presets/engines/three/three_settings.h"
#include "presets/engines/unity_urp/urp_settings.h"
#include "presets/methods.h"
#include "presets/pixel_format.h"
#include "presets/tone_curve.h"

// A preset holds every setting that converts linear radiance to the final image. Defaults are here; keys, ranges and
// help texts are in the setting definitions, whose choices are in the order of these enums. A relative size, length or
// radius is a fraction of the frame height.
// A FilePath in a preset is absolute, or empty for no file. A preset file stores it relative to its own directory.
namespace bloomlab {

enum class BlendMode { Mix, Add, Screen };
enum class BloomQuality { High, Fast };
enum class FilterShape { Round, Box, Hexagon, Octagon };
enum class FilterOperation { Blur, Min, Max };
/// Each value is the base-2 logarithm of the downsampling factor.
enum class ResolutionScale { Full, Half, Quarter };
enum class BlurType { Gaussian, Box };
enum class FilteringMode { Hardware, Manual, None };
enum class KernelType { Eye, Aperture };
enum class BrightnessMetric { MaxChannel, Luminance };
enum class BloomSource { All, Emissive };
enum class DisplayEncoding { Srgb, Gamma };

constexpr int maxLevelCount = 9;
constexpr int maxBlurTapCount = 8;
constexpr int maxGhostCount = 8;
constexpr float maxHalfFloat = 65504;

struct LevelSettings {
    float weight = 1;
    Rgb tint = white;

    bool operator==(const LevelSettings&) const = default;
};

struct FilterSettings {
    FilterShape shape = FilterShape::Round;
    FilterOperation operation = FilterOperation::Blur;
    int tapCount = 7;
    int iterationCount = 2;
    ResolutionScale resolution = ResolutionScale::Half;
    bool hasAntiFlicker = false;

    bool operator==(const FilterSettings&) const = default;
};

struct BlurSettings {
    BlurType type = BlurType::Gaussian;
    float widthTexels = 3;
    int tapCount = 7;
    int passCount = 5;
    bool hasVertexShaderTaps = false;

    bool operator==(const BlurSettings&) const = default;
};

struct ConvolutionSettings {
    FilePath imagePath;
    KernelType kernel = KernelType::Eye;
    int bladeCount = 6;
    float angleDegrees = 15;
    float relativeSize = 1;
    ResolutionScale resolution = ResolutionScale::Half;

    bool operator==(const ConvolutionSettings&) const = default;
};

struct BloomSettings {
    BloomMethod method = BloomMethod::Pyramid;
    float intensity = 0.2f;
    BlendMode blendMode = BlendMode::Mix;
    Rgb tint = white;
    float saturation = 1;
    int levelCount = 7;
    float spread = 0;
    FilterSettings filter;
    BlurSettings blur;
    FilteringMode cascadeFiltering = FilteringMode::Hardware;
    /// The opacities of the copies at full, 1/2, 1/4 and 1/8 resolution.
    std::array<float, 4> stretchOpacity = {0.1f, 0.2f, 0.3f, 0.4f};
    bool hasKarisAverage = false;
    ConvolutionSettings convolution;
    float threshold = 0;
    float knee = 0.5f;
    BrightnessMetric brightnessMetric = BrightnessMetric::MaxChannel;
    float clamp = maxHalfFloat;
    float fireflySuppression = 0;
    BloomSource source = BloomSource::All;
    FilePath maskPath;
    BloomQuality quality = BloomQuality::High;
    PixelFormat precision = PixelFormat::Rgba16f;
    std::array<LevelSettings, maxLevelCount> levelSettings;

    bool operator==(const BloomSettings&) const = default;
};

struct StreakSettings {
    float intensity = 0;
    int count = 4;
    float angleDegrees = 45;
    float relativeLength = 0.3f;
    float dispersion = 0.3f;
    Rgb tint = white;

    bool operator==(const StreakSettings&) const = default;
};

struct GhostSettings {
    float intensity = 0;
    int count = 5;
    float relativeRadius = 0.04f;

    bool operator==(const GhostSettings&) const = default;
};

struct HaloSettings {
    float intensity = 0;
    float relativeRadius = 0.45f;

    bool operator==(const HaloSettings&) const = default;
};

struct DirtSettings {
    float intensity = 0;
    FilePath imagePath;

    bool operator==(const DirtSettings&) const = default;
};

struct LensSettings {
    float anamorphic = 1;
    StreakSettings streaks;
    GhostSettings ghosts;
    HaloSettings halo;
    float threshold = 4;
    DirtSettings dirt;

    bool hasFlare() const { return streaks.intensity > 0 || ghosts.intensity > 0 || halo.intensity > 0; }
    bool operator==(const LensSettings&) const = default;
};

struct GradeSettings {
    float contrast = 1;
    float saturation = 1;
    FilePath lutPath;

    bool operator==(const GradeSettings&) const = default;
};

struct DisplaySettings {
    DisplayEncoding encoding = DisplayEncoding::Srgb;
    float gamma = 2.2f;
    bool hasDither = true;

    bool operator==(const DisplaySettings&) const = default;
};

struct Preset {
    float exposureStops = 0;
    BloomSettings bloom;
    LensSettings lens;
    ToneCurve toneCurve = ToneCurve::Agx;
    float whitePoint = 6;
    GradeSettings grade;
    DisplaySettings display;
    // Each engine's settings have that engine's defaults, except that bloom is enabled.
    GodotSettings godot3;
    GodotSettings godot4 = GodotSettings::createGodot4Defaults(GodotVersion::From46);
    UrpSettings urp;
    BevySettings bevy;
    ThreeSettings three;
    PmndrsSettings pmndrs;

    bool operator==(const Preset&) const = default;
};

inline bool hasLevels(const Preset& preset) { return getMethodTraits(preset.bloom.method).hasLevels; }

inline bool isResolutionIndependent(const Preset& preset) {
    return getMethodTraits(preset.bloom.method).isResolutionIndependent;
}

/// Whether the method of `preset` models the complete post-processing of another engine.
inline bool isEngineMethod(const Preset& preset) {
    return getMethodTraits(preset.bloom.method).kind == MethodKind::Engine;
}

}  // namespace bloomlab
