// The settings that are common to the native bloom methods.
#include <fmt/core.h>

#include "presets/settings/definitions/setting_builders.h"

namespace bloomlab::definitions {

SettingList createBloomSettings() {
    return {
        {.key = "bloom.method",
         .label = "Method",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::method),
         .type = createEnumTypeFromTable(methodTraits),
         .helpText = "The bloom algorithm. The built-in preset of the same name has the method's typical settings."},
        {.key = "bloom.intensity",
         .label = "Intensity",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::intensity),
         .type = FloatType{.validRange = {0, 100}, .sliderRange = {0, 1}},
         .helpText =
             "The fraction of radiance that is scattered into bloom: about 0.05 for a clean lens, and 0.5 for mist.",
         .isActive = hasBloomMethod},
        {.key = "bloom.blend",
         .label = "Blend mode",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::blendMode),
         .type = createEnumType({"mix", "add", "screen"}),
         .helpText = "Mix conserves energy. Add only brightens. Screen brightens after tonemapping.",
         .isActive = hasBloomMethod},
        {.key = "bloom.levels",
         .label = "Mip levels",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::levelCount),
         .type = IntegerType{1, maxLevelCount},
         .unit = "levels",
         .helpText = "Each level doubles the radius. The pyramid counts levels at 1080p and scales to any resolution.",
         .isActive = hasLevels},
        {.key = "bloom.spread",
         .label = "Spread",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::spread),
         .type = FloatType{.validRange = {-4, 4}, .sliderRange = {-1.5, 1.5}},
         .unit = "stops",
         .helpText = "The weight of each mip level relative to the previous one. Higher values widen the bloom.",
         .isActive = [](const Preset& preset) { return hasLevels(preset) && preset.bloom.levelCount > 1; }},
        {.key = "bloom.saturation",
         .label = "Saturation",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::saturation),
         .type = FloatType{.validRange = {0, 4}, .sliderRange = {0, 2}},
         .helpText = "The saturation of the bloom only. 0 is grayscale; values above 1 saturate pale lights.",
         .isActive = hasBloomMethod,
         .tags = {SettingTag::Unfittable}},
        {.key = "bloom.tint",
         .label = "Tint",
         .category = SettingCategory::Bloom,
         .accessor = createBloomAccessor(&BloomSettings::tint),
         .type = ColorType{},
         .helpText = "The color that multiplies the bloom.",
         .isActive = hasBloomMethod,
         .tags = {SettingTag::Unfittable}},
    };
}

SettingList createPrefilterSettings() {
    return {
        {.key = "bloom.threshold",
         .label = "Threshold",
         .category = SettingCategory::Threshold,
         .accessor = createBloomAccessor(&BloomSettings::threshold),
         .type = FloatType{.validRange = {0, maxHalfFloat}, .sliderRange = {0, 8}},
         .unit = "x white",
         .helpText = "Only exposed radiance in excess of this blooms. Cutout applies a hard cutoff before exposure.",
         .isActive = hasBloomMethod},
        {.key = "bloom.knee",
         .label = "Knee",
         .category = SettingCategory::Threshold,
         .accessor = createBloomAccessor(&BloomSettings::knee),
         .type = FloatType{.validRange = {0, 1}},
         .unit = "x threshold",
         .helpText = "The width of the soft transition below the threshold. Increase it if bloom appears abruptly.",
         .isActive =
             [](const Preset& preset) {
                 return hasBloomMethod(preset) && !isAnyMethod<BloomMethod::Cutout>(preset) &&
                        preset.bloom.threshold > 0;
             }},
        {.key = "bloom.brightness",
         .label = "Metric",
         .category = SettingCategory::Prefilter,
         .accessor = createBloomAccessor(&BloomSettings::brightnessMetric),
         .type = createEnumType({"largest", "luminance"}),
         .helpText =
             "The value compared with the threshold: the largest channel, or luminance, which weights blue less.",
         .isActive = [](const Preset& preset) { return hasBloomMethod(preset) && preset.bloom.threshold > 0; }},
        {.key = "bloom.clamp",
         .label = "Clamp",
         .category = SettingCategory::Prefilter,
         .accessor = createBloomAccessor(&BloomSettings::clamp),
         .type = FloatType{.validRange = {0, maxHalfFloat}, .sliderRange = {1, maxHalfFloat}, .isLogarithmic = true},
         .unit = "x white",
         .helpText =
             "The maximum radiance that a pixel contributes to bloom. Decrease it if the sun saturates the frame.",
         .isActive = hasBloomMethod},
        {.key = "bloom.firefly_suppression",
         .label = "Firefly suppression",
         .category = SettingCategory::Prefilter,
         .accessor = createBloomAccessor(&BloomSettings::fireflySuppression),
         .type = FloatType{.validRange = {0, 1}, .isLogarithmic = true},
         .helpText =
             "Attenuates the bloom of isolated bright pixels, such as specular aliasing, but not of large lights.",
         .isActive = isAnyMethod<BloomMethod::Pyramid>,
         .tags = {SettingTag::Unfittable}},
        {.key = "bloom.source",
         .label = "Source",
         .category = SettingCategory::Prefilter,
         .accessor = createBloomAccessor(&BloomSettings::source),
         .type = createEnumType({"all", "emissive"}),
         .helpText = "With emissive, emitters bloom and lit surfaces do not. An input image is entirely emissive.",
         .isActive = hasBloomMethod,
         .tags = {SettingTag::Unfittable}},
        {.key = "bloom.mask",
         .label = "Mask",
         .category = SettingCategory::Prefilter,
         .accessor = createBloomAccessor(&BloomSettings::maskPath),
         .type = FileType::Bitmap,
         .helpText = "An image, stretched to the frame, that multiplies the bloom input: 1 at white and 0 at black.",
         .isActive = hasBloomMethod,
         .tags = {SettingTag::Unfittable}},
    };
}

