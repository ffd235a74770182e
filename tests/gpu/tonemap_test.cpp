#include <glm/glm.hpp>

#include "presets/settings/settings.h"
#include "renderer/debug/response_curves.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

class TonemapTest : public BackendTest {
protected:
    glm::vec3 tonemapColor(glm::vec3 color, const StringList& assignments) {
        return renderPass(Image({1, 1}, color), createPreset("none", assignments), passes::tonemapped).getPixel(0, 0);
    }

    /// `encoded` and the result are sRGB-encoded, like the LUT's entries.
    glm::vec3 applyLutFile(const FilePath& lutPath, glm::vec3 encoded) {
        const glm::vec3 linear = {convertSrgbToLinear(encoded.r), convertSrgbToLinear(encoded.g),
                                  convertSrgbToLinear(encoded.b)};
        const glm::vec3 graded = tonemapColor(linear, {"tonemap.curve=none", "grade.lut=" + lutPath.string()});
        return {convertLinearToSrgb(graded.r), convertLinearToSrgb(graded.g), convertLinearToSrgb(graded.b)};
    }
};
INSTANTIATE_FOR_BOTH_BACKENDS(TonemapTest);

float computeMaxChannelDifference(glm::vec3 a, glm::vec3 b) {
    const glm::vec3 differences = abs(a - b);
    return std::max({differences.r, differences.g, differences.b});
}

TEST_P(TonemapTest, CurvesMatchReferenceValues) {
    const glm::vec4 grayLevels = {0.02f, 0.18f, 1, 4};
    const std::vector<std::tuple<std::string, glm::vec4, glm::vec3>> cases = {
        {"agx", {0.0182, 0.2145, 0.5901, 0.8609}, {1, 0.4438, 0.3358}},
        {"exponential", {0.0198, 0.1647, 0.6321, 0.9817}, {0.9817, 0.1813, 0.0952}},
        {"reinhard", {0.0196, 0.1525, 0.5, 0.8}, {0.8, 0.1667, 0.0909}},
        {"reinhard-white", {0.0196, 0.1533, 0.5139, 0.8889}, {0.8889, 0.1676, 0.0912}},
        {"hable", {0.0153, 0.1283, 0.4929, 0.9180}, {0.9180, 0.1411, 0.0742}},
        {"aces-narkowicz", {0.0105, 0.2669, 0.8038, 0.9734}, {0.9734, 0.2995, 0.1258}},
        {"aces-hill", {0.0032, 0.1056, 0.6191, 0.9090}, {1, 0.3178, 0.1264}},
        {"pbr-neutral", {0.0025, 0.14, 0.8691, 0.9833}, {0.9833, 0.3310, 0.3138}},
        {"none", {0.02, 0.18, 1, 1}, {1, 0.2, 0.1}},
    };
    EXPECT_EQ(cases.size(), getChoiceNames("tonemap.curve").size());
    for (const auto& [name, expectedGrays, expectedOrange] : cases) {
        const StringList curveAssignments = {"tonemap.curve=" + name};
        for (int i = 0; i < 4; ++i)
            EXPECT_NEAR(tonemapColor(glm::vec3(grayLevels[i]), curveAssignments).g, expectedGrays[i], 5e-4) << name;
        EXPECT_LT(
            computeMaxChannelDifference(
                tonemapColor({2, 0.1f, 0.05f}, concatenateLists({curveAssignments, {"exposure=1"}})), expectedOrange),
            5e-4)
            << name;
        EXPECT_LT(computeMaxChannelDifference(tonemapColor(glm::vec3(0), curveAssignments), glm::vec3(0)), 1e-6)
            << name;
        EXPECT_LT(
            computeMaxChannelDifference(
                tonemapColor(glm::vec3(INFINITY), concatenateLists({curveAssignments, {"exposure=20"}})), glm::vec3(1)),
            0.01)
            << name;
    }
    EXPECT_NEAR(tonemapColor(glm::vec3(2.5f), {"tonemap.curve=reinhard-white", "tonemap.white=2.5"}).r, 1, 1e-5);
}

