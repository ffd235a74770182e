#include <fmt/core.h>

#include "presets/engines/engine_json.h"
#include "presets/engines/engine_registry.h"
#include "presets/engines/engine_settings_builder.h"

namespace bloomlab {

namespace {

class BevyDescriptor final : public EngineDescriptor {
public:
    std::string getKeyPrefix() const override { return "bevy"; }
    std::vector<Setting> createSettings() const override {
        using namespace definitions;
        return EngineSettingsBuilder(&Preset::bevy)
            .addSetting("intensity", &BevySettings::intensity, createNonNegativeType(1), "The bloom intensity.")
            .addSetting("low_frequency_boost", &BevySettings::lowFrequencyBoost, createNonNegativeType(1),
                        "The additional weight of the coarse mip levels.")
            .addSetting("low_frequency_boost_curvature", &BevySettings::boostCurvature, createNonNegativeType(1, 1),
                        "The curvature of the boost across mip levels.")
            .addSetting("high_pass_frequency", &BevySettings::highPassFrequency, FloatType{.validRange = {0.001f, 1}},
                        "Values below 1 attenuate the coarsest mip levels.")
            .addSetting("prefilter.threshold", &BevySettings::threshold, createNonNegativeType(4),
                        "The bloom threshold. Use it with the additive composite mode.")
            .setCondition([](const BevySettings& bevy) { return bevy.threshold > 0; })
            .addSetting("prefilter.threshold_softness", &BevySettings::thresholdSoftness, createNonNegativeType(1, 1),
                        "The width of the threshold's knee.")
            .setCondition()
            .addSetting("composite_mode", &BevySettings::compositeMode,
                        createEnumType({"energy-conserving", "additive"}), "The blend mode of the mip levels.")
            .addSetting("max_mip_dimension", &BevySettings::mipHeight, IntegerType{4, 2048},
                        "The height of the first mip level in texels, independent of the frame size.")
            .addSetting("scale.x", &BevySettings::scaleX, createNonNegativeType(8, 100),
                        "The horizontal scale of the bloom.", {SettingTag::Unfittable})
            .addSetting("scale.y", &BevySettings::scaleY, createNonNegativeType(8, 100),
                        "The vertical scale of the bloom.", {SettingTag::Unfittable})
            .addSetting("tonemapping", &BevySettings::toneCurve, createEnumTypeFromTable(bevyToneCurves),
                        "The tonemapper. Bevy's agx, tony-mc-mapface and blender-filmic are LUTs, which the preview "
                        "approximates.",
                        {SettingTag::Tonemapping})
            .setCondition([](const BevySettings& bevy) { return bevy.toneCurve != BevyToneCurve::None; })
            .addSetting(
                "exposure", &BevySettings::exposure, FloatType{.validRange = {-20, 20}, .sliderRange = {-8, 8}},
                "ColorGrading's exposure in stops, applied after bloom. Bevy ignores it when tonemapping is none.",
                {SettingTag::Tonemapping})
            .getSettings();
    }

    bool isVerified() const override { return false; }
    StringList listLimitations(const Preset& preset) const override {
        using enum BevyToneCurve;
        const BevyToneCurve curve = preset.bevy.toneCurve;
        if (curve != Agx && curve != TonyMcMapface && curve != BlenderFilmic) return {};
        return {fmt::format("The tone curve {} exists only as a LUT, so the preview approximates it.",
                            getTableRow(bevyToneCurves, curve).key)};
    }

    ParameterBindings getParameterBindings(const Preset& preset) const override {
        return {preset.bevy.toneCurve == BevyToneCurve::None ? ExposureStage::Ignored : ExposureStage::AfterThreshold,
                {"bevy.exposure"},
                {"bevy.intensity"},
                {"bevy.prefilter.threshold"}};
    }
    bool isBloomEnabled(const Preset& preset) const override { return preset.bevy.intensity > 0; }
    void disableBloom(Preset& preset) const override { preset.bevy.intensity = 0; }

    void applyVersionDefaults(Preset& /*preset*/) const override {}
    void applyFileDefaults(Preset& /*preset*/) const override {}
    const EngineFileFormat* getFileFormat() const override { return nullptr; }
    std::string formatChoiceIdentifier(const std::string& choiceKey) const override {
        return convertChoiceToPascalCase(choiceKey);
    }
    void normalizeJsonSettings(Json& /*settings*/) const override {}
};

}  // namespace

const EngineDescriptor& getBevyDescriptor() {
    static const BevyDescriptor descriptor;
    return descriptor;
}

}  // namespace bloomlab
