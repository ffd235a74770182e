#pragma once

#include <gtest/gtest.h>

#include "presets/settings/setting_value.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {

struct ShellResult {
    int exitStatus;
    std::string standardOutput;
    std::string standardError;
};

/// Runs `commandLine` in a shell in `workDirectory`, with no display. $TEST_PROGRAM is the path of the built
/// executable.
ShellResult runShell(const std::string& commandLine, const std::filesystem::path& workDirectory);

/// Runs the built executable as a subprocess in `workDirectory`, where in.exr contains `inputImage`.
class CommandTest : public testing::Test {
protected:
    using Result = ShellResult;

    CommandTest();

    Result runCommand(const std::string& arguments) const {
        return runShell("\"$TEST_PROGRAM\" " + arguments, workDirectory.getPath());
    }
    /// Both functions expect exit status 0.
    std::string runAndGetOutput(const std::string& arguments) const;
    Json runAndParseJson(const std::string& arguments) const;

    TemporaryDirectory workDirectory;
    Image inputImage = createTestImage({101, 555});
};

}  // namespace bloomlab::test
