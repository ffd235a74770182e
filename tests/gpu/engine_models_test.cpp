#include <nlohmann/json.hpp>

#include "presets/engines/engine_import.h"
#include "presets/engines/engine_json.h"
#include "presets/runtime_parameters.h"
#include "presets/settings/setting_value.h"
#include "renderer/fit/fit.h"
#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

const FilePath engineReferenceDirectory = getSamplesDirectory().parent_path() / "engine-truth";

using EngineModelTest = BackendTest;
INSTANTIATE_FOR_BOTH_BACKENDS(EngineModelTest);

TEST_P(EngineModelTest, OutputMatchesImagesRecordedInEngines) {
    if (!exists(engineReferenceDirectory)) GTEST_SKIP() << "Reference images not found in " << engineReferenceDirectory;
    for (const Json& testCase : Json::parse(readFileContents(engineReferenceDirectory / "cases.json"))) {
        const Preset preset = parseEngineJson(testCase.dump()).preset;
        if (testCase.contains("environment")) {
            EXPECT_EQ(importPreset(engineReferenceDirectory / testCase["environment"].get<std::string>()).preset,
                      preset);
        }
        const std::string outputName = testCase["output"];
        const CodeValueError error = computeCodeValueError(
            renderFinalImage(loadImage(engineReferenceDirectory / testCase["input"].get<std::string>()), preset),
            encodeSrgb(loadImage(engineReferenceDirectory / outputName)));
        fmt::print("{}: max {}, mean {:.3f}\n", outputName, error.max, error.mean);
        const bool hasWideTolerance = preset.bloom.method == BloomMethod::Pmndrs;
        EXPECT_LE(error.max, hasWideTolerance ? 20 : 3) << outputName;
        EXPECT_LE(error.mean, hasWideTolerance ? 1 : 0.3) << outputName;
    }
}

TEST_P(EngineModelTest, ToneCurvesMatchReferenceValues) {
    Image testColors({4, 1});
    testColors.pixels = {glm::vec3(0.18f), glm::vec3(1), glm::vec3(4), {4, 0.2f, 0.1f}};
    const auto expectCurveValues = [&](const std::string& name, const StringList& assignments,
                                       std::array<float, 6> expected, float maxError = 6e-4f) {
        const Image tonemappedImage =
            renderPass(testColors, createTonemapOnlyPreset(createPreset(name, assignments)), passes::tonemapped);
        const std::array<float, 6> actual = {tonemappedImage.pixels[0].g, tonemappedImage.pixels[1].g,
                                             tonemappedImage.pixels[2].g, tonemappedImage.pixels[3].r,
                                             tonemappedImage.pixels[3].g, tonemappedImage.pixels[3].b};
        for (std::size_t i = 0; i < actual.size(); ++i)
            EXPECT_NEAR(actual.at(i), expected.at(i), maxError) << assignments.front() << ", " << i;
    };
    expectCurveValues("godot3", {"godot3.tonemap_mode=aces-fitted", "godot3.tonemap_white=6"},
                      {0.2398f, 0.7994f, 0.9796f, 1, 0.5545f, 0.2859f});
    expectCurveValues("godot4", {"godot4.tonemap_mode=reinhard", "godot4.tonemap_white=6"},
                      {0.1533f, 0.5139f, 0.8889f, 0.8889f, 0.1676f, 0.0912f});
    expectCurveValues("godot4", {"godot4.tonemap_mode=agx"}, {0.18f, 0.5961f, 0.866f, 1, 0.4362f, 0.3047f});
    expectCurveValues("godot4", {"godot4.version=4.0", "godot4.tonemap_mode=agx"},
                      {0.1792f, 0.554f, 0.8258f, 0.9955f, 0.3999f, 0.2825f});
    expectCurveValues("unity-urp", {"unity_urp.Tonemapping.mode=neutral"},
                      {0.1817f, 0.6311f, 0.9984f, 0.9984f, 0.1997f, 0.1048f});
    expectCurveValues("unity-urp", {"unity_urp.Tonemapping.mode=aces"},
                      {0.1102f, 0.6247f, 0.9107f, 1, 0.3373f, 0.1221f});
    expectCurveValues("unity-urp", {"unity_urp.version=13", "unity_urp.Tonemapping.mode=aces"},
                      {0.1078f, 0.6304f, 0.8787f, 1, 0.3428f, 0.1192f});
    expectCurveValues("bevy", {"bevy.tonemapping=reinhard-luminance"}, {0.1525f, 0.5f, 0.8f, 1, 0.1f, 0.05f});
    expectCurveValues("bevy", {"bevy.tonemapping=somewhat-boring-display-transform"},
                      {0.1598f, 0.6132f, 0.9522f, 0.9758f, 0.208f, 0.1328f});
    // Bevy implements these curves as LUTs, which the model approximates.
    expectCurveValues("bevy", {"bevy.tonemapping=agx"}, {0.2166f, 0.5877f, 0.8663f, 0.842f, 0.347f, 0.2895f}, 0.02f);
    expectCurveValues("bevy", {"bevy.tonemapping=blender-filmic"},
                      {0.1935f, 0.5796f, 0.8639f, 0.8639f, 0.212f, 0.1123f}, 0.02f);
    expectCurveValues("bevy", {"bevy.tonemapping=tony-mc-mapface"}, {0.17f, 0.554f, 0.8552f, 0.9778f, 0.2631f, 0.1733f},
                      0.14f);
}

