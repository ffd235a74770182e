#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "presets/preset_file.h"
#include "renderer/export/export_manifest.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Key;

class ExportDirectoryTest : public CommandTest {
protected:
    std::map<std::string, std::string> readExport(const std::string& name = "game") const {
        return readDirectoryTree(workDirectory / name);
    }

    void expectRejected(const std::string& arguments, const std::string& message) const {
        const auto originalFiles = readExport();
        const Result result = runCommand("export -o game " + arguments);
        EXPECT_EQ(result.exitStatus, 1) << arguments;
        EXPECT_THAT(result.standardError, HasSubstr(message));
        EXPECT_TRUE(readExport() == originalFiles) << arguments;
    }

    void copyVersion1Export() const {
        copy(getTestDataPath("export_version_1"), workDirectory / "game", std::filesystem::copy_options::recursive);
    }
};

TEST_F(ExportDirectoryTest, RejectsAnotherPresetOrTarget) {
    runAndGetOutput("export --preset neon --target love -o game");
    expectRejected("--preset haze --target love", "contains the export of 'neon' for love");
    expectRejected("--preset neon --target opengl", "contains the export of 'neon' for love");
    const Json manifest = Json::parse(readExport().at(".bloomlab-export.json"));
    EXPECT_EQ(manifest["name"], "neon");
    EXPECT_EQ(manifest["target"], "love");
    EXPECT_EQ(runShell("rm -r game/*", workDirectory.getPath()).exitStatus, 0);
    runAndGetOutput("export --preset haze --target opengl -o game");
}

TEST_F(ExportDirectoryTest, NonLatinNamesGetDistinctIdentifiers) {
    runAndGetOutput("preset -o 夕焼け.json");
    runAndGetOutput("preset -o 夜.json");
    runAndGetOutput("export --preset 夕焼け.json --target opengl -o game");
    expectRejected("--preset 夜.json --target opengl", "夕焼け");
    runAndGetOutput("export --preset 夜.json --target opengl -o other");
    for (const auto& [name, contents] : readExport())
        EXPECT_FALSE(name.ends_with(".h") && exists(workDirectory / "other" / name));
}

TEST_F(ExportDirectoryTest, ReexportFromExportedPresetUpdatesSameFiles) {
    const std::string options = " --target threejs-pass --set lens.dirt.amount=1 --set lens.dirt.image=in.exr";
    runAndGetOutput("export --preset neon -o game" + options);
    const auto original = readExport();
    runAndGetOutput("export --preset game/preset.json --target threejs-pass -o game");
    runAndGetOutput("export --preset game/preset.json --target threejs-pass -o copy");
    EXPECT_TRUE(readExport() == original && readExport("copy") == original);

    const std::string edited =
        "// Brighter.\n" + replaceAll(original.at("preset.json"), "\"exposure\": 0,", "\"exposure\": 2,");
    workDirectory.writeFile("game/preset.json", edited);
    runAndGetOutput("export --preset game/preset.json --target threejs-pass -o game");
    EXPECT_EQ(readExport().size(), original.size());
    EXPECT_THAT(readExport().at("NeonBloomPass.js"), HasSubstr("exposure = 2;"));
    EXPECT_EQ(readExport().at("preset.json"), edited);
    expectRejected("--preset neon" + options, "preset.json");
}

TEST_F(ExportDirectoryTest, RemovesUnmodifiedStaleFilesOnly) {
    const std::string command = "export --target shaders --set bloom.method=none -o ";
    runAndGetOutput("export --target shaders --set lens.streaks.amount=1 -o game");
    const std::string editedName = std::prev(readExport().lower_bound("hlsl"))->first;
    workDirectory.writeFile("game/" + editedName, "edited");
    workDirectory.writeFile("game/glsl/user.glsl", "user file");
    const auto originalFiles = readExport();
    EXPECT_THAT(runAndGetOutput(command + "game --dry-run"),
                AllOf(HasSubstr("remove  spv/"), HasSubstr("write   passes.json")));
    EXPECT_TRUE(readExport() == originalFiles);

    EXPECT_THAT(runCommand(command + "game").standardError, HasSubstr(editedName));
    runAndGetOutput(command + "fresh");
    auto expected = readExport("fresh");
    expected.insert({{editedName, "edited"}, {"glsl/user.glsl", "user file"}});
    EXPECT_TRUE(readExport() == expected);
}

TEST_F(ExportDirectoryTest, PreservesInputFiles) {
    runAndGetOutput("export --preset godot4 --target godot4 -o game");
    expectRejected("--preset godot4 --set godot4.glow_bloom=1 --target godot4 --into game/godot4_bloom.tres",
                   "replace the input");
    runAndGetOutput("export --target love --set bloom.mask=in.exr -o masked");
    runAndGetOutput("export --target love --set lens.dirt.image=masked/source/bloom.mask.exr -o masked");
    EXPECT_TRUE(exists(workDirectory / "masked/source/bloom.mask.exr"));
}

