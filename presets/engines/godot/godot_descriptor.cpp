#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "presets/engines/engine_json.h"
#include "presets/engines/engine_registry.h"
#include "presets/engines/engine_settings_builder.h"
#include "presets/engines/godot/godot_file.h"
#include "presets/engines/godot/godot_levels.h"

namespace bloomlab {

namespace {

void addGodotLevels(EngineSettingsBuilder<GodotSettings>& builder, bool isGodot4) {
    for (int index = 0; index < godotLevelCount; ++index) {
        const std::string name = fmt::format("glow_levels.{}", index + 1);
        const std::string helpText = fmt::format("The blur level at 1/{} resolution.", 2 << index);
        if (isGodot4) {
            builder.addSetting(name, definitions::createAccessor([=](auto& preset) -> auto& {
                                   return preset.godot4.levelWeights.at(index);
                               }),
                               createNonNegativeType(2), helpText);
        } else {
            builder.addSetting(name, definitions::createAccessor([=](auto& preset) -> auto& {
                                   return preset.godot3.isLevelEnabled.at(index);
                               }),
                               BooleanType{}, helpText);
        }
    }
}

class GodotDescriptor final : public EngineDescriptor {
public:
    explicit GodotDescriptor(bool isGodot4) : isGodot4_(isGodot4) {}

    std::string getKeyPrefix() const override { return isGodot4_ ? "godot4" : "godot3"; }
    std::vector<Setting> createSettings() const override {
        using namespace definitions;
        EngineSettingsBuilder builder(isGodot4_ ? &Preset::godot4 : &Preset::godot3);
        const auto isGlowEnabled = [](const GodotSettings& godot) { return godot.isGlowEnabled; };
        if (isGodot4_)
            builder.addSetting("version", &GodotSettings::version, EnumType{{{"4.0", "4.0 to 4.5"}, {"4.6", "4.6+"}}},
                               "4.0 covers 4.0 to 4.5. From 4.6, bloom is blended before tonemapping.",
                               {SettingTag::Version, SettingTag::Project});
        builder
            .addSetting(
                "tonemap_mode",
                isGodot4_ ? createMemberAccessor(&Preset::godot4, &GodotSettings::godot4ToneCurve)
                          : createMemberAccessor(&Preset::godot3, &GodotSettings::godot3ToneCurve),
                isGodot4_ ? createEnumTypeFromTable(godot4ToneCurves) : createEnumTypeFromTable(godot3ToneCurves),
                "The tonemapper.", {SettingTag::Tonemapping})
            .addSetting("tonemap_exposure", &GodotSettings::exposure, createNonNegativeType(4),
                        "Multiplies radiance before the bloom threshold.", {SettingTag::Tonemapping})
            .setCondition(
                [](const GodotSettings& godot) { return !godot.isToneCurveLinear() && !godot.isToneCurveAgx(); })
            .addSetting("tonemap_white", &GodotSettings::whitePoint,
                        FloatType{.validRange = {0, maxEngineValue}, .sliderRange = {1, 16}},
                        "The radiance that the tonemapper maps to white.", {SettingTag::Tonemapping});
        if (isGodot4_) {
            builder
                .setCondition([](const GodotSettings& godot) {
                    return godot.isToneCurveAgx() && godot.version == GodotVersion::From46;
                })
                .addSetting("tonemap_agx_white", &GodotSettings::agxWhite,
                            FloatType{.validRange = {0, maxEngineValue}, .sliderRange = {2, 16.5f}},
                            "The radiance that AgX maps to white.", {SettingTag::Tonemapping})
                .addSetting("tonemap_agx_contrast", &GodotSettings::agxContrast,
                            FloatType{.validRange = {0.1f, 10}, .sliderRange = {1, 2}}, "The slope of the AgX curve.",
                            {SettingTag::Tonemapping});
        }
        builder.setCondition()
            .addSetting("glow_enabled", &GodotSettings::isGlowEnabled, BooleanType{}, "Enables bloom.")
            .setCondition(isGlowEnabled);
        addGodotLevels(builder, isGodot4_);
        if (isGodot4_)
            builder.addSetting("glow_normalized", &GodotSettings::isNormalized, BooleanType{},
                               "Divides the level weights by their sum.");
        builder
            .setCondition([](const GodotSettings& godot) {
                return godot.isGlowEnabled && godot.blendMode != GodotBlendMode::Mix;
            })
            .addSetting("glow_intensity", &GodotSettings::intensity, createNonNegativeType(8), "The bloom intensity.");
        if (isGodot4_) {
            builder
                .setCondition([](const GodotSettings& godot) {
                    return godot.isGlowEnabled && godot.blendMode == GodotBlendMode::Mix;
                })
                .addSetting("glow_mix", &GodotSettings::mixFactor, createNonNegativeType(1, 1),
                            "The mix factor from the scene to the bloom.");
        }
        EnumType blendModes = {
            {{"additive", "Additive"}, {"screen", "Screen"}, {"softlight", "Soft light"}, {"replace", "Replace"}}};
        if (isGodot4_) blendModes.choices.push_back({"mix", "Mix"});
        builder.setCondition(isGlowEnabled)
            .addSetting("glow_strength", &GodotSettings::strength, createNonNegativeType(2, 4),
                        "A gain applied at every level, so values above 1 amplify the coarse levels most.")
            .addSetting("glow_bloom", &GodotSettings::bloom, createNonNegativeType(1, 1),
                        "The fraction of radiance that bypasses the threshold.")
            .addSetting("glow_blend_mode", &GodotSettings::blendMode, blendModes, "The blend mode of the bloom.")
            .addSetting("glow_hdr_threshold", &GodotSettings::threshold, createNonNegativeType(4),
                        "The bloom threshold, applied after exposure and the first blur.")
            .addSetting("glow_hdr_scale", &GodotSettings::hdrScale, createNonNegativeType(4),
                        "The width of the transition above the threshold.")
            .addSetting("glow_hdr_luminance_cap", &GodotSettings::luminanceCap, createNonNegativeType(256),
                        "The maximum radiance of a bloom input texel.");
        if (isGodot4_) {
            builder.addSetting(
                "upscale_bicubic", &GodotSettings::isBicubic, BooleanType{},
                "The project setting rendering/environment/glow/upscale_mode, which an Environment does not store.",
                {SettingTag::Project});
        } else {
            builder.addSetting(
                "glow_bicubic_upscale", &GodotSettings::isBicubic, BooleanType{},
                "Upsamples with a bicubic filter, which removes block artifacts from the coarse levels.");
        }
        builder.setCondition()
            .addSetting("adjustment_enabled", &GodotSettings::isAdjustmentEnabled, BooleanType{},
                        "Enables the three color adjustments.", {SettingTag::ColorGrade})
            .setCondition([](const GodotSettings& godot) { return godot.isAdjustmentEnabled; })
            .addSetting("adjustment_brightness", &GodotSettings::brightness, createNonNegativeType(2),
                        "Multiplies the final image.", {SettingTag::ColorGrade})
            .addSetting("adjustment_contrast", &GodotSettings::contrast, createNonNegativeType(2),
                        "Scales display values around 0.5.", {SettingTag::ColorGrade})
            .addSetting("adjustment_saturation", &GodotSettings::saturation, createNonNegativeType(2),
                        "Scales the channels around their mean.", {SettingTag::ColorGrade, SettingTag::Unfittable});
        return builder.getSettings();
    }

