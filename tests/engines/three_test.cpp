#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstring>

#include "renderer/image/image_file.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

class EngineThreeTest : public EngineTest {
protected:
    void exportToWorkDirectory(const std::string& preset) const {
        runCommand("\"$TEST_PROGRAM\" export --target threejs-pass -o . --preset " + preset);
    }

    /// Runs a scenario of three/integration.mjs, and returns its results by name.
    Json runScenario(const std::string& scenario) const {
        exportToWorkDirectory("default --set tonemap.curve=none --set display.dither=false");
        return Json::parse(runBrowser("'player/page.html?integration#" + scenario + "'"));
    }

    /// Returns the flicker of the exported pass, UnrealBloomPass and BloomEffect, in that order.
    std::array<double, 3> measureAllFlicker(Size size) const {
        std::string impulseList = formatSize(size);
        std::vector<Image> impulses;
        // The first measureImpulses call only records the input images that it requests.
        measureImpulses(
            [&](const Image& scene) {
                impulseList += fmt::format("\n{}", impulses.size());
                return impulses.emplace_back(
                    writeHalfFloatImage(workDirectory / fmt::format("{}.half", impulses.size()), scene));
            },
            size);
        writeHalfFloatImage(workDirectory / "scene.half", impulses.front());
        workDirectory.writeFile("impulses.txt", impulseList);
        runBrowser("player/pmndrs.html?baselines");
        const auto measureFlicker = [&](const std::string& implementation) {
            int index = 0;
            const auto readBloom = [&](const Image& scene) {
                PixelBuffer<float> result(size);
                const std::string bytes =
                    readFileContents(workDirectory / fmt::format("{}.{}", index++, implementation));
                if (const std::size_t byteCount = sizeof(float) * size.getPixelCount(); bytes.size() != byteCount)
                    throw Error("the output of '{}' has {} bytes; expected {}", implementation, bytes.size(),
                                byteCount);
                std::memcpy(result.pixels.data(), bytes.data(), bytes.size());
                Image bloom(size);
                std::ranges::transform(result.pixels, scene.pixels, bloom.pixels.begin(),
                                       [&](float channelMean, glm::vec3 sceneColor) {
                                           const glm::vec3 outputColor(channelMean);
                                           return implementation == "ours" ? outputColor : outputColor - sceneColor;
                                       });
                return bloom;
            };
            return measureImpulses(readBloom, size).flicker;
        };
        return {measureFlicker("ours"), measureFlicker("unreal"), measureFlicker("pmndrs")};
    }
};

TEST_F(EngineThreeTest, EveryPresetMatchesRenderer) {
    const ExportConformanceSuite suite("threejs-pass", workDirectory.getPath());
    runBrowser("player/page.html?conformance");
    suite.expectOutputsMatch("three.js");
}

TEST_F(EngineThreeTest, LoadedGraphReplacesRunningOneUnlessInvalid) {
    const ExportConformanceSuite suite("threejs-pass", workDirectory.getPath(), {"dual", "files", "stretch"});
    const std::string errorPattern = suite.writeInvalidGraphs();
    EXPECT_THAT(runBrowser("'player/page.html?conformance#load'"), testing::MatchesRegex(errorPattern));
    suite.expectOutputsMatch("three.js, loaded");
}

TEST_F(EngineThreeTest, OutputIsEncodedOnceInEveryPipeline) {
    const Json results = runScenario("encoding");
    for (const char* pipeline : {"composer", "composerThenCopy", "srgbTarget", "setEffects", "setEffectsHdr",
                                 "setEffectsLinearOutput", "controlsChangedAfterResize"})
        EXPECT_NEAR(results.at(pipeline).get<int>(), 128, 1) << pipeline;
    EXPECT_LE(results.at("setEffectsMaxDifference"), 1);
    EXPECT_THAT(results.at("doubleTonemap").dump(), testing::HasSubstr("NoToneMapping"));
}

