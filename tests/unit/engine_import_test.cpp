#include "presets/engines/engine_import.h"

#include <gmock/gmock.h>

#include "presets/engines/engine_json.h"
#include "presets/engines/godot/godot_file.h"
#include "presets/engines/unity_urp/unity_file.h"
#include "renderer/export/export.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class EngineFileTest : public testing::Test {
protected:
    ImportResult importText(const std::string& text) const {
        return importPreset(directory.writeFile("settings", text));
    }
    std::string captureImportError(const std::string& text) const {
        return captureErrorMessage([&] { importText(text); });
    }

    TemporaryDirectory directory;
};

const std::string godotScene =
    "[gd_scene format=3]\r\n\r\n[sub_resource type=\"Sky\" id=\"0\"]\r\nglow_bloom = 0.5\r\n\r\n[sub_resource "
    "type=\"Environment\" id=\"1\"]\r\n"
    "fog_enabled = true\r\nglow_intensity  =  2 ; strong\r\nglow_blend_mode = 1\r\n\r\n[node name=\"A\"]\r\ntext = "
    "\"x\r\n[sub_resource type=\\\"Environment\\\"]\"\r\n";

TEST_F(EngineFileTest, ImportsExpectedValuesFromSampleFiles) {
    if (!exists(getSamplesDirectory())) GTEST_SKIP() << "The sample files are missing.";
    const auto importSample = [](const std::string& name) { return importPreset(getSamplesDirectory() / name).preset; };
    EXPECT_EQ(
        importSample("godot/godot3_ik_env.tres"),
        createPreset("godot3", {"godot3.tonemap_mode=filmic", "godot3.tonemap_white=6", "godot3.glow_levels.1=true",
                                "godot3.glow_levels.2=true", "godot3.glow_levels.5=false", "godot3.glow_intensity=0.2",
                                "godot3.glow_blend_mode=additive"}));
    EXPECT_EQ(
        importSample("godot/godot4_beach_cave.tscn"),
        createPreset("godot4", {"godot4.tonemap_mode=agx", "godot4.tonemap_agx_contrast=1", "godot4.glow_levels.5=0.1",
                                "godot4.glow_levels.6=0.1", "godot4.glow_levels.7=0.02"}));
    const GodotSettings before46Settings = importSample("godot/godot4_tps_environment.tres").godot4;
    EXPECT_TRUE(!before46Settings.isGlowEnabled && before46Settings.version == GodotVersion::Before46 &&
                before46Settings.exposure == 3);
    EXPECT_EQ(before46Settings.levelWeights, (std::array<float, 7>{0, 0, 0, 1, 1, 0, 1}));
    EXPECT_EQ(importSample("godot/godot3_tps_environment.tres").godot3.godot3ToneCurve, Godot3ToneCurve::AcesFitted);
    EXPECT_EQ(
        importSample("unity/urp_splatoon_ink.asset"),
        createPreset("unity-urp", {"unity_urp.version=13", "unity_urp.Bloom.threshold=1", "unity_urp.Bloom.clamp=20",
                                   "unity_urp.ColorAdjustments.postExposure=-0.2", "unity_urp.Tonemapping.mode=aces"}));
    EXPECT_EQ(importSample("unity/urp_retro_crt.asset").urp.intensity, 0);
    EXPECT_THAT(captureErrorMessage([&] { importSample("unity/hdrp_arkham_combat.asset"); }), HasSubstr("HDRP"));
}

TEST_F(EngineFileTest, GodotImportReportsInferredVersion) {
    const ImportResult importResult = importText("\xEF\xBB\xBF" + godotScene);
    GodotSettings expected = GodotSettings::createGodot4Defaults(GodotVersion::Before46);
    expected.isGlowEnabled = false;
    expected.intensity = 2;
    expected.blendMode = GodotBlendMode::Screen;
    EXPECT_EQ(importResult.preset.godot4, expected);
    EXPECT_THAT(importResult.notes, Contains(HasSubstr("--godot 4.6")));
    EXPECT_EQ(
        parseGodotFile(godotScene, createGodotProjectSettings(GodotVersion::From46)).preset.godot4.levelWeights[1],
        0.8f);
}

TEST_F(EngineFileTest, JsonImportUsesDefaultsOfSpecifiedGodotVersion) {
    const GodotSettings before46Settings = GodotSettings::createGodot4Defaults(GodotVersion::Before46);
    EXPECT_EQ(importText(R"({"engine": "godot4", "settings": {"glow_enabled": true, "version": "4.0"}})").preset.godot4,
              before46Settings);
    EXPECT_EQ(parseEngineJson(R"({"engine": "godot4", "settings": {"glow_enabled": true}})",
                              createGodotProjectSettings(before46Settings.version))
                  .preset.godot4,
              before46Settings);
}

TEST_F(EngineFileTest, UnityImportReportsUnsupportedComponentsAndSyntaxErrors) {
    const std::string profile = updateUnityFile(createEmptyUnityProfile("mine"), createPreset("unity-urp")).text;
    const std::string whiteBalanceProfile =
        replaceAll(replaceAll(profile, "97c23e3b", "00000000"), "Tonemapping", "WhiteBalance");
    EXPECT_THAT(importText(whiteBalanceProfile).notes, Contains(HasSubstr("sets WhiteBalance")));
    EXPECT_THAT(importText(replaceAll(whiteBalanceProfile, "active: 1", "active: 0")).notes,
                Not(Contains(HasSubstr("WhiteBalance"))));

    const auto lineNumber = 1 + std::ranges::count(profile.substr(0, profile.find("0.7")), '\n');
    EXPECT_THAT(captureImportError(replaceAll(profile, "0.7", "0.7: 1")),
                HasSubstr(fmt::format("line {} ", lineNumber)));
}

