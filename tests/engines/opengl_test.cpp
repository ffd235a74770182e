#include <gmock/gmock.h>

#include "renderer/image/image_file.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

const std::string warningFlags = " -Wall -Wextra -Wshadow -pedantic -Werror ";
const std::string libraryFlags = " $(pkg-config --cflags --libs sdl2 opengl) -lm";

class EngineOpenGlTest : public EngineTest {
protected:
    /// Compiles each preset's header into a shared library in its directory. The API is the same for every preset, so
    /// the player is compiled once.
    void buildPlayer() const {
        runCommand(
            "for preset in $(cat presets.txt); do cc -std=c99 -shared -fPIC -DCONFORMANCE_BLOOM_IMPLEMENTATION "
            "-x c $preset/conformance_bloom.h -o $preset/libconformance.so -lm" +
            warningFlags +
            "|| exit 1; done; "
            R"(cc -std=c99 -I$preset "$TEST_ENGINES/opengl/player.c" -o player -L$preset -lconformance)" +
            warningFlags + libraryFlags);
    }

    void buildScenarios(const std::string& exportArguments) const {
        runCommand(
            R"("$TEST_PROGRAM" export --target opengl -o . --set tonemap.curve=none --set display.dither=false )" +
            exportArguments + R"( && cc -std=c99 -I. "$TEST_ENGINES/opengl/scenarios.c" -o scenarios)" + warningFlags +
            libraryFlags);
    }

    std::string runScenario(const std::string& arguments, const std::string& disabledExtension = "") const {
        return runCommand(fmt::format(
            "{} ./scenarios {}", disabledExtension.empty() ? "" : "MESA_EXTENSION_OVERRIDE=-GL_" + disabledExtension,
            arguments));
    }
};

TEST_F(EngineOpenGlTest, EveryPresetMatchesRendererOnEveryRenderPath) {
    const ExportConformanceSuite suite("opengl", workDirectory.getPath());
    buildPlayer();
    const auto runForEachPreset = [&](const std::string& commandLine) {
        runCommand("export LD_LIBRARY_PATH=.; for preset in $(cat presets.txt); do (cd $preset && " +
                   (fastCompilationEnvironment + commandLine) + ") || exit 1; done");
    };
    runForEachPreset("MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 ../player fragment");
    suite.expectOutputsMatch("OpenGL 3.3");
    runForEachPreset("MESA_GLES_VERSION_OVERRIDE=3.0 ../player es");
    suite.expectOutputsMatch("OpenGL ES 3.0");
    if (!gl::hasComputeShaders()) GTEST_SKIP() << "The OpenGL driver does not support compute shaders.";
    runForEachPreset("../player compute");
    suite.expectOutputsMatch("OpenGL 4.3 compute", Backend::Compute);
}

TEST_F(EngineOpenGlTest, LoadedGraphReplacesRunningOneUnlessInvalid) {
    const ExportConformanceSuite suite("opengl", workDirectory.getPath(), {"dual", "files", "stretch"});
    const std::string errorPattern = suite.writeInvalidGraphs();
    buildPlayer();
    EXPECT_THAT(runCommand("cd dual && LD_LIBRARY_PATH=. ../player fragment files stretch"),
                testing::MatchesRegex(errorPattern));
    suite.expectOutputsMatch("OpenGL, loaded");
}

TEST_F(EngineOpenGlTest, SrgbTargetIsEncodedOnce) {
    buildScenarios("");
    for (const char* arguments :
         {"es srgb-target", "es srgb-target to-texture", "es srgb-target disable-srgb", "srgb-target"})
        EXPECT_EQ(runScenario(arguments), "128") << arguments;
}

TEST_F(EngineOpenGlTest, ErrorNamesMissingExtension) {
    const std::string floatFilteringExtension = "OES_texture_float_linear";
    buildScenarios("");
    EXPECT_EQ(runScenario("es float32-scene"), "128");
    EXPECT_EQ(runScenario("es", floatFilteringExtension), "128");
    EXPECT_THAT(runScenario("es float32-scene", floatFilteringExtension), testing::HasSubstr(floatFilteringExtension));

    buildScenarios("--set bloom.method=stretch --set bloom.precision=rgba32f");
    for (const std::string& extension : StringList{floatFilteringExtension, "EXT_float_blend"})
        EXPECT_THAT(runScenario("es", extension), testing::HasSubstr(extension));
}

TEST_F(EngineOpenGlTest, ControlChangeAfterResizeEnablesPasses) {
    // With bloom.blend=screen, no pass runs while the `tonemap` control is false.
    buildScenarios("--set bloom.blend=screen");
    const std::string expected = runScenario("");
    EXPECT_GT(std::stoi(expected), 130);
    EXPECT_EQ(runScenario("resize-without-tonemap"), expected);
}

TEST_F(EngineOpenGlTest, ExampleAndReadmeSnippetCompileWithAnyPresetName) {
    // An identifier is either "bloom" or ends in "_bloom". The second export has an image file, which selects the other
    // README snippet.
    for (const auto& [name, lensJson] :
         {std::pair{"bloom", "{}"}, {"self", R"({"dirt": {"amount": 1, "image": "dirt.exr"}})"}}) {
        saveImage(workDirectory / "dirt.exr", createTestImage({8, 8}));
        workDirectory.writeFile(fmt::format("{}.json", name), fmt::format(R"({{"version": 1, "lens": {}}})", lensJson));
        runCommand(fmt::format(R"("$TEST_PROGRAM" export --preset {0}.json --target opengl -o {0})", name));
        const std::string snippet = extractCodeBlock(readFileContents(workDirectory / name / "README.md"), "c");
        const std::size_t bodyStart = snippet.find("\n\n");
        workDirectory.writeFile(
            fmt::format("{}/readme.c", name),
            fmt::format("#include <SDL.h>{}\nvoid draw(int width, int height, unsigned hdr_texture) {{{}}}\n",
                        snippet.substr(0, bodyStart), snippet.substr(bodyStart)));
        for (const char* compiler : {"cc -std=c99", "c++ -std=c++11 -x c++"})
            runCommand(
                fmt::format("{} -fsyntax-only {}/*.c{}$(pkg-config --cflags sdl2)", compiler, name, warningFlags));
    }
}

TEST_F(EngineOpenGlTest, ExampleRunsAsCAndAsCppWithSecondExportIncluded) {
    workDirectory.writeFile("9 \"*\n\\.json", R"({"version": 1, "bloom": {"intensity": 1}})");
    runCommand(
        R"("$TEST_PROGRAM" export --preset 9*.json --target opengl -o . && "$TEST_PROGRAM" export --preset neon --target opengl -o other)");
    for (const std::string compiler :
         {"cc -std=c99", "c++ -std=c++11 -x c++ -DNEON_BLOOM_IMPLEMENTATION -include other/neon_bloom.h"}) {
        EXPECT_THAT(runCommand(fmt::format("{} example.c{}{} && SDL_VIDEODRIVER=offscreen ./a.out 2", compiler,
                                           warningFlags, libraryFlags)),
                    testing::MatchesRegex("The center pixel is [1-9][0-9]+ [0-9]+ [0-9]+\n"));
    }
}

}  // namespace
}  // namespace bloomlab::test