TEST_F(EngineThreeTest, OutputAlphaIncludesBloomOnTransparentCanvas) {
    const Json results = runScenario("alpha");
    for (const char* pipeline : {"composer", "setEffects", "outputPass"}) {
        SCOPED_TRACE(pipeline);
        const Json& result = results.at(pipeline);
        EXPECT_EQ(result.at("blackObjectAlpha"), 255);
        EXPECT_GT(result.at("bloomAlpha"), 30);
        EXPECT_LT(result.at("bloomAlpha"), 200);
        EXPECT_LE(result.at("backgroundAlpha"), 5);
        EXPECT_LE(result.at("maxColorAboveAlpha"), 1);
        EXPECT_EQ(result.at("maxColorDifferenceFromOpaque"), 0);
        EXPECT_EQ(result.at("minOpaqueAlpha"), 255);
    }
}

TEST_F(EngineThreeTest, ErrorNamesMissingExtension) {
    runCommand(
        R"("$TEST_PROGRAM" export --target threejs-pass -o float32 --preset stretch --set bloom.precision=rgba32f)");
    const Json results = runScenario("extensions");
    EXPECT_EQ(results.at("halfFloatScene"), 128);
    EXPECT_THAT(results.at("floatScene").dump(), testing::HasSubstr("OES_texture_float_linear"));
    for (const char* extension : {"EXT_color_buffer_float", "OES_texture_float_linear", "EXT_float_blend"})
        EXPECT_THAT(results.at(extension).dump(), testing::HasSubstr(extension));
}

TEST_F(EngineThreeTest, DemoRendersAndTypeChecksWithSpecialCharactersInPresetName) {
    const std::string name = "<script>throw 1<\\script> `${x}` *";
    workDirectory.writeFile(name + ".json", R"({"version": 1, "lens": {"dirt": {"amount": 1, "image": "dirt.exr"}}})");
    saveImage(workDirectory / "dirt.exr", createTestImage({8, 8}));
    exportToWorkDirectory("*.json");
    EXPECT_EQ(runBrowser("index.html demo.png"), name + "\n");
    EXPECT_GT(computeEnergy(loadImage(workDirectory / "demo.png")) / (640 * 360), 0.02);

    workDirectory.writeFile(
        "game.ts",
        R"(import { ScriptThrow1ScriptXBloomPass as Bloom } from './ScriptThrow1ScriptXBloomPass.js';
        const pass = new Bloom({ tonemap: false });
        pass.tint.setRGB(pass.exposure, 1, 1);
        await pass.loadGraph('{}', new URL('./other/', import.meta.url));
        // @ts-expect-error
        pass.intensity = 'much';)");
    runCommand(
        R"(ln -s "$BLOOMLAB_ENGINES/node_modules" . && cp Script*.js source.js && node_modules/.bin/tsc --noEmit --strict --checkJs --allowJs )"
        "--skipLibCheck --target es2022 --module es2022 --moduleResolution bundler game.ts source.js");
    runCommand(R"(cp "$TEST_ENGINES/eslint.config.mjs" . && node_modules/.bin/eslint source.js)");
}

TEST_F(EngineThreeTest, ExportedPassFlickersLessThanBaselines) {
    exportToWorkDirectory("default");
    const auto [exported, unreal, pmndrs] = measureAllFlicker({960, 540});
    fmt::print("Flicker at 960x540: exported pass {:.2f}%, UnrealBloomPass {:.2f}%, BloomEffect {:.2f}%\n",
               100 * exported, 100 * unreal, 100 * pmndrs);
    EXPECT_GT(exported, 0);
    EXPECT_LT(exported, std::min(unreal, pmndrs));
}

/// Prints the timings for docs/export.md. It is disabled by default because it requires an idle machine.
TEST_F(EngineThreeTest, DISABLED_BenchmarkAgainstBaselines) {
    exportToWorkDirectory("default");
    for (const Size size : {Size{960, 540}, fullHd}) {
        writeHalfFloatImage(workDirectory / "scene.half", createTestImage(size));
        workDirectory.writeFile("impulses.txt", formatSize(size));
        const std::string output = runBrowser("player/pmndrs.html?baselines");
        fmt::print("{}", output);
        // The lines are "NAME at SIZE: TIME ms", and the exported pass is first.
        std::vector<double> milliseconds;
        for (const std::string& line : splitString(trimString(output), '\n'))
            milliseconds.push_back(std::stod(line.substr(line.find(':') + 1)));
        ASSERT_EQ(milliseconds.size(), 3U);
        EXPECT_LT(milliseconds[0], std::min(milliseconds[1], milliseconds[2]));
    }
}

}  // namespace
}  // namespace bloomlab::test
