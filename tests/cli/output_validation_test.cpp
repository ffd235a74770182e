#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

class OutputValidationTest : public CommandTest {
protected:
    /// Expects that `arguments` is a usage error that names `file` and leaves it unchanged.
    void expectOverwriteRejected(const std::string& arguments, const std::string& file) const {
        const std::string originalContents = readFileContents(workDirectory / file);
        const Result result = runCommand(arguments);
        EXPECT_EQ(result.exitStatus, 2) << arguments;
        EXPECT_THAT(result.standardError, HasSubstr(file)) << arguments;
        EXPECT_TRUE(!originalContents.empty() && readFileContents(workDirectory / file) == originalContents)
            << arguments;
    }
};

TEST_F(OutputValidationTest, RejectsOverwritingTextureOfModel) {
    saveImage(workDirectory / "lamp 1.png", inputImage);
    workDirectory.writeFile("lamp 1.gltf",
                            R"({"asset": {"version": "2.0"}, "images": [{"name": "a \" b", "uri": "lamp%201.png"}]})");
    expectOverwriteRejected("render --input 'lamp 1.gltf' -o 'lamp 1.png'", "lamp 1.png");
    expectOverwriteRejected("render --scene 'lamp 1.gltf' -o 'lamp 1.png'", "lamp 1.png");
    expectOverwriteRejected("render --input in.exr 'lamp 1.gltf' -o '{name}.png'", "lamp 1.png");
}

TEST_F(OutputValidationTest, RejectsOverwritingInputUnderAnyPath) {
    create_hard_link(workDirectory / "in.exr", workDirectory / "in-out.exr");
    expectOverwriteRejected("render --input in.exr -o '{name}-out.exr'", "in.exr");
    runAndGetOutput("preset -o dusk.json");
    expectOverwriteRejected("preset --preset dusk.json --set exposure=1 -o ./dusk.json", "dusk.json");
}

TEST_F(OutputValidationTest, RejectsOverwritingFileOfDifferentType) {
    workDirectory.writeFile("world.tres", "[gd_resource type=\"Environment\" format=3]\n[resource]\n");
    for (const auto& [command, file] : {std::pair("import world.tres", "project.godot"),
                                        {"preset", "notes.txt"},
                                        {"preset", "passes.json"},
                                        {"match --input in.exr --reference in.exr", "package.json"},
                                        {"render --input in.exr", "text.png"},
                                        {"compare in.exr in.exr", "text.exr"},
                                        {"report", "index.html"},
                                        {"methods", "README.md"}}) {
        workDirectory.writeFile(file, R"({"version": 1, "passes": []})");
        expectOverwriteRejected(fmt::format("{} -o {}", command, file), file);
    }
    saveImage(workDirectory / "logo.png", inputImage);
    expectOverwriteRejected("methods -o logo.md", "logo.png");
}

TEST_F(OutputValidationTest, ReplacingPresetKeepsSchemaAndRejectsComments) {
    workDirectory.writeFile("dusk.json", R"({"$schema": "https://example.org/preset.schema.json", "version": 1})");
    runAndGetOutput("preset --preset neon -o dusk.json");
    EXPECT_EQ(Json::parse(readFileContents(workDirectory / "dusk.json"))["$schema"],
              "https://example.org/preset.schema.json");
    EXPECT_EQ(loadPreset(workDirectory / "dusk.json"), createPreset("neon"));
    workDirectory.writeFile("dusk.json", "{\"version\": 1 /* Approved. */}");
    expectOverwriteRejected("preset -o dusk.json", "dusk.json");
}

TEST_F(OutputValidationTest, SubstitutesPlaceholdersInDirectoryNames) {
    create_directories(workDirectory / "shots");
    create_directories(workDirectory / "C##");
    for (const char* name : {"shots/a.exr", "shots/b.exr"}) saveImage(workDirectory / name, Image({4, 4}));
    runAndGetOutput("render --input shots -o 'renders/{name}/beauty.png'");
    runAndGetOutput("render --input shots/a.exr -o 'single/{name}/beauty.png'");
    runAndGetOutput("render --input shots/a.exr -o 'single/##/beauty.png'");
    runAndGetOutput("render --input shots -o 'C##/take###/beauty.png'");
    for (const char* directory : {"renders/a", "renders/b", "single/a", "single/01", "C##/take001", "C##/take002"})
        EXPECT_TRUE(exists(workDirectory / directory / "beauty.png")) << directory;
    EXPECT_FALSE(exists(workDirectory / "renders/{name}"));
}

}  // namespace
}  // namespace bloomlab::test
