#include <gmock/gmock.h>

#include <algorithm>

#include "presets/common/file_io.h"
#include "renderer/image/image_file.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

const std::string loveCommand = "xvfb-run -a -s '-screen 0 640x480x24' love .";
const std::string loveOpenGlEsEnvironment = "LOVE_GRAPHICS_USE_OPENGLES=1 ";

class EngineLoveTest : public EngineTest {
protected:
    /// Applies an exported preset to a gray scene, and returns the center pixel's red code value or the error message.
    std::string applyToGray(const std::string& exportArguments, const std::string& environment,
                            const std::string& sceneFormat, const std::string& targetFormat) const {
        runCommand(
            R"(cp "$TEST_ENGINES/love/conf.lua" . && rm -rf export && "$TEST_PROGRAM" export --target love -o export )"
            "--set tonemap.curve=none --set display.dither=false " +
            exportArguments);
        workDirectory.writeFile("main.lua", R"(
            local function applyToGray()
              local bloom = require("export.default_bloom").new()
              local pixels = love.image.newImageData(64, 64, os.getenv("SCENE"))
              pixels:mapPixel(function() return 0.2159, 0.2159, 0.2159, 1 end)
              local scene = love.graphics.newImage(pixels)
              local target = love.graphics.newCanvas(64, 64, { format = os.getenv("TARGET") })
              for _, tonemap in ipairs({ false, true }) do
                bloom.tonemap = tonemap
                target:renderTo(function() bloom:apply(scene) end)
              end
              return math.floor(255 * target:newImageData():getPixel(32, 32) + 0.5)
            end
            function love.run()
              io.write((select(2, pcall(applyToGray))))
              return function() return 0 end
            end)");
        return runCommand(fmt::format("SCENE={} TARGET={} {}{}", sceneFormat, targetFormat, environment, loveCommand));
    }
};

TEST_F(EngineLoveTest, EveryPresetMatchesRendererWithGammaCorrectionOnOrOff) {
    const ExportConformanceSuite suite("love", workDirectory.getPath());
    runCommand("cp \"$TEST_ENGINES\"/love/*.lua .");
    for (const std::string gammaEnvironment : {"GAMMA=0 ", "GAMMA=1 "}) {
        runCommand(fmt::format("{}{}{}", fastCompilationEnvironment, gammaEnvironment, loveCommand));
        suite.expectOutputsMatch(gammaEnvironment + "LOVE");
    }
}

TEST_F(EngineLoveTest, PresetsMatchRendererOnOpenGlEs) {
    // These presets cover each canvas format, image files, additive blending, vertex shader outputs and an engine
    // model.
    const ExportConformanceSuite suite("love", workDirectory.getPath(),
                                       {"mobile", "files", "stretch", "eight-bits", "ten-bits", "godot4"});
    runCommand("cp \"$TEST_ENGINES\"/love/*.lua .");
    for (const std::string gammaEnvironment : {"GAMMA=0 ", "GAMMA=1 "}) {
        runCommand(fmt::format("{}{}{}{}", fastCompilationEnvironment, loveOpenGlEsEnvironment, gammaEnvironment,
                               loveCommand));
        suite.expectOutputsMatch(gammaEnvironment + "LOVE on OpenGL ES");
    }
}

TEST_F(EngineLoveTest, LoadedGraphReplacesRunningOneUnlessInvalid) {
    const ExportConformanceSuite suite("love", workDirectory.getPath(), {"dual", "files", "stretch"});
    const std::string errorPattern = suite.writeInvalidGraphs();
    EXPECT_THAT(runCommand("cp \"$TEST_ENGINES\"/love/*.lua . && LOAD=1 " + loveCommand),
                testing::MatchesRegex(errorPattern));
    suite.expectOutputsMatch("LOVE, loaded");
    runCommand(R"(luacheck --config "$TEST_ENGINES/luacheckrc.lua" files/conformance_bloom.lua)");
}

TEST_F(EngineLoveTest, SrgbCanvasIsEncodedOnce) {
    for (const std::string& apiEnvironment : {std::string(), loveOpenGlEsEnvironment}) {
        for (const char* gammaEnvironment : {"GAMMA=0 ", "GAMMA=1 "})
            EXPECT_EQ(applyToGray("", apiEnvironment + gammaEnvironment, "rgba16f", "srgba8"), "128")
                << apiEnvironment << gammaEnvironment;
    }
}

TEST_F(EngineLoveTest, ErrorNamesMissingCapability) {
    const std::string noFloatFilteringEnvironment =
        loveOpenGlEsEnvironment + "MESA_EXTENSION_OVERRIDE=-GL_OES_texture_float_linear ";
    EXPECT_EQ(applyToGray("", noFloatFilteringEnvironment, "rgba16f", "rgba8"), "128");
    EXPECT_THAT(applyToGray("", noFloatFilteringEnvironment, "rgba32f", "rgba8"),
                testing::HasSubstr("cannot filter the scene"));
    EXPECT_THAT(applyToGray("--set bloom.method=convolution", loveOpenGlEsEnvironment, "rgba16f", "rgba8"),
                testing::HasSubstr("requires rgba32f canvases"));
}

TEST_F(EngineLoveTest, DemoRendersBloomWithSpecialCharactersInPresetName) {
    workDirectory.writeFile("]] \"\n--.json", R"({"version": 1})");
    runCommand(R"("$TEST_PROGRAM" export --preset *.json --target love -o . && cp "$TEST_ENGINES/love/conf.lua" .)");
    writeFile(workDirectory / "main.lua", readFileContents(workDirectory / "main.lua") + R"(
        function love.timer.getTime() return 0 end
        function love.update()
          love.graphics.captureScreenshot(function(pixels)
            local file = io.open("demo.png", "wb")
            file:write(pixels:encode("png"):getString())
            file:close()
            love.event.quit()
          end)
        end)");
    runCommand(loveCommand);
    const Image screenshot = loadImage(workDirectory / "demo.png");
    EXPECT_GT(std::ranges::max(screenshot.pixels, {}, [](glm::vec3 color) { return color.r; }).r, 0.9);
    // At time 0, a light of radius 3 is centered at (240, 91).
    EXPECT_GT(screenshot.getPixel(230, 91).r, 3 * screenshot.getPixel(0, 0).r);

    runCommand("rm demo.png && " + loveOpenGlEsEnvironment + loveCommand);
    EXPECT_LE(computeMaxCodeError(encodeSrgb(loadImage(workDirectory / "demo.png")), encodeSrgb(screenshot)), 1);
}

}  // namespace
}  // namespace bloomlab::test
