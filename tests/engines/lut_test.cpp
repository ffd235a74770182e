#include <algorithm>
#include <ranges>

#include "presets/library.h"
#include "presets/preset_file.h"
#include "renderer/export/export_manifest.h"
#include "renderer/image/image_file.h"
#include "renderer/scene/scene_registry.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

using EngineLutTest = EngineTest;

Image renderYard() {
    SceneRenderParameters parameters = findScene("yard").createInitialParameters();
    parameters.size = {640, 360};
    return findScene("yard").createScene({})->renderFrame(parameters).radiance->readPixels();
}

void expectLutMatch(const std::string& label, const DisplayImage& actual, const DisplayImage& expected) {
    // Where a saturated color leaves the gamut, a channel clips to 0 between two LUT nodes. Interpolation smooths that
    // kink where the display encoding is steepest, so channels below `darkCodeLimit` have a separate bound.
    constexpr int darkCodeLimit = 32;
    int maxBrightError = 0;
    for (const auto& [actualPixel, expectedPixel] : std::views::zip(actual.pixels, expected.pixels)) {
        for (int channel = 0; channel < 3; ++channel) {
            if (expectedPixel[channel] >= darkCodeLimit)
                maxBrightError = std::max(maxBrightError, std::abs(actualPixel[channel] - expectedPixel[channel]));
        }
    }
    const CodeValueError error = computeCodeValueError(actual, expected);
    fmt::print("{}: 99.9% within {}, mean {:.3f}, max {}, and {} from code {} up\n", label, error.percentile999,
               error.mean, error.max, maxBrightError, darkCodeLimit);
    EXPECT_TRUE(error.percentile999 <= 2 && error.mean <= 0.5 && maxBrightError <= 2 && error.max <= 12) << label;
}

TEST_F(EngineLutTest, OpenColorIoOutputMatchesRenderWithoutBloom) {
    const Image scene = renderYard();
    saveImage(workDirectory / "scene.exr", scene);
    std::map<std::string, Preset> presets;
    for (const BuiltInPreset& builtIn : getBuiltInPresets()) {
        if (!builtIn.isMethodPreset) presets[builtIn.name] = builtIn.preset;
    }
    for (const std::string& curve : getChoiceNames("tonemap.curve"))
        presets[curve] = createPreset("default", {"tonemap.curve=" + curve, "exposure=1.5"});

    PostProcessor postProcessor;
    for (auto [name, preset] : presets) {
        savePreset(workDirectory / "test.json", preset);
        runCommand(R"("$TEST_PROGRAM" export --preset test.json --target lut -o .)");
        // Presets that differ only in their bloom have the same LUT.
        const std::string resultName = computeChecksum(readFileContents(workDirectory / "test_bloom.cube")) + ".exr";
        if (!exists(workDirectory / resultName))
            runCommand("ocioconvert --lut test_bloom.cube scene.exr " + resultName);
        preset.bloom.method = BloomMethod::None;
        preset.display.hasDither = false;
        expectLutMatch(name, gl::Texture(loadImage(workDirectory / resultName)).readEncodedPixels(),
                       postProcessor.renderPass(gl::Texture(scene), preset).readEncodedPixels());
    }
}

TEST_F(EngineLutTest, ThreeJsOutputMatchesRenderForCubeAndStripLuts) {
    const Image scene = writeHalfFloatImage(workDirectory / "scene.half", renderYard());
    saveImage(workDirectory / "scene.exr", scene);
    const std::map<std::string, std::string> cases = {
        {"default", "--preset default"},
        {"graded", "--preset vintage"},
        {"clipped", "--set tonemap.curve=none --set exposure=1.5"},
        {"gamma", "--set tonemap.curve=aces-hill --set exposure=-2 --set display.encoding=gamma"}};
    std::string caseList;
    for (const auto& [name, arguments] : cases) {
        runCommand(fmt::format(
            R"("$TEST_PROGRAM" preset {1} --set bloom.method=none --set display.dither=false -o {0}.json && )"
            R"("$TEST_PROGRAM" export --preset {0}.json --target lut -o {0} && )"
            R"("$TEST_PROGRAM" render --preset {0}.json --input scene.exr -o {0}.png)",
            name, arguments));
        workDirectory.writeFile(name + "/readme.js",
                                extractCodeBlock(readFileContents(workDirectory / name / "README.md"), "js"));
        caseList += name + "\n";
    }
    workDirectory.writeFile("cases.txt", caseList);
    runBrowser("player/page.html?lut");
    for (const std::string& name : cases | std::views::keys) {
        const DisplayImage expected = encodeSrgb(loadImage(workDirectory / (name + ".png")));
        for (const std::string file : {"/cube.rgba", "/strip.rgba"})
            expectLutMatch(name + file, readRgba8Image(workDirectory / (name + file), scene.size), expected);
    }
}

}  // namespace
}  // namespace bloomlab::test
