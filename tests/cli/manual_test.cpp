#include <fmt/core.h>
#include <gmock/gmock.h>

#include "presets/common/string_utils.h"
#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

class ManualTest : public CommandTest {
protected:
    static std::string readPage(const std::string& name) {
        return readFileContents(PROJECT_DIRECTORY "/docs/" + name + ".md");
    }

    /// Checks that the output file among a command's `arguments` loads. Each test checks its batch outputs itself.
    void expectOutputIsValid(const StringList& arguments) const {
        const auto option = std::ranges::find(arguments, "-o");
        if (option == arguments.end() || option[1].find_first_of("#%{") != std::string::npos) return;
        const FilePath path = workDirectory / option[1];
        if (path.extension() == ".json") {
            EXPECT_NE(loadPreset(path), Preset()) << path;
        } else if (path.extension() == ".html") {
            EXPECT_THAT(readFileContents(path), testing::HasSubstr("data:image/")) << path;
        } else if (path.has_extension()) {
            EXPECT_GT(computeImageStatistics(loadImage(path)).max, 0) << path;
        } else {
            EXPECT_THAT(readFileContents(path / "README.md"), testing::HasSubstr("bloomlab export")) << path;
        }
    }

    /// Runs the example commands of the page `name` in order, and returns their count.
    int runExamples(const std::string& name) const {
        int commandCount = 0;
        bool isInExample = false;
        for (const std::string& line : splitString(readPage(name), '\n')) {
            if (line.starts_with("```")) isInExample = line == "```sh";
            if (!isInExample || !line.starts_with("bloomlab ")) continue;
            runAndGetOutput(line.substr(line.find(' ')));
            expectOutputIsValid(splitString(line, ' '));
            ++commandCount;
        }
        return commandCount;
    }
};

TEST_F(ManualTest, TutorialAndReportExamplesSucceed) {
    EXPECT_EQ(runExamples("first-look"), 4);
    EXPECT_TRUE(exists(workDirectory / "game/bloom/dusk_bloom.h"));
    EXPECT_GE(runExamples("measures"), 2);
}

TEST_F(ManualTest, RenderExamplesSucceed) {
    const Image smallImage = createTestImage({16, 9});
    for (const char* name : {"shots", "graded"}) create_directory(workDirectory / name);
    for (const char* name : {"capture.exr", "shots/a.exr", "shots/b.exr"}) saveImage(workDirectory / name, smallImage);
    for (int frame = 101; frame <= 200; ++frame)
        saveImage(workDirectory / fmt::format("shot_{:04}.exr", frame), smallImage);
    for (const char* name : {"commands", "scenes", "export"}) EXPECT_GT(runExamples(name), 0) << name;
    for (const char* name : {"graded/a.png", "graded/b.png", "out_0101.png", "out_0200.png"})
        EXPECT_EQ(loadImage(workDirectory / name).size, smallImage.size) << name;
    EXPECT_EQ(loadImage(workDirectory / "city_0059.png").size, (Size{640, 360}));
}

TEST_F(ManualTest, EngineExamplesSucceed) {
    workDirectory.writeFile("world.tres",
                            "[gd_resource type=\"Environment\" format=3]\n\n[resource]\nglow_enabled = true\n");
    runAndGetOutput("render --size 160x90 --pass scene -o frame.exr");
    runAndGetOutput("render --input frame.exr -o frame.png");
    EXPECT_EQ(runExamples("engines"), 4);
    EXPECT_THAT(readFileContents(workDirectory / "world.tres"), testing::HasSubstr("glow_intensity = "));
}

TEST_F(ManualTest, SettingsPageMatchesGeneratedMarkdown) {
    EXPECT_EQ(readPage("settings"), runAndGetOutput("list settings --markdown"))
        << "Run: bloomlab list settings --markdown > docs/settings.md";
}

}  // namespace
}  // namespace bloomlab::test
