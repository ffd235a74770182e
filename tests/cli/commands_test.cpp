#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"
#include "renderer/image/image_file.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

using CommandLineTest = CommandTest;

TEST_F(CommandLineTest, RenderDefaultsToInputSizeAndPrintsNothing) {
    EXPECT_EQ(runAndGetOutput("render --input in.exr -o a.png"), "");
    EXPECT_EQ(loadImage(workDirectory / "a.png").size, inputImage.size);
    runAndGetOutput("render --input in.exr --size 40x30 -o a.png");
    EXPECT_EQ(loadImage(workDirectory / "a.png").size, (Size{40, 30}));
    runAndGetOutput("render --input in.exr --pass scene -o a.exr");
    EXPECT_EQ(loadImage(workDirectory / "a.exr"), inputImage);
}

TEST_F(CommandLineTest, FinalExrEqualsLinearizedPngWithoutDither) {
    runAndGetOutput("render --input in.exr -o a.exr");
    runAndGetOutput("render --input in.exr --set display.dither=false -o a.png");
    EXPECT_LT(runAndParseJson("compare a.exr a.png")["mean_steps"], 0.01);
}

TEST_F(CommandLineTest, RenderAppliesSceneOptions) {
    const std::string command = "render --scene yard --time 2 --size 160x90 ";
    runAndGetOutput(command + "-o a.png");
    for (const auto& [options, shouldDiffer] : {std::pair{"--camera 20,7,12", false},
                                                {"--hide shards,fire", true},
                                                {"--seed 3", true},
                                                {"--msaa 4 --buffer hdr --shards 6000 --camera 20,7,12,0,1.5,0", false},
                                                {"--msaa 1", true},
                                                {"--buffer 8-bit", true},
                                                {"--shards 100", true},
                                                {"--camera 20,7,12,1,1.5,0", true},
                                                {"--camera -20,7,12", true}}) {
        runAndGetOutput(command + options + " -o b.png");
        EXPECT_EQ(readFileContents(workDirectory / "a.png") != readFileContents(workDirectory / "b.png"), shouldDiffer)
            << options;
    }
}

TEST_F(CommandLineTest, RenderAppliesClickAndTextureOptions) {
    const auto renderPng = [&](const std::string& options) {
        runAndGetOutput("render --size 160x90 --time 1 -o a.png " + options);
        return readFileContents(workDirectory / "a.png");
    };
    const std::set<std::string> images = {renderPng("--scene city"),
                                          renderPng("--scene city --click 0,0.5,0.5"),
                                          renderPng("--scene city --click 0,0.5,0.5 --click 0.2,0.5,0.8"),
                                          renderPng("--scene motion"),
                                          renderPng("--scene motion --filtering nearest"),
                                          renderPng("--scene motion --lod-bias -2")};
    EXPECT_EQ(images.size(), 6U);
}

TEST_F(CommandLineTest, RenderAcceptsEveryListedPass) {
    const Json passes = runAndParseJson("list passes --size 101x555 --set bloom.levels=3");
    EXPECT_GE(passes.size(), 9U);
    for (const Json& pass : passes) {
        runAndGetOutput("render --input in.exr --set bloom.levels=3 -o a.exr --pass " +
                        pass["name"].get<std::string>());
        EXPECT_EQ(formatSize(loadImage(workDirectory / "a.exr").size), pass["size"].get<std::string>());
    }
}

TEST_F(CommandLineTest, PresetWritesAllSettings) {
    const Preset expected = createPreset("neon", {"exposure=-1", "bloom.levels=4"});
    EXPECT_EQ(runAndGetOutput("preset --preset neon --set exposure=-1 --set bloom.levels=4"), formatPreset(expected));
    savePreset(workDirectory / "a.json", expected);
    EXPECT_EQ(runAndGetOutput("preset --preset a.json --set exposure=2 -o b.json"), "");
    EXPECT_EQ(loadPreset(workDirectory / "b.json"), createPreset("neon", {"exposure=2", "bloom.levels=4"}));
}

TEST_F(CommandLineTest, ListPrintsTextOrJson) {
    EXPECT_THAT(runAndGetOutput("list presets"), HasSubstr("reference"));
    EXPECT_THAT(runAndGetOutput("list --set exposure=3 settings"), testing::ContainsRegex("exposure +3 "));
    EXPECT_EQ(runAndParseJson("list scenes")[0]["name"], "yard");
    EXPECT_EQ(runAndParseJson("list settings")["properties"]["version"]["const"], 1);
    StringList targetNames;
    for (const Json& target : runAndParseJson("list targets")) targetNames.push_back(target["name"]);
    EXPECT_THAT(targetNames, testing::IsSupersetOf({"opengl", "threejs-pass", "love", "shaders", "lut", "godot4"}));
}

