#include <glm/glm.hpp>

#include "presets/settings/settings.h"
#include "renderer/metrics/statistics.h"
#include "tests/support/cpu_pyramid.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {
namespace {

class BloomShaderTest : public BackendTest {
protected:
    /// Returns the bloom of a constant image of `color`, which equals the prefilter's output.
    glm::vec3 renderPrefilteredColor(glm::vec3 color, const StringList& assignments) {
        return renderPass(Image({4, 1080}, color), createPreset("reference", assignments), passes::glow)
            .getPixel(2, 500);
    }
};
INSTANTIATE_FOR_BOTH_BACKENDS(BloomShaderTest);

// The tolerance allows for the 8-bit fractional weights of hardware bilinear filtering.
constexpr double cpuReferenceTolerance = 0.003;

TEST_P(BloomShaderTest, PyramidMatchesCpuReference) {
    for (const Size size : {Size{333, 1080}, {641, 359}, {130, 2177}, {67, 1441}, {7, 5}}) {
        const Image scene = createTestImage(size);
        for (const StringList& assignments :
             std::vector<StringList>{{},
                                     {"bloom.levels=9", "bloom.spread=1", "bloom.precision=rgba32f"},
                                     {"bloom.levels=1"},
                                     {"bloom.quality=fast", "bloom.level.2.weight=3", "bloom.level.3.tint=1,0.5,0"},
                                     {"exposure=-2", "bloom.threshold=3", "bloom.knee=0.8", "bloom.clamp=40",
                                      "bloom.firefly_suppression=0.1"}}) {
            const Preset preset = createPreset("reference", assignments);
            EXPECT_LT(computeRelativeDistance(renderPass(scene, preset, passes::glow), computeCpuBloom(scene, preset)),
                      cpuReferenceTolerance)
                << formatSize(size) << testing::PrintToString(assignments);
        }
    }
}

TEST_P(BloomShaderTest, BlendMatchesCpuReference) {
    const Image scene = createTestImage({201, 719});
    for (const char* blend : {"bloom.blend=mix", "bloom.blend=add"}) {
        for (const char* intensity : {"bloom.intensity=0.4", "bloom.intensity=3"}) {
            const Preset preset = createPreset("reference", {blend, intensity, "bloom.threshold=1", "exposure=1"});
            EXPECT_LT(computeRelativeDistance(renderPass(scene, preset, passes::hdr), computeCpuHdr(scene, preset)),
                      cpuReferenceTolerance)
                << blend << intensity;
        }
    }
}

TEST_P(BloomShaderTest, MixBlendConservesChannelEnergyWithLevelTint) {
    const Image scene = createImpulseImage({800, 1080}, {400, 540});
    const Preset preset = createPreset("reference", {"bloom.intensity=0.6", "bloom.level.3.tint=1,0.2,0"});
    const glm::dvec3 energyRatio =
        computeImageStatistics(renderPass(scene, preset, passes::hdr)).mean / computeImageStatistics(scene).mean;
    EXPECT_LT(distance(energyRatio, glm::dvec3(1)), cpuReferenceTolerance);
}

TEST_P(BloomShaderTest, ThresholdIsEqualForAllPrimaries) {
    for (int channel = 0; channel < 3; ++channel) {
        glm::vec3 primary(0);
        primary[channel] = 1;
        EXPECT_LT(distance(renderPrefilteredColor(5.0f * primary, {"bloom.threshold=2"}), 3.0f * primary), 0.01);
    }
}

TEST_P(BloomShaderTest, ThresholdUsesLuminanceWhenConfigured) {
    const StringList luminanceAssignments = {"bloom.threshold=2", "bloom.knee=0", "bloom.brightness=luminance"};
    EXPECT_EQ(renderPrefilteredColor({0, 0, 20}, luminanceAssignments), glm::vec3(0));
    EXPECT_NEAR(renderPrefilteredColor({0, 5, 0}, luminanceAssignments).g, 5 - 2 / 0.7152, 0.01);
    EXPECT_NEAR(renderPrefilteredColor({0, 0, 900}, concatenateLists({luminanceAssignments, {"bloom.clamp=10"}})).b, 10,
                0.02);
}

TEST_P(BloomShaderTest, AppliesTintAndSaturationToBloom) {
    EXPECT_LT(distance(renderPrefilteredColor(glm::vec3(2), {"bloom.tint=1,0.5,0"}), {2, 1, 0}), 0.01);
    EXPECT_LT(distance(renderPrefilteredColor({0, 2, 0}, {"bloom.saturation=0"}), glm::vec3(2 * 0.7152f)), 0.01);
    EXPECT_LT(distance(renderPrefilteredColor({0, 2, 0}, {"bloom.saturation=2"}), {0, 2 * (2 - 0.7152f), 0}), 0.01);
}

TEST_P(BloomShaderTest, AddAndScreenBlendsNeverDarkenPixels) {
    const Image scene = createTestImage({201, 719});
    const auto expectNoPixelDarkened = [&](const StringList& assignments, const std::string& passName) {
        const Image withBloom = renderPass(
            scene, createPreset("reference", concatenateLists({assignments, {"bloom.intensity=2"}})), passName);
        const Image withoutBloom = renderPass(scene, createPreset("none", assignments), passName);
        EXPECT_GT(computeEnergy(withBloom), 1.1 * computeEnergy(withoutBloom));
        for (std::size_t i = 0; i < withBloom.pixels.size(); ++i) {
            ASSERT_TRUE(all(greaterThanEqual(withBloom.pixels[i], withoutBloom.pixels[i] - 1e-6f)))
                << assignments.back();
        }
    };
    expectNoPixelDarkened({"bloom.saturation=3", "bloom.blend=add"}, passes::hdr);
    for (const std::string& curve : getChoiceNames("tonemap.curve")) {
        expectNoPixelDarkened({"bloom.blend=screen", "tonemap.curve=" + curve}, passes::tonemapped);
    }
}

TEST_P(BloomShaderTest, ScreenBlendMatchesFormula) {
    const Preset preset =
        createPreset("reference", {"bloom.blend=screen", "bloom.intensity=0.5", "tonemap.curve=none"});
    EXPECT_NEAR(renderPass(Image({4, 1080}, glm::vec3(0.6f)), preset, passes::tonemapped).getPixel(2, 500).r,
                1 - 0.4 * 0.7, 1e-3);
}

TEST_P(BloomShaderTest, ThresholdAppliesAfterExposure) {
    EXPECT_EQ(renderPrefilteredColor(glm::vec3(5), {"bloom.threshold=2", "bloom.knee=0", "exposure=-2"}).g, 0);
    EXPECT_NEAR(renderPrefilteredColor(glm::vec3(0.5f), {"bloom.threshold=2", "exposure=3"}).g, 0.25, 0.001);
}

TEST_P(BloomShaderTest, PrefilterResponseIsContinuousFromZeroAndBoundedByInput) {
    Image ramp({400, 1});  // At a height of 1 pixel, the bloom equals the prefilter's output.
    for (int x = 0; x < 400; ++x) ramp.getPixel(x, 0) = glm::vec3(0.01f * x);
    for (const char* knee : {"bloom.knee=0", "bloom.knee=0.5", "bloom.knee=1"}) {
        const Image bloom = renderPass(ramp, createPreset("reference", {"bloom.threshold=1", knee}), passes::glow);
        EXPECT_EQ(bloom.getPixel(0, 0).r, 0);
        EXPECT_NEAR(bloom.getPixel(399, 0).r, 2.99, 1e-4);
        for (int x = 1; x < 400; ++x) {
            ASSERT_LE(bloom.getPixel(x, 0).r, ramp.getPixel(x, 0).r) << knee;
            ASSERT_NEAR(bloom.getPixel(x, 0).r - bloom.getPixel(x - 1, 0).r, 0.005, 0.00501) << knee;
        }
    }
}

TEST_P(BloomShaderTest, R11G11B10FormatCausesNoColorShift) {
    const Image scene = createTestImage({640, 1080});
    const glm::dvec3 energyRatio =
        computeImageStatistics(
            renderPass(scene, createPreset("reference", {"bloom.precision=r11g11b10f"}), passes::glow))
            .mean /
        computeImageStatistics(computeCpuBloom(scene, createPreset("reference"))).mean;
    EXPECT_LT(distance(energyRatio, glm::dvec3(1)), 0.01);
}

TEST_P(BloomShaderTest, DisplayEncodingsMatchFormulas) {
    const Image scene = createTestImage({64, 64});
    const StringList baseAssignments = {"tonemap.curve=none", "display.dither=false"};
    EXPECT_LE(computeMaxCodeError(renderFinalImage(scene, createPreset("none", baseAssignments)), encodeSrgb(scene)),
              1);
    Preset gammaPreset = createPreset("none", baseAssignments);
    gammaPreset.display = {.encoding = DisplayEncoding::Gamma, .gamma = 2, .hasDither = false};
    EXPECT_EQ(renderFinalImage(Image({1, 1}, {0.04f, 0.16f, 0}), gammaPreset).getPixel(0, 0),
              glm::u8vec4(51, 102, 0, 255));
}

TEST_P(BloomShaderTest, DitherPreservesMeanBlackAndWhite) {
    const DisplayImage image = renderFinalImage(Image({256, 256}, {convertSrgbToLinear(40.3f / 255), 0, 9}),
                                                createPreset("none", {"tonemap.curve=none"}));
    double sum = 0;
    for (const glm::u8vec4 pixel : image.pixels) {
        sum += pixel.r;
        ASSERT_NEAR(pixel.r, 40, 1);
        ASSERT_EQ(pixel.g, 0);
        ASSERT_EQ(pixel.b, 255);
    }
    EXPECT_NEAR(sum / 65536, 40.3, 0.02);
}

}  // namespace
}  // namespace bloomlab::test