/// The expected values are derived analytically from each engine's published algorithm.
TEST_P(EngineModelTest, ConstantImageMatchesAnalyticResult) {
    const auto renderCenterHdr = [&](float radiance, const Preset& preset) {
        return renderPass(Image({256, 256}, glm::vec3(radiance)), preset, passes::hdr).getPixel(128, 128).g;
    };
    for (const std::string filter : {"gaussian", "dual", "kawase"}) {
        EXPECT_NEAR(renderCenterHdr(4, createPreset("unity-urp", {"unity_urp.Bloom.filter=" + filter,
                                                                  "unity_urp.Bloom.intensity=0.5"})),
                    4 + 0.5 * (4 - 0.7874), 0.01)
            << filter;
    }
    EXPECT_NEAR(renderCenterHdr(1, createPreset("bevy")), 0.85 + 0.15 * 0.929, 0.003);
    // At a value of 2 the threshold mask is 0.5, and level k is scaled by glow_strength to the power k.
    EXPECT_NEAR(
        renderCenterHdr(4, createPreset("godot4", {"godot4.glow_blend_mode=additive", "godot4.glow_strength=0.5"})),
        4 + 0.3 * 2 * (0.8 / 4 + 0.4 / 8 + 0.1 / 16), 0.003);
    EXPECT_NEAR(
        renderCenterHdr(40, createPreset("godot4", {"godot4.glow_blend_mode=mix", "godot4.glow_normalized=true"})),
        0.95 * 40 + 0.05 * 12, 0.02);
}

using PresetMatchTest = GpuTest;

TEST_F(PresetMatchTest, RecoversPresetFromReferenceImage) {
    const Image scene = renderStandardFitScene({}, {480, 270}).readPixels();
    PostProcessor postProcessor;
    const Preset referencePreset =
        createPreset("unity-urp", {"unity_urp.Bloom.intensity=2", "unity_urp.Bloom.threshold=1.3",
                                   "unity_urp.Tonemapping.mode=aces", "unity_urp.ColorAdjustments.postExposure=0.7"});
    DisplayImage reference = postProcessor.renderPass(gl::Texture(scene), referencePreset).readEncodedPixels();
    Progress progress;
    EXPECT_LT(matchReferenceImage(postProcessor, scene, reference, progress).error.mean, 1);
    std::ranges::reverse(reference.pixels);
    EXPECT_NE(
        captureErrorMessage([&] { matchReferenceImage(postProcessor, scene, reference, progress); }).find("same scene"),
        std::string::npos);
    EXPECT_NE(captureErrorMessage([&] {
                  matchReferenceImage(postProcessor, scene, DisplayImage({4, 4}), progress);
              }).find("the scene is 480x270 and the reference is 4x4"),
              std::string::npos);
}

}  // namespace
}  // namespace bloomlab::test