TEST_F(CommandLineTest, InfoAndComparePrintImageStatistics) {
    saveImage(workDirectory / "a.exr", Image({2, 1}, {1, NAN, 4}));
    saveImage(workDirectory / "b.exr", Image({2, 1}, {1, NAN, 1.5f}));
    EXPECT_EQ(runAndParseJson("info a.exr"),
              Json::parse(R"({"width": 2, "height": 1, "mean": [1, 0, 4], "min": 1, "max": 4,
                                                    "nan": 2, "pos_inf": 0, "neg_inf": 0})"));
    EXPECT_EQ(runAndParseJson("compare a.exr b.exr -o d.exr")["max_linear"], 2.5);
    EXPECT_EQ(loadImage(workDirectory / "d.exr").getPixel(1, 0), glm::vec3(0, 0, 2.5f));
}

TEST_F(CommandLineTest, ReportAndBenchJsonContainExpectedFields) {
    const Json report = runAndParseJson("report --preset reference --size 400x360");
    EXPECT_NEAR(report["energy"].get<double>(), 1, 0.01);
    // The reference preset is stable and round at any size. Its radii are in percent of the frame height.
    EXPECT_THAT(report.at("flicker").get<double>(), testing::AllOf(testing::Gt(0), testing::Lt(0.03)));
    EXPECT_THAT(report.at("squareness").get<double>(), testing::AllOf(testing::Gt(0), testing::Lt(0.03)));
    EXPECT_NEAR(report.at("r50").get<double>(), 1.3, 0.2);
    EXPECT_NEAR(report.at("r90").get<double>(), 7.9, 0.8);
    const Json benchmark = runAndParseJson("bench --size 320x180 --backend fragment");
    EXPECT_NE(benchmark["renderer"], "");
    EXPECT_EQ(benchmark["rows"][0]["name"], "high");
    EXPECT_EQ(benchmark["rows"][1]["name"], "fast");
    EXPECT_EQ(benchmark["rows"][2]["name"], "thirteen-tap");
    EXPECT_EQ(benchmark["rows"][3]["name"], "dual");
    EXPECT_EQ(benchmark["rows"][1]["size"], "320x180");
    EXPECT_EQ(benchmark["rows"][1]["backend"], "fragment");
    EXPECT_TRUE(benchmark["rows"][1]["added_us"].is_number());
}

TEST_F(CommandLineTest, BenchBaselinesMatchPyramidRadiusAndUseNoLessMemory) {
    const Json rows = runAndParseJson("bench --size 640x1080 --backend compute")["rows"];
    for (const auto& [pyramidRow, baselineRow] : {std::pair{rows[0], rows[2]}, {rows[1], rows[3]}}) {
        for (const char* radius : {"r50", "r90"})
            EXPECT_NEAR(baselineRow[radius].get<double>() / rows[0][radius].get<double>(), 1, 0.1)
                << baselineRow["name"];
        EXPECT_EQ(pyramidRow["format"], baselineRow["format"]);
        EXPECT_LE(pyramidRow["held_bytes"], baselineRow["held_bytes"]);
        EXPECT_LT(pyramidRow["flicker"], baselineRow["flicker"]);
    }
}

TEST_F(CommandLineTest, BenchMeasuresEveryMethodAndFileFormat) {
    StringList names;
    const Json benchmark = runAndParseJson("bench --methods --files --size 96x64");
    for (const Json& row : benchmark["rows"]) names.push_back(row["name"]);
    EXPECT_THAT(names,
                testing::IsSupersetOf({"default", "convolution", "bevy", "ghosts", "load EXR", "load HDR", "load PNG",
                                       "load JPEG", "save EXR", "save PNG", "load LUT", "load glTF"}));
}

TEST_F(CommandLineTest, MethodsWritesMarkdownAndImage) {
    runAndGetOutput("methods --size 150x120 -o page.md");
    const std::string markdown = readFileContents(workDirectory / "page.md");
    for (const char* method :
         {"pyramid", "quarter", "cascade", "stretch", "cutout", "shaped", "thirteen-tap", "dual", "convolution"}) {
        EXPECT_THAT(markdown, HasSubstr(std::string("| `") + method + "` | "));
    }
    EXPECT_THAT(markdown, HasSubstr("(<page.png>)"));
    EXPECT_EQ(loadImage(workDirectory / "page.png").size, (Size{124, 124}));
}

