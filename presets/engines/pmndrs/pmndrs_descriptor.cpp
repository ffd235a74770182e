#include <nlohmann/json.hpp>

#include "presets/engines/engine_json.h"
#include "presets/engines/engine_registry.h"
#include "presets/engines/engine_settings_builder.h"

namespace bloomlab {

namespace {

class PmndrsDescriptor final : public EngineDescriptor {
public:
    std::string getKeyPrefix() const override { return "pmndrs"; }
    std::vector<Setting> createSettings() const override {
        using namespace definitions;
        return EngineSettingsBuilder(&Preset::pmndrs)
            .addSetting("BloomEffect.blendFunction", &PmndrsSettings::blendMode, createEnumType({"screen", "add"}),
                        "The blend mode of the bloom.")
            .addSetting("BloomEffect.luminanceThreshold", &PmndrsSettings::threshold, createNonNegativeType(4),
                        "The luminance threshold of the bloom, applied before exposure.")
            .addSetting("BloomEffect.luminanceSmoothing", &PmndrsSettings::smoothing, createNonNegativeType(1),
                        "The width of the transition above the threshold.")
            .addSetting("BloomEffect.intensity", &PmndrsSettings::intensity, createNonNegativeType(10),
                        "The bloom intensity.")
            .addSetting("BloomEffect.radius", &PmndrsSettings::radius, createNonNegativeType(1, 1),
                        "Shifts weight to the coarser mip levels.")
            .addSetting("BloomEffect.levels", &PmndrsSettings::levelCount, IntegerType{1, 16},
                        "The number of mip levels.")
            .addSetting("ToneMappingEffect.mode", &PmndrsSettings::toneCurve, createEnumTypeFromTable(pmndrsToneCurves),
                        "The tonemapper.", {SettingTag::Tonemapping})
            .setCondition([](const PmndrsSettings& pmndrs) {
                return pmndrs.toneCurve == PmndrsToneCurve::Uncharted2 ||
                       pmndrs.toneCurve == PmndrsToneCurve::Reinhard2;
            })
            .addSetting("ToneMappingEffect.whitePoint", &PmndrsSettings::whitePoint,
                        FloatType{.validRange = {0.01f, maxEngineValue}, .sliderRange = {1, 16}},
                        "The radiance that the tonemapper maps to white.", {SettingTag::Tonemapping})
            .setCondition([](const PmndrsSettings& pmndrs) { return pmndrs.toneCurve == PmndrsToneCurve::Reinhard2; })
            .addSetting("ToneMappingEffect.middleGrey", &PmndrsSettings::middleGray, createNonNegativeType(1),
                        "Scales the luminance before tonemapping.", {SettingTag::Tonemapping})
            .setCondition()
            .addSetting("renderer.toneMappingExposure", &PmndrsSettings::exposure, createNonNegativeType(4),
                        "Multiplies radiance after bloom.", {SettingTag::Tonemapping})
            .getSettings();
    }

    bool isVerified() const override { return true; }
    StringList listLimitations(const Preset& /*preset*/) const override { return {}; }

    ParameterBindings getParameterBindings(const Preset& /*preset*/) const override {
        return {ExposureStage::AfterThreshold,
                ParameterBinding::bindExposureGain("pmndrs.renderer.toneMappingExposure"),
                {"pmndrs.BloomEffect.intensity"},
                {"pmndrs.BloomEffect.luminanceThreshold"}};
    }
    bool isBloomEnabled(const Preset& preset) const override { return preset.pmndrs.intensity > 0; }
    void disableBloom(Preset& preset) const override { preset.pmndrs.intensity = 0; }

    void applyVersionDefaults(Preset& /*preset*/) const override {}
    void applyFileDefaults(Preset& /*preset*/) const override {}
    const EngineFileFormat* getFileFormat() const override { return nullptr; }
    std::string formatChoiceIdentifier(const std::string& choiceKey) const override {
        return convertToUpperCase(replaceAll(choiceKey, "-", "_"));
    }
    void normalizeJsonSettings(Json& settings) const override {
        if (const Json mipmapBlur = settings.value("BloomEffect.mipmapBlur", Json(true)); mipmapBlur != true)
            throw Error("mipmapBlur is {:.60}; expected true, because the Kawase blur is not modeled",
                        mipmapBlur.dump());
    }
};

}  // namespace

const EngineDescriptor& getPmndrsDescriptor() {
    static const PmndrsDescriptor descriptor;
    return descriptor;
}

}  // namespace bloomlab
