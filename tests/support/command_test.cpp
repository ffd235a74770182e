#include "tests/support/command_test.h"

#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "renderer/image/image_file.h"

namespace bloomlab::test {

ShellResult runShell(const std::string& commandLine, const std::filesystem::path& workDirectory) {
    setenv("TEST_DIRECTORY", workDirectory.c_str(), 1);
    setenv("TEST_PROGRAM", PROGRAM, 1);
    const int waitStatus = std::system(
        (R"(cd "$TEST_DIRECTORY" && unset DISPLAY WAYLAND_DISPLAY && ()" + commandLine + "\n) >out 2>err").c_str());
    return {WEXITSTATUS(waitStatus), readFileContents(workDirectory / "out"), readFileContents(workDirectory / "err")};
}

CommandTest::CommandTest() { saveImage(workDirectory / "in.exr", inputImage); }

std::string CommandTest::runAndGetOutput(const std::string& arguments) const {
    const Result result = runCommand(arguments);
    EXPECT_EQ(result.exitStatus, 0) << arguments << ": " << result.standardError;
    return result.standardOutput;
}

Json CommandTest::runAndParseJson(const std::string& arguments) const {
    return Json::parse(runAndGetOutput(arguments + " --json"));
}

}  // namespace bloomlab::test
