// The exposure, tonemapping, color grading and display settings, which apply to the entire image.
#include "presets/settings/definitions/setting_builders.h"

namespace bloomlab::definitions {

SettingList createExposureSettings() {
    return {
        {.key = "exposure",
         .label = "Exposure",
         .category = SettingCategory::Tonemapping,
         .accessor = createMemberAccessor(&Preset::exposureStops),
         .type = FloatType{.validRange = {-20, 20}, .sliderRange = {-8, 8}},
         .unit = "stops",
         .helpText = "Each stop doubles the radiance. The threshold and the clamp are applied after exposure.",
         .tags = {SettingTag::Tonemapping}},
    };
}

SettingList createOutputSettings() {
    return {
        {.key = "tonemap.curve",
         .label = "Tonemapper",
         .category = SettingCategory::Tonemapping,
         .accessor = createMemberAccessor(&Preset::toneCurve),
         .type = createEnumTypeFromTable(toneCurves),
         .helpText = "AgX desaturates highlights as film does. The two ACES fits add contrast. None clips.",
         .tags = {SettingTag::Tonemapping}},
        {.key = "tonemap.white",
         .label = "White point",
         .category = SettingCategory::Tonemapping,
         .accessor = createMemberAccessor(&Preset::whitePoint),
         .type = FloatType{.validRange = {1, 1000}, .sliderRange = {1, 16}},
         .unit = "x white",
         .helpText = "The radiance that the tonemapper maps to white.",
         .isActive = [](const Preset& preset) { return preset.toneCurve == ToneCurve::ReinhardWhite; },
         .tags = {SettingTag::Tonemapping}},
        {.key = "grade.contrast",
         .label = "Contrast",
         .category = SettingCategory::Grade,
         .accessor = createMemberAccessor(&Preset::grade, &GradeSettings::contrast),
         .type = FloatType{.validRange = {0.25f, 4}, .sliderRange = {0.5f, 2}},
         .helpText = "The contrast, applied after tonemapping. Black, middle gray and white are unchanged.",
         .tags = {SettingTag::Unfittable}},
        {.key = "grade.saturation",
         .label = "Saturation",
         .category = SettingCategory::Grade,
         .accessor = createMemberAccessor(&Preset::grade, &GradeSettings::saturation),
         .type = FloatType{.validRange = {0, 4}, .sliderRange = {0, 2}},
         .helpText = "The saturation of the image, applied after tonemapping. 0 is grayscale.",
         .tags = {SettingTag::Unfittable}},
        {.key = "grade.lut",
         .label = "LUT",
         .category = SettingCategory::Grade,
         .accessor = createMemberAccessor(&Preset::grade, &GradeSettings::lutPath),
         .type = FileType::CubeLut,
         .helpText = "A .cube LUT with sRGB-encoded input and output. It is applied last.",
         .tags = {SettingTag::Unfittable}},
        {.key = "display.encoding",
         .label = "Encoding",
         .category = SettingCategory::Display,
         .accessor = createMemberAccessor(&Preset::display, &DisplaySettings::encoding),
         .type = EnumType{{{"srgb", "sRGB"}, {"gamma", "Gamma"}}},
         .helpText = "The transfer function from linear values to code values: sRGB, or a power law as in some games.",
         .tags = {SettingTag::Unfittable}},
        {.key = "display.gamma",
         .label = "Gamma",
         .category = SettingCategory::Display,
         .accessor = createMemberAccessor(&Preset::display, &DisplaySettings::gamma),
         .type = FloatType{.validRange = {1, 4}, .sliderRange = {1.6f, 2.8f}},
         .helpText = "The exponent of the gamma encoding. Higher values brighten the shadows.",
         .isActive = [](const Preset& preset) { return preset.display.encoding == DisplayEncoding::Gamma; }},
        {.key = "display.dither",
         .label = "Dither",
         .category = SettingCategory::Display,
         .accessor = createMemberAccessor(&Preset::display, &DisplaySettings::hasDither),
         .type = BooleanType{},
         .helpText = "Reduces banding with static noise of one 8-bit code value. EXR output is never dithered."},
    };
}

}  // namespace bloomlab::definitions
