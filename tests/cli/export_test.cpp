#include "renderer/export/export.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/engines/export_conformance.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;
using ExportCommandTest = CommandTest;

TEST_F(ExportCommandTest, ListsEveryDocumentedTargetOnce) {
    StringList names;
    for (const Json& target : runAndParseJson("list targets")) names.push_back(target.at("name"));
    EXPECT_THAT(names,
                testing::IsSupersetOf({"opengl", "threejs-pass", "love", "shaders", "kernel", "lut", "godot3", "godot4",
                                       "godot4.5", "godot4.6", "unity-urp", "bevy", "three", "pmndrs"}));
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
}

TEST_F(ExportCommandTest, PassesJsonNamesItsInputsInDocumentedOrder) {
    runAndGetOutput("export --target shaders --set exposure=2 --set bloom.tint=1,0.5,0.25 -o game");
    EXPECT_EQ(Json::parse(readFileContents(workDirectory / "game/passes.json")).at("inputs"), Json::parse(R"([
        {"name": "width", "default": 1}, {"name": "height", "default": 1}, {"name": "exposure", "default": 2},
        {"name": "intensity", "default": 0.2}, {"name": "threshold", "default": 0}, {"name": "tint_red", "default": 1},
        {"name": "tint_green", "default": 0.5}, {"name": "tint_blue", "default": 0.25}, {"name": "tonemap", "default": 1}])"));
}

TEST_F(ExportCommandTest, OutputIsDeterministicAndPresetIsSelfContained) {
    for (const std::string target : {"opengl", "threejs-pass", "love", "shaders", "lut"}) {
        const std::string command =
            fmt::format("export --preset dirty-lens --set lens.dirt.image=in.exr --target {0} -o {0}", target);
        EXPECT_EQ(runAndGetOutput(command), "");
        const FileSet firstExport = readDirectoryTree(workDirectory / target);
        runAndGetOutput(command);
        runAndGetOutput(fmt::format("{}/../again/{}", command, target));
        EXPECT_TRUE(readDirectoryTree(workDirectory / target) == firstExport &&
                    readDirectoryTree(workDirectory / "again" / target) == firstExport)
            << target;
        EXPECT_THAT(firstExport.at("README.md"), HasSubstr("no notice"));
    }
    remove(workDirectory / "in.exr");
    EXPECT_EQ(loadImage(loadPreset(workDirectory / "love/preset.json").lens.dirt.imagePath), inputImage);
}

TEST_F(ExportCommandTest, PreservesUserCreatedAndEditedFiles) {
    create_directory(workDirectory / "game");
    workDirectory.writeFile("game/main.lua", "user file");
    const Result result = runCommand("export --target love -o game");
    EXPECT_EQ(result.exitStatus, 1);
    EXPECT_THAT(result.standardError, HasSubstr("main.lua"));
    EXPECT_EQ(readDirectoryTree(workDirectory / "game"), (FileSet{{"main.lua", "user file"}}));

    rename(workDirectory / "game/main.lua", workDirectory / "game/level.lua");
    runAndGetOutput("export --target love -o game");
    runAndGetOutput("export --target love --set exposure=2 -o game");
    EXPECT_EQ(loadPreset(workDirectory / "game/preset.json").exposureStops, 2);
    workDirectory.writeFile("game/default_bloom.lua", "edited");
    const FileSet originalFiles = readDirectoryTree(workDirectory / "game");
    EXPECT_THAT(runCommand("export --target love -o game").standardError, HasSubstr("default_bloom.lua"));
    EXPECT_TRUE(readDirectoryTree(workDirectory / "game") == originalFiles);
    EXPECT_EQ(originalFiles.at("level.lua"), "user file");
    EXPECT_THAT(runCommand("export --target love -o in.exr").standardError, HasSubstr("is a file"));
}

