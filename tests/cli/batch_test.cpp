#include <gmock/gmock.h>

#include "renderer/image/image_file.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;
using BatchRenderTest = CommandTest;

TEST_F(BatchRenderTest, ReportsInvalidFileAndContinues) {
    workDirectory.writeFile("bad.exr", "not an image");
    saveImage(workDirectory / "last.exr", createTestImage({30, 20}));
    const Result result = runCommand("render --input in.exr bad.exr absent.exr last.exr -o 'out_##_{name}.png'");
    EXPECT_EQ(result.exitStatus, 1);
    EXPECT_THAT(result.standardError,
                testing::MatchesRegex("bloomlab: bad.exr: .*absent.exr: .*2 of 4 images failed\n"));
    EXPECT_EQ(result.standardOutput, "");
    runAndGetOutput("render --input last.exr -o 'alone#.png'");
    EXPECT_EQ(readFileContents(workDirectory / "out_04_last.png"), readFileContents(workDirectory / "alone#.png"));
    EXPECT_EQ(loadImage(workDirectory / "out_01_in.png").size, inputImage.size);
}

TEST_F(BatchRenderTest, SubrangeRendersSameFramesAsFullRange) {
    const std::string command = "render --scene blast --size 96x54 ";
    EXPECT_EQ(runCommand(command + "--frames 2-5 --fps 2 -o whole%03d.png").standardError, "");
    runAndGetOutput(command + "--frames 4-5 --fps 2 -o 'part###.png'");
    runAndGetOutput(command + "--time 2.5 -o one.png");
    EXPECT_EQ(readFileContents(workDirectory / "whole004.png"), readFileContents(workDirectory / "part004.png"));
    EXPECT_EQ(readFileContents(workDirectory / "whole005.png"), readFileContents(workDirectory / "one.png"));
    EXPECT_NE(readFileContents(workDirectory / "whole004.png"), readFileContents(workDirectory / "one.png"));
}

TEST_F(BatchRenderTest, SortsDirectoryNumericallyAndPreservesPatternFrameNumbers) {
    create_directory(workDirectory / "shots");
    for (const int frame : {9, 10})
        saveImage(workDirectory / fmt::format("shots/f{}.exr", frame), createTestImage({frame, 4}));
    runAndGetOutput("render --input shots -o 'a#.exr'");
    EXPECT_EQ(loadImage(workDirectory / "a2.exr").size.width, 10);
    runAndGetOutput("render --input 'shots/f#.exr' --frames 9-10 -o 'b#.exr'");
    EXPECT_EQ(loadImage(workDirectory / "b9.exr").size.width, 9);
    saveImage(workDirectory / "shots/other.png", createTestImage({5, 4}));
    runAndGetOutput("render --input shots -o 'new/{name}.png'");
    EXPECT_EQ(loadImage(workDirectory / "new/other.png").size.width, 5);
    runAndGetOutput("render --input shots/f9* -o 'c##.exr'");
    EXPECT_EQ(loadImage(workDirectory / "c01.exr").size.width, 9);
}

TEST_F(BatchRenderTest, RejectsConflictingOutputsAndInvalidArguments) {
    for (const auto& [arguments, expectedMessage] :
         std::map<std::string, std::string>{{"--frames 1-2 -o a.png", "placeholder #### to the name"},
                                            {"--input in.exr -o '{name}.exr'", "would overwrite the input"},
                                            {"--input in.exr -o ./in.exr", "would overwrite the input"},
                                            {"--set bloom.mask=in.exr -o in.exr", "would overwrite the input"},
                                            {"--input . -o a.png", "-o requires {name}"},
                                            {"--input 'f##.exr' -o a.png", "requires --frames"},
                                            {"--inptu in.exr -o a.png", "did you mean --input?"},
                                            {"in.exr -o a.png", "did you mean --input in.exr?"},
                                            {"--set tonemap=aces -o a.png", "did you mean tonemap.curve?"},
                                            {"--frames 5-1 -o 'a#.png'", "FIRST <= LAST"},
                                            {"--frames 1..2 -o 'a#.png'", "expected FIRST-LAST"},
                                            {"--frames 1-2 --fps 0 -o 'a#.png'", "--fps"},
                                            {"--frames 0-999999 --fps 1 -o 'a#.png'", "3600 seconds"},
                                            {"--input in.exr --frames 1-2 -o 'a#.png'", "numbered --input"}}) {
        const Result result = runCommand("render " + arguments);
        EXPECT_EQ(result.exitStatus, 2) << arguments;
        EXPECT_THAT(result.standardError, HasSubstr(expectedMessage));
    }
    EXPECT_EQ(runCommand("compare in.exr in.exr -o in.exr").exitStatus, 2);
    EXPECT_EQ(loadImage(workDirectory / "in.exr"), inputImage);
    EXPECT_EQ(workDirectory.countFiles(), 3);
}

TEST_F(BatchRenderTest, PrintsProgressBarToTerminal) {
    const std::string terminalOutput =
        runShell(R"(script -qec '"$TEST_PROGRAM" render --input in.exr in.exr -o a%d.png' /dev/null </dev/null)",
                 workDirectory.getPath())
            .standardOutput;
    EXPECT_THAT(terminalOutput, HasSubstr("###               ] 1 of 2"));
    EXPECT_THAT(terminalOutput, HasSubstr("###] 2 of 2"));
}

}  // namespace
}  // namespace bloomlab::test
