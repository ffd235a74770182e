#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "presets/engines/engine_import.h"
#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class FittedExportTest : public CommandTest {
protected:
    void importRegressionFixture(const std::string& name) const {
        savePreset(workDirectory / "imported.json", importPreset(getTestDataPath("faults/" + name)).preset);
    }
};

TEST_F(FittedExportTest, IntoListsChangedKeysAndDryRunWritesNothing) {
    const std::string original =
        "[gd_resource type=\"Environment\" format=3]\n[resource]\ntonemap_mode = 3\n"
        "tonemap_exposure = 3.0\nglow_intensity = 0.30\n";
    workDirectory.writeFile("world.tres", original);
    const std::string command = "export --preset godot4 --target godot4 --into world.tres -o game";
    const std::string dryRunOutput = runAndGetOutput(command + " --dry-run");
    EXPECT_EQ(readFileContents(workDirectory / "world.tres"), original);
    EXPECT_FALSE(exists(workDirectory / "game"));
    for (const std::string& output : {dryRunOutput, runAndGetOutput(command)}) {
        EXPECT_THAT(output,
                    AllOf(ContainsRegex("tonemap_exposure +3.0 +-> 1.0"), ContainsRegex("tonemap_mode +3 +-> 0"),
                          ContainsRegex("glow_enabled +.not set. +-> true"), Not(HasSubstr("glow_intensity"))));
    }
    EXPECT_EQ(importPreset(workDirectory / "world.tres").preset, createPreset("godot4"));
    EXPECT_THAT(runAndGetOutput(command), HasSubstr("0 keys changed"));
}

TEST_F(FittedExportTest, WritesNoUnrenderedGodotLevel) {
    workDirectory.writeFile("world.tres",
                            "[gd_resource type=\"Environment\" format=3]\n[resource]\nglow_enabled = true\n"
                            "glow_levels/7 = 0.00969\n");
    EXPECT_THAT(runCommand("import world.tres -o world.json").standardError, HasSubstr("glow_levels/7 is 0.00969"));
    runAndGetOutput("export --preset world.json --target godot4 --into world.tres -o world");
    runAndGetOutput("export --preset default --target godot4 -o default");
    for (const char* file : {"world.tres", "world/world_bloom.tres", "default/default_bloom.tres"}) {
        const auto levels = importPreset(workDirectory / file).preset.godot4.levelWeights;
        EXPECT_GT(*std::ranges::find_last_if(levels, [](float weight) { return weight > 0; }).begin(), 0.01f) << file;
    }
}

TEST_F(FittedExportTest, BevyIgnoresExposureWithoutTonemapping) {
    importRegressionFixture("bevy_none_exposure.json");
    saveImage(workDirectory / "gray.exr", Image({8, 8}, glm::vec3(0.18f)));
    runAndGetOutput("render --preset imported.json --input gray.exr --pass tonemapped -o out.exr");
    EXPECT_NEAR(loadImage(workDirectory / "out.exr").pixels.front().g, 0.18, 1e-4);
}

TEST_F(FittedExportTest, BevyFitApproximatesWideBloom) {
    importRegressionFixture("urp_no_curve.json");
    const std::string output = runAndGetOutput("export --preset imported.json --target bevy --size 192x108 -o game");
    constexpr std::string_view prefix = "mean error of ";
    EXPECT_LT(std::stod(output.substr(output.find(prefix) + prefix.size())), 10) << output;
}

TEST_F(FittedExportTest, InvisibleBloomIsDisabled) {
    for (const char* options : {"--set bloom.intensity=0 --set lens.streaks.amount=1", "--set bloom.tint=0,0,0",
                                "--preset godot4 --set godot4.glow_intensity=0"}) {
        remove_all(workDirectory / "game");
        runAndGetOutput(fmt::format("export --target godot3 --input in.exr --size 96x54 -o game {}", options));
        EXPECT_THAT(readDirectoryTree(workDirectory / "game"),
                    Contains(testing::Pair(testing::EndsWith(".tres"), HasSubstr("glow_enabled = false"))))
            << options;
    }
}

}  // namespace
}  // namespace bloomlab::test