    bool isVerified() const override { return !isGodot4_; }
    StringList listLimitations(const Preset& preset) const override {
        const GodotSettings& godot = getGodotSettings(preset);
        StringList limitations;
        if (godot.godot3ToneCurve == Godot3ToneCurve::AcesFitted) {
            limitations.emplace_back(
                "ACES Fitted was added after Godot 3.2, so it is modeled from the engine's source, not compared with "
                "the running engine.");
        }
        if (!isGodot4_ || !godot.isGlowEnabled) return limitations;
        for (const int level : findUnrenderedLevels(godot)) {
            limitations.push_back(fmt::format(
                "glow_levels/{} is {}: Godot samples a final level whose weight is between 0.0001 and 0.01 without "
                "rendering it, which can corrupt the image. The preview and the exports use 0.",
                level, godot.levelWeights.at(level - 1)));
        }
        return limitations;
    }

    ParameterBindings getParameterBindings(const Preset& preset) const override {
        const bool isMix = getGodotSettings(preset).blendMode == GodotBlendMode::Mix;
        return {ExposureStage::BeforeThreshold,
                ParameterBinding::bindExposureGain(getKeyPrefix() + ".tonemap_exposure"),
                {getKeyPrefix() + (isMix ? ".glow_mix" : ".glow_intensity")},
                {getKeyPrefix() + ".glow_hdr_threshold"}};
    }
    bool isBloomEnabled(const Preset& preset) const override {
        const GodotSettings& godot = getGodotSettings(preset);
        const bool hasLevel = isGodot4_ ? std::ranges::max(computeGodot4LevelWeights(godot)) > 0
                                        : std::ranges::contains(godot.isLevelEnabled, true);
        // Replace and Mix darken the scene even where the glow is black.
        if (godot.blendMode == GodotBlendMode::Replace) return godot.isGlowEnabled;
        if (godot.blendMode == GodotBlendMode::Mix) return godot.isGlowEnabled && godot.mixFactor > 0;
        return godot.isGlowEnabled && godot.intensity > 0 && godot.strength > 0 && hasLevel;
    }
    void disableBloom(Preset& preset) const override { getGodotSettings(preset).isGlowEnabled = false; }

    void applyVersionDefaults(Preset& preset) const override {
        if (isGodot4_) preset.godot4 = GodotSettings::createGodot4Defaults(preset.godot4.version);
    }
    void applyFileDefaults(Preset& preset) const override { disableBloom(preset); }
    const EngineFileFormat* getFileFormat() const override {
        static const EngineFileFormat format = {"Godot",     "resource or scene", {".tres", ".tscn"},
                                                isGodotFile, parseGodotFile,      updateGodotFile};
        return &format;
    }
    std::string formatChoiceIdentifier(const std::string& choiceKey) const override {
        return convertChoiceToPascalCase(choiceKey);
    }
    void normalizeJsonSettings(Json& settings) const override {
        // Godot's numeric enum values equal the choice indices.
        for (const char* name : {"version", "tonemap_mode", "glow_blend_mode"}) {
            if (settings.contains(name) && settings[name].is_number()) settings[name] = settings[name].dump();
        }
    }

private:
    bool isGodot4_;
};

}  // namespace

const EngineDescriptor& getGodot3Descriptor() {
    static const GodotDescriptor descriptor(/*isGodot4=*/false);
    return descriptor;
}

const EngineDescriptor& getGodot4Descriptor() {
    static const GodotDescriptor descriptor(/*isGodot4=*/true);
    return descriptor;
}

}  // namespace bloomlab
