#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "presets/engines/engine_import.h"
#include "presets/engines/unity_urp/unity_file.h"
#include "presets/preset_file.h"
#include "presets/runtime_parameters.h"
#include "renderer/image/image_file.h"
#include "tests/support/command_test.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;
using EngineExportTest = CommandTest;

const std::string godotEnvironmentText =
    "[gd_resource type=\"Environment\" format=3]\n\n[resource]\nfog_enabled = true\n";

TEST_F(EngineExportTest, FitReportsResidualErrorAndIsDeterministic) {
    workDirectory.writeFile("world.tres", godotEnvironmentText);
    const std::string command = "export --preset anamorphic --target godot4 --input in.exr --size 320x180 ";
    const Result result = runCommand(command + "-o a");
    for (const char* expectedText : {"mean error of", "stops on average", "cannot express: lens.anamorphic", "at 4K"})
        EXPECT_THAT(result.standardOutput, HasSubstr(expectedText));
    EXPECT_THAT(result.standardError, HasSubstr("not compared with the running engine"));
    EXPECT_EQ(loadImage(workDirectory / "a/side-by-side.png").size, (Size{640, 180}));

    EXPECT_THAT(runAndGetOutput(command + "--into world.tres"),
                testing::StartsWith(result.standardOutput + "world.tres: "));
    EXPECT_THAT(readFileContents(workDirectory / "world.tres"), testing::StartsWith(godotEnvironmentText));
    runAndGetOutput("import world.tres -o world.json");
    EXPECT_EQ(loadPreset(workDirectory / "world.json"), importPreset(workDirectory / "a/anamorphic_bloom.tres").preset);
    EXPECT_THAT(runCommand("export --target godot3 --into world.tres").standardError, HasSubstr("is a Godot 4 file"));
    EXPECT_EQ(runCommand("import world.tres -o world.tres").exitStatus, 2);
}

TEST_F(EngineExportTest, FitUsesTargetEngineVersion) {
    const std::string inputOptions = " --input in.exr --size 160x90";
    workDirectory.writeFile(
        "old.asset",
        updateUnityFile(createEmptyUnityProfile("old"), createPreset("unity-urp", {"unity_urp.version=13"})).text);
    EXPECT_THAT(runAndGetOutput("export --preset unity-urp --target unity-urp --into old.asset" + inputOptions),
                AllOf(HasSubstr("Fitted"), HasSubstr("URP 13")));
    EXPECT_EQ(importPreset(workDirectory / "old.asset").preset.urp.version, UrpVersion::Version13);

    const std::string godot40Command = "export --preset godot4 --set godot4.version=4.0 -o a" + inputOptions;
    EXPECT_THAT(runAndGetOutput(godot40Command + " --target godot4"),
                AllOf(HasSubstr("unchanged"), HasSubstr("for Godot 4.0")));
    EXPECT_THAT(runAndGetOutput(godot40Command + " --target godot4.6"),
                AllOf(HasSubstr("Fitted"), HasSubstr("for Godot 4.6")));
}

TEST_F(EngineExportTest, FitIntoFileUsesItsVersionAndPreservesColorGrading) {
    const std::string gradedEnvironment =
        godotEnvironmentText + "adjustment_enabled = true\nadjustment_saturation = 1.50\n";
    workDirectory.writeFile("world.tres", gradedEnvironment + "glow_blend_mode = 1\n");
    runAndGetOutput("render --input in.exr --size 160x90 --pass scene -o small.exr");
    const std::string output = runAndGetOutput(
        "export --set display.dither=false --target godot4 --into world.tres --input small.exr --size 160x90");
    EXPECT_THAT(output, HasSubstr("for Godot 4.0"));
    EXPECT_THAT(readFileContents(workDirectory / "world.tres"),
                AllOf(testing::StartsWith(gradedEnvironment), Not(HasSubstr("adjustment_contrast"))));

    runAndGetOutput("import world.tres --godot 4.5 -o world.json");
    runAndGetOutput("render --input small.exr --preset world.json -o fitted.png");
    runAndGetOutput("render --input small.exr --set display.dither=false -o source.png");
    EXPECT_THAT(output,
                HasSubstr(fmt::format("mean error of {:.2f}",
                                      runAndParseJson("compare source.png fitted.png")["mean_steps"].get<double>())));
}

TEST_F(EngineExportTest, DisabledBloomIsExportedAsDisabled) {
    workDirectory.writeFile("world.tres", godotEnvironmentText);
    EXPECT_THAT(runCommand("import world.tres -o world.json").standardError, HasSubstr("Bloom is disabled"));
    for (const auto& [target, file] :
         {std::pair("unity-urp", "world_bloom.asset"), {"godot3", "world_bloom.tres"}, {"three", "settings.json"}}) {
        runAndGetOutput(
            fmt::format("export --preset world.json --input in.exr --size 160x90 --target {0} -o {0}", target));
        EXPECT_FALSE(isBloomEnabled(importPreset(workDirectory / target / file).preset)) << target;
    }
}

