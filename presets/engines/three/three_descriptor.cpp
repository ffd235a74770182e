#include "presets/engines/engine_json.h"
#include "presets/engines/engine_registry.h"
#include "presets/engines/engine_settings_builder.h"

namespace bloomlab {

namespace {

class ThreeDescriptor final : public EngineDescriptor {
public:
    std::string getKeyPrefix() const override { return "three"; }
    std::vector<Setting> createSettings() const override {
        using namespace definitions;
        return EngineSettingsBuilder(&Preset::three)
            .addSetting("UnrealBloomPass.strength", &ThreeSettings::strength, createNonNegativeType(3),
                        "The bloom intensity. The bloom's energy is about 9 times this fraction of its input.")
            .addSetting("UnrealBloomPass.radius", &ThreeSettings::radius, createNonNegativeType(1, 1.25f),
                        "Shifts weight to the coarser mip levels.")
            .addSetting("UnrealBloomPass.threshold", &ThreeSettings::threshold, createNonNegativeType(4),
                        "The luminance, before exposure, above which a pixel's full radiance blooms.")
            .addSetting("renderer.toneMapping", &ThreeSettings::toneCurve, createEnumTypeFromTable(threeToneCurves),
                        "The tonemapper. With no, the exposure is ignored.", {SettingTag::Tonemapping})
            .setCondition([](const ThreeSettings& three) { return three.toneCurve != ThreeToneCurve::None; })
            .addSetting("renderer.toneMappingExposure", &ThreeSettings::exposure, createNonNegativeType(4),
                        "Multiplies radiance after bloom.", {SettingTag::Tonemapping})
            .getSettings();
    }

    bool isVerified() const override { return true; }
    StringList listLimitations(const Preset& /*preset*/) const override { return {}; }

    ParameterBindings getParameterBindings(const Preset& preset) const override {
        return {preset.three.toneCurve == ThreeToneCurve::None ? ExposureStage::Ignored : ExposureStage::AfterThreshold,
                ParameterBinding::bindExposureGain("three.renderer.toneMappingExposure"),
                {"three.UnrealBloomPass.strength"},
                {"three.UnrealBloomPass.threshold"},
                ThreeSettings::strengthGain};
    }
    bool isBloomEnabled(const Preset& preset) const override { return preset.three.strength > 0; }
    void disableBloom(Preset& preset) const override { preset.three.strength = 0; }

    void applyVersionDefaults(Preset& /*preset*/) const override {}
    void applyFileDefaults(Preset& preset) const override { preset.three.toneCurve = ThreeToneCurve::None; }
    const EngineFileFormat* getFileFormat() const override { return nullptr; }
    std::string formatChoiceIdentifier(const std::string& choiceKey) const override {
        return replaceAll(convertChoiceToPascalCase(choiceKey), "Aces", "ACES") + "ToneMapping";
    }
    void normalizeJsonSettings(Json& /*settings*/) const override {}
};

}  // namespace

const EngineDescriptor& getThreeDescriptor() {
    static const ThreeDescriptor descriptor;
    return descriptor;
}

}  // namespace bloomlab