TEST_F(ExportDirectoryTest, FailedWriteLeavesPreviousExport) {
    runAndGetOutput("export --target opengl -o game");
    const auto originalFiles = readExport();
    const ShellResult result =
        runShell(R"(trap '' XFSZ; ulimit -f 40; "$TEST_PROGRAM" export --target opengl --set exposure=1 -o game)",
                 workDirectory.getPath());
    EXPECT_THAT(result.standardError, HasSubstr("cannot be written"));
    EXPECT_TRUE(readExport() == originalFiles);
}

TEST_F(ExportDirectoryTest, UpdatesVersion1Export) {
    copyVersion1Export();
    expectRejected("--preset neon --target love", "contains the export of 'dusk' for love");
    runAndGetOutput("export --preset game/preset.json --set bloom.method=pyramid --target love -o game");
    runAndGetOutput("preset -o Dusk.json");
    runAndGetOutput("export --preset Dusk.json --target love -o fresh");
    runAndGetOutput("export --preset Dusk.json --target love -o game");
    EXPECT_TRUE(readExport() == readExport("fresh"));
}

TEST_F(ExportDirectoryTest, PreservesOtherExportsInVersion1Directory) {
    copyVersion1Export();
    Json manifest = Json::parse(readExport().at(".bloomlab-export.json"));
    manifest["dawn_bloom.lua"] = manifest["dusk_bloom.lua"];
    copy(workDirectory / "game/dusk_bloom.lua", workDirectory / "game/dawn_bloom.lua");
    workDirectory.writeFile("game/.bloomlab-export.json", manifest.dump());
    EXPECT_THAT(runCommand("export --preset game/preset.json --target love -o game").standardError,
                HasSubstr("dawn_bloom.lua"));
    EXPECT_THAT(readExport(), Contains(Key("dawn_bloom.lua")));
}

TEST_F(ExportDirectoryTest, PreservesImageOfExportedPresetWhenSettingIsCleared) {
    runAndGetOutput("export --target love --set bloom.mask=in.exr -o game");
    EXPECT_THAT(runCommand("export --preset game/preset.json --set bloom.mask= --target love -o game").standardError,
                HasSubstr("is updated"));
    EXPECT_THAT(readExport(), Contains(Key("source/bloom.mask.exr")));
}

TEST_F(ExportDirectoryTest, RejectsExportThatCannotBeIdentified) {
    copyVersion1Export();
    remove(workDirectory / "game/README.md");
    expectRejected("--target shaders", "without its README.md");
    remove(workDirectory / "game/.bloomlab-export.json");
    expectRejected("--preset game/preset.json --target threejs-pass", "without its .bloomlab-export.json");
}

TEST_F(ExportDirectoryTest, UpdatesOriginalOfVersion1ExportThatWasRenamedToPreset) {
    copyVersion1Export();
    const std::string readme = replaceAll(readExport().at("README.md"), "\"dusk\"", "\"preset\"");
    Json manifest = Json::parse(readExport().at(".bloomlab-export.json"));
    manifest["README.md"] = computeChecksum(readme);
    workDirectory.writeFile("game/README.md", readme);
    workDirectory.writeFile("game/.bloomlab-export.json", manifest.dump());
    runAndGetOutput("preset --set exposure=3 -o dusk.json");
    runAndGetOutput("export --preset dusk.json --target love -o game");
    EXPECT_THAT(readExport().at("dusk_bloom.lua"), HasSubstr("exposure = 3,"));
}

TEST_F(ExportDirectoryTest, AcceptsSameNameInAnotherEncoding) {
    for (const auto& [name, directory] :
         {std::pair("caf\u00e9", "a"), {"cafe\u0301", "a"}, {"caf\xe9", "b"}, {"caf\xe9", "b"}})
        runAndGetOutput(fmt::format(
            "preset -o {0}.json && \"$TEST_PROGRAM\" export --preset {0}.json --target love -o {1}", name, directory));
}

TEST_F(ExportDirectoryTest, RejectsManifestWithOutsidePathOrInvalidIdentifier) {
    runAndGetOutput("export --target love -o game");
    const std::string manifest = readExport().at(".bloomlab-export.json");
    workDirectory.writeFile("game/.bloomlab-export.json", replaceAll(manifest, "\"main.lua\"", "\"../in.exr\""));
    expectRejected("--target love", "expected a path inside");
    workDirectory.writeFile("game/.bloomlab-export.json",
                            replaceAll(manifest, R"("identifier": "default)", R"("identifier": "a*/b)"));
    expectRejected("--target love", "identifier is");
}

}  // namespace
}  // namespace bloomlab::test