TEST_F(EngineExportTest, UsageErrorLeavesInputFileUnchanged) {
    workDirectory.writeFile("world.tres", godotEnvironmentText);
    EXPECT_EQ(runCommand("preset -o world.tres").exitStatus, 2);
    EXPECT_EQ(readFileContents(workDirectory / "world.tres"), godotEnvironmentText);
}
TEST_F(EngineExportTest, DiagnosesEngineFileAsPresetInactiveSettingAndUnknownTarget) {
    workDirectory.writeFile("world.tres", godotEnvironmentText);
    EXPECT_THAT(runCommand("preset --preset world.tres").standardError, HasSubstr("bloomlab import"));
    EXPECT_THAT(runCommand("preset --preset godot4 --set bloom.intensity=1").standardError, HasSubstr("has no effect"));
    EXPECT_THAT(runCommand("export --target godot -o a").standardError, HasSubstr("godot3, godot4"));
}
TEST_F(EngineExportTest, StripsDiacriticsFromExportedFileName) {
    runAndGetOutput("preset -o 'Crépuscule d’e\u0301te\u0301.json'");
    runAndGetOutput("export --preset Cr*.json --target opengl -o a");
    EXPECT_TRUE(exists(workDirectory / "a/crepuscule_d_ete_bloom.h"));
}

TEST_F(EngineExportTest, FitOfEmissiveBloomExcludesReflectedLight) {
    const std::string command = "export --target three --size 160x90 --set bloom.intensity=1 --set bloom.blend=add ";
    runAndGetOutput(command + "-o all");
    runAndGetOutput(command + "--set bloom.source=emissive -o emissive");
    EXPECT_LT(computeEnergy(loadImage(workDirectory / "emissive/side-by-side.png")),
              0.98 * computeEnergy(loadImage(workDirectory / "all/side-by-side.png")));
}

TEST_F(EngineExportTest, MatchReproducesRecordedImage) {
    const FilePath referenceDirectory = getSamplesDirectory().parent_path() / "engine-truth";
    if (!exists(referenceDirectory)) GTEST_SKIP() << "Reference images not found in " << referenceDirectory;
    create_directory_symlink(absolute(referenceDirectory), workDirectory / "truth");
    const Json match =
        runAndParseJson("match --input truth/gate.exr --reference truth/three_wide_gate.png -o match.json");
    runAndGetOutput("render --input truth/gate.exr --preset match.json -o match.png");
    const double measuredError = runAndParseJson("compare match.png truth/three_wide_gate.png")["mean_steps"];
    EXPECT_LE(measuredError, 2);
    EXPECT_NEAR(match["mean_steps"].get<double>(), measuredError, 0.01);
    EXPECT_THAT(runCommand("match --input truth/gate.exr --reference truth/three_default_spots.png -o match.json")
                    .standardError,
                HasSubstr("same scene"));
}

using EngineExportWindowTest = WindowTest;

TEST_F(EngineExportWindowTest, EngineFileOpensAsPresetAndIsNotOverwrittenOnSave) {
    dropFile(directory.writeFile("World.TRES", godotEnvironmentText));
    EXPECT_EQ(getCurrentPreset(), createPreset("godot4", {"godot4.glow_enabled=false"}));
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("imported as Godot 4.6"));
    EXPECT_TRUE(isWidgetVisible("limitation"));
    EXPECT_FALSE(isWidgetVisible("bloom.intensity"));
    dropFile(directory.writeFile("warm.cube", "LUT_1D_SIZE 2\n0 0 0\n1 1 1\n"));
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("has no effect"));
    clickWidget("godot4.glow_enabled");
    EXPECT_EQ(readViewedPass(), renderInitialImage(createPreset("godot4")));
    clickWidget("preset.save");
    pressKey(SDLK_RETURN);
    EXPECT_EQ(loadPreset(directory / "World.json"), getCurrentPreset());
    EXPECT_EQ(readFileContents(directory / "World.TRES"), godotEnvironmentText);
}

TEST_F(EngineExportWindowTest, FittedPresetIsLoadedIntoSlotB) {
    selectItem("size", "Size: 720p, 1280x720");
    workbench.getPreferences().toolPanelHeight = 30;
    clickWidget("tool.Export");
    clickWidget("export.three");
    pressKey(SDLK_RETURN);
    EXPECT_EQ(getCurrentPreset(), Preset{});
    EXPECT_EQ(workbench.getSlots().documents[1].getPreset().three,
              importPreset(directory / "default-three/settings.json").preset.three);
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("Fitted at 1280x720"));
}

}  // namespace
}  // namespace bloomlab::test
