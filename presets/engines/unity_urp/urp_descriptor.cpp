#include <cmath>

#include "presets/engines/engine_json.h"
#include "presets/engines/engine_registry.h"
#include "presets/engines/engine_settings_builder.h"
#include "presets/engines/unity_urp/unity_file.h"

namespace bloomlab {

namespace {

/// Unity's threshold is encoded with the sRGB curve below 1, and with this gamma above 1.
constexpr float urpThresholdGamma = 2.2f;

float decodeUrpThreshold(float encoded) {
    return encoded < 1 ? convertSrgbToLinear(encoded) : std::pow(encoded, urpThresholdGamma);
}

float encodeUrpThreshold(float linear) {
    return linear < 1 ? convertLinearToSrgb(linear) : std::pow(linear, 1 / urpThresholdGamma);
}

class UrpDescriptor final : public EngineDescriptor {
public:
    std::string getKeyPrefix() const override { return "unity_urp"; }
    std::vector<Setting> createSettings() const override {
        using namespace definitions;
        return EngineSettingsBuilder(&Preset::urp)
            .addSetting("version", &UrpSettings::version, createEnumType({"13", "17"}),
                        "The URP version, which determines the mip level count and the ACES curve.",
                        {SettingTag::Version, SettingTag::Project})
            .addSetting("Bloom.threshold", &UrpSettings::threshold, createNonNegativeType(2),
                        "The sRGB-encoded bloom threshold, applied before exposure.")
            .addSetting("Bloom.intensity", &UrpSettings::intensity, createNonNegativeType(10), "The bloom intensity.")
            .addSetting("Bloom.scatter", &UrpSettings::scatter, createNonNegativeType(1, 1),
                        "Shifts weight to the coarser mip levels.")
            .addSetting("Bloom.clamp", &UrpSettings::clamp,
                        FloatType{.validRange = {0, maxEngineValue}, .sliderRange = {1, 65472}, .isLogarithmic = true},
                        "The maximum radiance of a bloom input texel.")
            .addSetting("Bloom.tint", &UrpSettings::tint, ColorType{},
                        "The sRGB-encoded bloom tint. It preserves luminance.", {SettingTag::Unfittable})
            .addSetting("Bloom.highQualityFiltering", &UrpSettings::isHighQuality, BooleanType{},
                        "Downsamples with more taps, and upsamples with a bicubic filter.")
            .setCondition([](const UrpSettings& urp) { return urp.version == UrpVersion::Version17; })
            .addSetting("Bloom.filter", &UrpSettings::filter, createEnumType({"gaussian", "dual", "kawase"}),
                        "The blur filter.")
            .addSetting("Bloom.downscale", &UrpSettings::downscale, createEnumType({"half", "quarter"}),
                        "The resolution of the first mip level.")
            .addSetting("Bloom.maxIterations", &UrpSettings::maxIterations, IntegerType{2, 8},
                        "The maximum number of mip levels.")
            .setCondition([](const UrpSettings& urp) { return urp.version == UrpVersion::Version13; })
            .addSetting("Bloom.skipIterations", &UrpSettings::skipIterations, IntegerType{0, 16},
                        "The number of coarsest mip levels to skip.")
            .setCondition()
            .addSetting("Tonemapping.mode", &UrpSettings::toneCurve, createEnumTypeFromTable(urpToneCurves),
                        "The tonemapper.", {SettingTag::Tonemapping})
            .addSetting("ColorAdjustments.postExposure", &UrpSettings::postExposure,
                        FloatType{.validRange = {-20, 20}, .sliderRange = {-8, 8}},
                        "The exposure in stops, applied after bloom.", {SettingTag::Tonemapping})
            .getSettings();
    }

    bool isVerified() const override { return false; }
    StringList listLimitations(const Preset& /*preset*/) const override { return {}; }

    ParameterBindings getParameterBindings(const Preset& /*preset*/) const override {
        return {ExposureStage::AfterThreshold,
                {"unity_urp.ColorAdjustments.postExposure"},
                {"unity_urp.Bloom.intensity"},
                {"unity_urp.Bloom.threshold", decodeUrpThreshold, encodeUrpThreshold}};
    }
    bool isBloomEnabled(const Preset& preset) const override { return preset.urp.intensity > 0; }
    void disableBloom(Preset& preset) const override { preset.urp.intensity = 0; }

    void applyVersionDefaults(Preset& /*preset*/) const override {}
    void applyFileDefaults(Preset& preset) const override { disableBloom(preset); }
    const EngineFileFormat* getFileFormat() const override {
        static const EngineFileFormat format = {"Unity",     "volume profile", {".asset"},
                                                isUnityFile, parseUnityFile,   updateUnityFile};
        return &format;
    }
    std::string formatChoiceIdentifier(const std::string& choiceKey) const override {
        return convertChoiceToPascalCase(choiceKey);
    }
    void normalizeJsonSettings(Json& /*settings*/) const override {}
};

}  // namespace

const EngineDescriptor& getUrpDescriptor() {
    static const UrpDescriptor descriptor;
    return descriptor;
}

}  // namespace bloomlab