TEST_P(TonemapTest, ContrastPivotsOnMiddleGrayAndSaturationPreservesLuminance) {
    const StringList contrastAssignments = {"tonemap.curve=none", "grade.contrast=2"};
    EXPECT_LT(computeMaxChannelDifference(tonemapColor({0, 0.18f, 1}, contrastAssignments), {0, 0.18f, 1}), 1e-5);
    EXPECT_LT(
        computeMaxChannelDifference(tonemapColor({0.05f, 0.5f, 0.9f}, contrastAssignments), {0.0125f, 0.82f, 0.9973f}),
        1e-3);
    EXPECT_LT(computeMaxChannelDifference(tonemapColor({0, 0.5f, 0}, {"tonemap.curve=none", "grade.saturation=0"}),
                                          glm::vec3(0.3576f)),
              1e-4);
}

TEST_P(TonemapTest, DitherIsDeterministic) {
    const gl::Texture scene(createTestImage({64, 64}));
    const DisplayImage firstImage = postProcessor->renderPass(scene, Preset{}).readEncodedPixels();
    EXPECT_EQ(PostProcessor(GetParam()).renderPass(scene, Preset{}).readEncodedPixels(), firstImage);
    EXPECT_NE(postProcessor->renderPass(scene, createPreset("default", {"display.dither=false"})).readEncodedPixels(),
              firstImage);
}

TEST_P(TonemapTest, LutUsesRedFastestOrderAndInterpolates) {
    const TemporaryDirectory workDirectory;
    const FilePath channelRotationLut = workDirectory.writeFile(
        "rotation.cube", "LUT_3D_SIZE 2\n0 0 0\n0 1 0\n0 0 1\n0 1 1\n1 0 0\n1 1 0\n1 0 1\n1 1 1\n");
    EXPECT_LT(computeMaxChannelDifference(applyLutFile(channelRotationLut, {0.9f, 0.5f, 0.1f}), {0.1f, 0.9f, 0.5f}),
              1e-4);
    const FilePath channelCurvesLut =
        workDirectory.writeFile("curves.cube", "LUT_1D_SIZE 3\nDOMAIN_MAX 1 2 0.5\n0 0 0\n0.2 0.2 0.2\n1 1 1\n");
    EXPECT_LT(computeMaxChannelDifference(applyLutFile(channelCurvesLut, glm::vec3(0.75f)), {0.6f, 0.15f, 1}), 1e-4);
}

TEST_P(TonemapTest, SampleLutsMatchReferenceValues) {
    if (!exists(getSamplesDirectory())) GTEST_SKIP() << "Sample files not found in " << getSamplesDirectory();
    const std::vector<std::tuple<std::string, glm::vec3, glm::vec3>> cases = {
        {"Colour_Correct", {0.19506, 0.17901, 0.19506}, {0.87939, 0.46188, 0.11585}},
        {"Demo", {0.18, 0.18, 0.18}, {0.9, 0.5, 0.1}},
        {"eotf_sRGB_3D", {0.035235, 0.033281, 0.042095}, {0.80531, 0.22596, 0.029974}},
        {"Unit", {0.18, 0.18, 0.18}, {0.9, 0.5, 0.1}},
        {"LogC_Video", {0.11218, 0.10669, 0.10311}, {0.99243, 0.64303, 0.040966}},
        {"resolve_1d3d", {0.345, 0.32, 0.295}, {0.45937, 0.4, 0.275}},
        {"derived/warm_33", {0.17145, 0.15133, 0.12153}, {1, 0.45008, 0}},
    };
    for (const auto& [name, expectedGray, expectedOrange] : cases) {
        const FilePath lutPath = getSamplesDirectory() / "cube" / (name + ".cube");
        EXPECT_LT(computeMaxChannelDifference(applyLutFile(lutPath, glm::vec3(0.18f)), expectedGray), 2e-4) << name;
        EXPECT_LT(computeMaxChannelDifference(applyLutFile(lutPath, {0.9f, 0.5f, 0.1f}), expectedOrange), 2e-4) << name;
    }
}

TEST_P(TonemapTest, MeasuredToneCurveUsesDisplayEncoding) {
    const Preset linearPreset =
        createPreset("default", {"tonemap.curve=none", "display.encoding=gamma", "display.gamma=1"});
    for (const auto& point : measureToneCurve(*postProcessor, linearPreset))
        EXPECT_NEAR(point.y, std::min(std::exp2(point.x), 1.0f), 1e-3);
}

}  // namespace
}  // namespace bloomlab::test