TEST_F(EngineFileTest, UpdatePreservesUnrelatedBytes) {
    const Preset preset = createPreset("godot4", {"godot4.glow_intensity=1", "godot4.glow_blend_mode=additive"});
    const std::string updated = updateGodotFile(godotScene, preset).text;
    EXPECT_EQ(importText(updated).preset, preset);
    const std::size_t nodeOffset = godotScene.find("\r\n[node");
    EXPECT_THAT(updated,
                testing::StartsWith(replaceAll(replaceAll(godotScene.substr(0, nodeOffset), "=  2 ;", "=  1.0 ;"),
                                               "mode = 1", "mode = 0")));
    EXPECT_THAT(updated, testing::EndsWith("\r\n" + godotScene.substr(nodeOffset)));

    const std::string profile =
        replaceAll(updateUnityFile(createEmptyUnityProfile("mine"), createPreset("unity-urp")).text, "\n", "\r\n");
    const Preset higherExposurePreset =
        createPreset("unity-urp", {"unity_urp.Bloom.scatter=0.25", "unity_urp.ColorAdjustments.postExposure=1"});
    EXPECT_EQ(updateUnityFile(profile, createPreset("unity-urp", {"unity_urp.Bloom.scatter=0.25"})).text,
              replaceAll(profile, "m_Value: 0.7", "m_Value: 0.25"));
    EXPECT_EQ(importText(updateUnityFile(profile, higherExposurePreset).text).preset, higherExposurePreset);
    EXPECT_EQ(importText(replaceAll(profile, "m_OverrideState: 1", "m_OverrideState: 0")).preset.urp.intensity, 0);
    EXPECT_THAT(captureImportError(profile.substr(0, profile.rfind("--- "))), HasSubstr("truncated"));
}

TEST_F(EngineFileTest, ExportedSettingsRoundTripThroughImport) {
    Progress progress;
    for (const auto& [fileName, preset] : std::vector<std::pair<std::string, Preset>>{
             {"a_bloom.tres", createPreset("godot3", {"godot3.glow_levels.3=false", "godot3.glow_bloom=1e-5"})},
             {"a_bloom.tres", createPreset("godot4", {"godot4.glow_levels.2=0"})},
             {"a_bloom.tres", createPreset("godot4", {"godot4.version=4.0", "godot4.glow_blend_mode=softlight",
                                                      "godot4.glow_strength=1.1", "godot4.glow_bloom=0.1"})},
             {"a_bloom.asset",
              createPreset("unity-urp", {"unity_urp.Bloom.tint=1,0.5,0", "unity_urp.Bloom.filter=dual"})},
             {"a_bloom.asset", createPreset("unity-urp", {"unity_urp.version=13", "unity_urp.Bloom.skipIterations=3"})},
             {"settings.json", createPreset("bevy", {"bevy.scale.x=4", "bevy.composite_mode=additive"})},
             {"settings.json", createPreset("three", {"three.renderer.toneMapping=agx"})},
             {"settings.json", createPreset("pmndrs", {"pmndrs.ToneMappingEffect.mode=aces-filmic"})}}) {
        const std::string text =
            generateExport(findExportTarget(getName(preset.bloom.method)), {"a", preset, {}, progress})
                .files.at(fileName);
        EXPECT_EQ(importText(text).preset, preset) << text;
        const bool hasWarning = text.contains("not compared with the running engine");
        EXPECT_EQ(hasWarning, !getEngineDescriptor(preset.bloom.method).isVerified() && fileName != "settings.json")
            << text;
    }
}

TEST_F(EngineFileTest, ErrorForInvalidFileNamesCause) {
    const std::string header = "[gd_resource type=\"Environment\" format=2]\n[resource]\n";
    EXPECT_THAT(captureImportError(header + "glow_bloom = 0\nglow_bloom = 1\n"), HasSubstr("duplicate key glow_bloom"));
    EXPECT_THAT(captureImportError(header + "glow_blend_mode = 4\n"), HasSubstr("glow_blend_mode is 4"));
    EXPECT_THAT(captureImportError(header + "glow_intensity = 0,5\n"), HasSubstr("glow_intensity is 0,5"));
    EXPECT_THAT(captureImportError("[gd_resource type=\"Sky\" format=2]\n[resource]\n"), HasSubstr("no Environment"));
    EXPECT_THAT(captureImportError(godotScene + "[sub_resource type=\"Environment\"]\n"), HasSubstr("2 Environments"));
    EXPECT_THAT(captureImportError(R"({"engine": "three", "settings": {"UnrealBloomPass": {"strenght": 1}}})"),
                HasSubstr("did you mean three.UnrealBloomPass.strength"));
    EXPECT_THAT(captureImportError(R"({"engine": "unreal", "settings": {}})"), HasSubstr("expected godot3"));
    EXPECT_THAT(captureImportError("hello"), HasSubstr("is not a Godot"));
}

}  // namespace
}  // namespace bloomlab::test
