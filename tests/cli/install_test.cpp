#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;
using InstallTest = CommandTest;

TEST_F(InstallTest, InstallsExecutableSchemaAndManPage) {
    const Result result = runShell(R"(cmake --install "${TEST_PROGRAM%/*}" --prefix usr &&
                                         usr/bin/bloomlab render --size 64x36 --preset neon -o neon.png)",
                                   workDirectory.getPath());
    ASSERT_EQ(result.exitStatus, 0) << result.standardError;
    EXPECT_EQ(Json::parse(readFileContents(workDirectory / "usr/share/bloomlab/preset.schema.json")),
              runAndParseJson("list settings"));
    for (const char* file :
         {"applications/bloomlab.desktop", "icons/hicolor/scalable/apps/bloomlab.svg", "doc/bloomlab/docs/commands.md"})
        EXPECT_TRUE(exists(workDirectory / "usr/share" / file)) << file;

    const std::string manPage = readFileContents(workDirectory / "usr/share/man/man1/bloomlab.1");
    const std::string helpText = runAndGetOutput("--help");
    StringList commandNames;
    for (const std::string& line : splitString(helpText.substr(helpText.find("Subcommands:")), '\n')) {
        const bool isCommandLine = line.starts_with("  ") && line[2] != ' ';
        if (isCommandLine) commandNames.push_back(line.substr(2, line.find(' ', 2) - 2));
    }
    EXPECT_GE(commandNames.size(), 11U);
    for (const std::string& name : commandNames) EXPECT_THAT(manPage, HasSubstr(".B " + name + "\n"));
}

TEST_F(InstallTest, PresetAcceptsSchemaKey) {
    workDirectory.writeFile("preset.json", R"({"$schema": "preset.schema.json", "version": 1, "exposure": 2})");
    EXPECT_EQ(runAndGetOutput("preset --preset preset.json"), runAndGetOutput("preset --set exposure=2"));
}

}  // namespace
}  // namespace bloomlab::test