TEST_F(CommandLineTest, ResolvesPathsRelativeToPresetFile) {
    create_directory(workDirectory / "presets");
    workDirectory.writeFile("negative.cube", "LUT_1D_SIZE 2\n1 1 1\n0 0 0");
    runAndGetOutput("render --input in.exr --set grade.lut=negative.cube -o a.png");
    runAndGetOutput("preset --set grade.lut=negative.cube -o presets/a.json");
    EXPECT_THAT(readFileContents(workDirectory / "presets/a.json"), HasSubstr(R"("../negative.cube")"));
    runAndGetOutput("render --input in.exr --preset presets/a.json -o b.png");
    EXPECT_EQ(readFileContents(workDirectory / "a.png"), readFileContents(workDirectory / "b.png"));
}

TEST_F(CommandLineTest, FailureReportsStatusAndCauseAndLeavesOutputUnchanged) {
    const std::string oldImage = "\x89PNG old";
    const std::string oldPreset = R"({"version": 1})";
    workDirectory.writeFile("old.png", oldImage);
    workDirectory.writeFile("old.json", oldPreset);
    workDirectory.writeFile("bad.json", R"({"version": 1, "bloom": {"treshold": 1}})");
    saveImage(workDirectory / "small.exr", Image({2, 2}));
    const std::vector<std::tuple<std::string, int, std::string>> cases = {
        {"render --input absent.exr -o old.png", 1, "absent.exr: file cannot be read"},
        {"render --preset bad.json -o old.png", 1, "bad.json: bloom.treshold is not a setting; did you mean"},
        {"render --input in.exr -o absent/a.png", 1, "absent/a.png: file cannot be written"},
        {"compare in.exr small.exr -o old.png", 1, "image sizes differ: 101x555 and 2x2"},
        {"render --input in.exr --set bloom.mask=absent.png -o old.png", 1, "absent.png"},
        {"render --input in.exr --set grade.lut=bad.json -o old.png", 1, "bad.json: line 1"},
        {"preset --set bloom.mask=bad.json -o old.json", 1, "bad.json: unsupported image format"},
        {"preset -o old.png", 2, "expected a name that ends in .json"},
        {"preset --preset convolution --set bloom.convolution.image=small.exr", 1,
         "small.exr: kernel image is all black"},
        {"", 1, "no display is available"},
        {"render", 2, "--output is required"},
        {"render -o old.bmp", 2, ".png or .exr"},
        {"render --set bloom.levels=0 -o old.png", 2, "expected an integer from 1 to 9"},
        {"render --size 99999x5 -o old.png", 2, "exceeds the limit"},
        {"render --pass glo -o old.png", 2, "did you mean glow?"},
        {"render --pass down.12 -o old.png", 2, "is inactive in this preset at 1920x1080"},
        {"render --scene yrad -o old.png", 2, "did you mean yard?"},
        {"render --hide spark -o old.png", 2, "did you mean sparks?"},
        {"render --time nan -o old.png", 2, "expected 0 to 3600"},
        {"render --camera 0,0,0 -o old.png", 2, "a distance from"},
        {"render --camera 0,0,5,1 -o old.png", 2, "expected 3 or 6"},
        {"render --camera nan,0,5 -o old.png", 2, "expected finite numbers"},
        {"render --scene chart --camera 0,0,5 -o old.png", 2, "chart has no camera"},
        {"render --scene city --size 64x36 --click 0,0.5,0 -o old.png", 2, "no destructible geometry"},
        {"render --click 0,2,0 -o old.png", 2, "x and y from 0 to 1"},
        {"render --lod-bias 9 -o old.png", 2, "expected -4 to 4"},
        {"render --input absent.glb -o old.png", 1, "absent.glb: file cannot be read"},
        {"render --input in.exr --time 1 -o old.png", 2, "excludes"},
        {"render --input '' -o old.png", 2, "the file name is empty"},
        {"render -o old.png stray.exr", 2, "stray.exr"},
        {"rendr -o old.png", 2, "did you mean render?"},
        {"list things", 2, "presets"},
    };
    for (const auto& [arguments, expectedStatus, expectedMessage] : cases) {
        const Result result = runCommand(arguments);
        EXPECT_EQ(result.exitStatus, expectedStatus) << arguments;
        EXPECT_THAT(result.standardError, HasSubstr(expectedMessage)) << arguments;
        EXPECT_EQ(result.standardOutput, "") << arguments;
    }
    EXPECT_EQ(readFileContents(workDirectory / "old.png"), oldImage);
    EXPECT_EQ(readFileContents(workDirectory / "old.json"), oldPreset);
}

TEST_F(CommandLineTest, EveryCommandPrintsHelp) {
    for (const std::string command :
         {"render", "preset", "list", "info", "compare", "report", "export", "import", "match", "bench", "methods"}) {
        EXPECT_THAT(runAndGetOutput(command + " --help"), HasSubstr("Usage: bloomlab " + command));
    }
}

}  // namespace
}  // namespace bloomlab::test