TEST_F(ExportCommandTest, RejectsUnsupportedSettingsByName) {
    for (const auto& [arguments, expectedMessage] :
         std::map<std::string, std::string>{{"threejs-pass --set bloom.source=emissive", "bloom.source=emissive"},
                                            {"love --set bloom.source=emissive", "bloom.source=emissive"},
                                            {"kernel --preset neon", "bloom.threshold=0.8"},
                                            {"kernel --set lens.ghosts.amount=1", "lens.ghosts.amount=1"}}) {
        const Result result = runCommand("export -o game --target " + arguments);
        EXPECT_EQ(result.exitStatus, 1);
        EXPECT_THAT(result.standardError, HasSubstr(expectedMessage));
    }
    EXPECT_EQ(runCommand("export -o game --target lova").exitStatus, 2);
    EXPECT_FALSE(exists(workDirectory / "game"));
    EXPECT_THAT(runCommand("export -o game --target opengl --set bloom.source=emissive").standardError,
                HasSubstr("alpha"));
}

using ExportedCodeTest = GpuTest;

TEST_F(ExportedCodeTest, OmitsPunctuationOfPresetName) {
    Progress progress;
    for (const std::string target : {"opengl", "threejs-pass", "love", "shaders"}) {
        const auto exportWithName = [&](const std::string& name) {
            FileSet files = generateExport(findExportTarget(target), {name, {}, {}, progress}).files;
            EXPECT_THAT(std::exchange(files["index.html"], ""), testing::Not(HasSubstr("</title>x")));
            return files;
        };
        EXPECT_TRUE(exportWithName("../a */ \"b\"\n]]{{c}}`</title>x\\\xe2\x80\xa8") == exportWithName("a b c title x"))
            << target;
    }
}

TEST_F(ExportedCodeTest, ConvolutionWithExportedKernelMatchesPreset) {
    const Preset preset = createPreset("default", {"bloom.tint=1,0.7,0.4", "bloom.levels=6", "lens.anamorphic=1.5"});
    const TemporaryDirectory workDirectory;
    PostProcessor postProcessor;
    Progress progress;
    const FileSet files = generateExport(findExportTarget("kernel"),
                                         {"a", preset, [&]() -> PostProcessor& { return postProcessor; }, progress})
                              .files;
    const Image kernel = loadImage(workDirectory.writeFile("kernel.exr", files.at("a_bloom.exr")));
    EXPECT_NEAR(kernel.getPixel(960, 540).r, 0.8, 0.005);

    Image scene(fullHd);
    Image convolved(fullHd);
    for (int lightIndex = 0; lightIndex < 24; ++lightIndex) {
        const glm::ivec2 position = glm::ivec2(500 + 300 * (lightIndex / 6), 400 + 90 * (lightIndex / 6)) +
                                    glm::ivec2(lightIndex % 3, lightIndex % 6 / 3);
        scene.getPixel(position.x, position.y) = glm::vec3(900, 40 * lightIndex, 300);
        for (int y = std::max(0, position.y - 540); y < std::min(1080, position.y + 540); ++y) {
            for (int x = std::max(0, position.x - 960); x < std::min(1920, position.x + 960); ++x)
                convolved.getPixel(x, y) += scene.getPixel(position.x, position.y) *
                                            kernel.getPixel(x - position.x + 960, y - position.y + 540);
        }
    }
    const DisplayImage expected = postProcessor.renderPass(gl::Texture(scene), preset).readEncodedPixels();
    const CodeValueError error = computeCodeValueError(
        postProcessor.renderPass(gl::Texture(convolved), createPreset("none")).readEncodedPixels(), expected);
    fmt::print("99.9% within {}, mean {:.3f}, max {}\n", error.percentile999, error.mean, error.max);
    EXPECT_TRUE(error.percentile999 <= 2 && error.mean <= 0.5);
    // The kernel is averaged over pixel positions, and the pyramid deviates from that average within 20 pixels of a
    // light.
    EXPECT_LE(error.max, 10);
}

using ExportPanelTest = WindowTest;

TEST_F(ExportPanelTest, ExportsEditedPresetAndShowsUnsupportedFeatures) {
    clickWidget("bloom.threshold", 0.2f);
    selectItem("File", "Export preset...");
    EXPECT_TRUE(isWidgetVisible("unsupported.kernel"));
    clickWidget("export.kernel");
    EXPECT_FALSE(workbench.getDialogs().hasOpenDialog());
    clickWidget("export.love");
    pressKey(SDLK_RETURN);
    EXPECT_EQ(loadPreset(directory / "default-love/preset.json"), getCurrentPreset());
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("Exported"));
}

}  // namespace
}  // namespace bloomlab::test