SettingList createStorageSettings() {
    EnumType precisionType;
    for (const PixelFormatInfo& info : pixelFormats)
        precisionType.choices.push_back({info.name, convertToUpperCase(info.name)});
    return {
        {.key = "bloom.quality",
         .label = "Quality",
         .category = SettingCategory::Storage,
         .accessor = createBloomAccessor(&BloomSettings::quality),
         .type = createEnumType({"high", "fast"}),
         .helpText = "Fast starts at a lower resolution: the radius is unchanged, and small lights flicker slightly.",
         .isActive =
             [](const Preset& preset) {
                 return isAnyMethod<BloomMethod::Pyramid>(preset) && preset.bloom.filter.shape == FilterShape::Round;
             }},
        {.key = "bloom.precision",
         .label = "Precision",
         .category = SettingCategory::Storage,
         .accessor = createBloomAccessor(&BloomSettings::precision),
         .type = precisionType,
         .helpText = "The pixel format of the mip levels. rgba8 and rgb10a2 clip at 1 and quantize faint bloom to 0.",
         .isActive = hasBloomMethod},
    };
}

SettingList createLevelSettings() {
    SettingList settings;
    for (int levelNumber = 1; levelNumber <= maxLevelCount; ++levelNumber) {
        const auto createLevelAccessor = [=](auto member) {
            return createAccessor(
                [=](auto& preset) -> auto& { return preset.bloom.levelSettings.at(levelNumber - 1).*member; });
        };
        const auto isLevelActive = [=](const Preset& preset) {
            return hasLevels(preset) && levelNumber <= preset.bloom.levelCount;
        };
        settings.push_back(
            {.key = fmt::format("bloom.level.{}.weight", levelNumber),
             .label = fmt::format("Level {}", levelNumber),
             .category = SettingCategory::Levels,
             .accessor = createLevelAccessor(&LevelSettings::weight),
             .type = FloatType{.validRange = {0, 100}, .sliderRange = {0, 4}},
             .helpText = "The weight of this mip level, multiplied by the spread. Level 1 has the smallest radius.",
             .isActive = isLevelActive});
        settings.push_back({.key = fmt::format("bloom.level.{}.tint", levelNumber),
                            .label = fmt::format("Level {} tint", levelNumber),
                            .category = SettingCategory::Levels,
                            .accessor = createLevelAccessor(&LevelSettings::tint),
                            .type = ColorType{},
                            .helpText = "The color that multiplies this mip level.",
                            .isActive = isLevelActive,
                            .tags = {SettingTag::Unfittable}});
    }
    return settings;
}

}  // namespace bloomlab::definitions
