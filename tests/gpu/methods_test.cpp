#include <glm/glm.hpp>

#include <algorithm>
#include <numbers>

#include "renderer/metrics/statistics.h"
#include "tests/support/gpu_test.h"

// Tests the known characteristics of each published bloom method, including its artifacts.
namespace bloomlab::test {
namespace {

// Runs on the fragment backend only, because these metrics are slow and BackendComparisonTest compares the backends.
class BloomMethodTest : public BackendTest {
protected:
    double measurePresetFlicker(const Preset& preset, Size size = {512, 512}) {
        return measureImpulses(createBloomFunction(preset), size).flicker;
    }
};
INSTANTIATE_TEST_SUITE_P(, BloomMethodTest, testing::Values(Backend::Fragment));

int countNonzeroPixels(const Image& image) {
    return static_cast<int>(std::ranges::count_if(image.pixels, [](glm::vec3 pixel) { return pixel.r > 0; }));
}

/// Creates a 128x128 image with a centered, antialiased square of radiance 4, rotated by `degrees`.
Image createRotatedBoxImage(float degrees) {
    Image image({128, 128});
    const glm::vec2 axis = {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            const glm::vec2 position = glm::vec2(x, y) - 63.5f;
            const float signedDistance =
                std::max(std::abs(dot(position, axis)), std::abs(position.y * axis.x - position.x * axis.y)) - 24;
            image.getPixel(x, y) = glm::vec3(4 * std::clamp(0.5f - signedDistance, 0.0f, 1.0f));
        }
    }
    return image;
}

TEST_P(BloomMethodTest, EveryMethodPreservesConstantImageAtAnySize) {
    // Convolution loses the energy that spreads outside the frame. Its kernel scales with the frame height, so it loses
    // nothing at a height of a few pixels. A corner keeps at least a quadrant of the kernel unless the frame is narrow.
    const std::vector<std::pair<Size, double>> convolutionMinimumBySize = {
        {{1, 1}, 2.97}, {{3, 5}, 2.97}, {{4096, 2}, 2.97}, {{2, 4096}, 0.15}, {{321, 179}, 0.75}};
    for (const std::string& name : getMethodPresetNames()) {
        for (const auto& [size, convolutionMinimum] : convolutionMinimumBySize) {
            const ImageStatistics statistics = computeImageStatistics(
                createBloomFunction(createPreset(name, {"bloom.threshold=0"}))(Image(size, glm::vec3(3))));
            EXPECT_EQ(statistics.nanCount, 0U);
            EXPECT_LT(statistics.max, 3.03) << name << " " << formatSize(size);
            EXPECT_GT(statistics.min, name == "convolution" ? convolutionMinimum : 2.97)
                << name << " " << formatSize(size);
        }
    }
}

TEST_P(BloomMethodTest, ZeroIntensityEqualsNoBloomForEveryMethod) {
    const Image scene = createTestImage({99, 77});
    for (const std::string& name : getMethodPresetNames()) {
        EXPECT_EQ(renderFinalImage(
                      scene, createPreset(name, concatenateLists({getLensEffectAssignments(), {"bloom.intensity=0"}}))),
                  renderFinalImage(scene, createPreset(name, {"bloom.method=none"})))
            << name;
    }
}

TEST_P(BloomMethodTest, QuarterHasSmallRadiusAndHighSquarenessAndFlicker) {
    const BloomFunction renderBloom = createBloomFunction(createPreset("quarter"));
    const ImpulseMetrics metrics = measureImpulses(renderBloom, {512, 512});
    EXPECT_GT(metrics.flicker, 0.08);
    EXPECT_GT(metrics.squareness, 0.03);
    EXPECT_LT(measureRadii(renderBloom, fullHd).r90, 3);
}

TEST_P(BloomMethodTest, CascadeRadiusExceedsThreeTimesQuarterRadius) {
    EXPECT_GT(measureRadii(createBloomFunction(createPreset("cascade")), fullHd).r90,
              3 * measureRadii(createBloomFunction(createPreset("quarter")), fullHd).r90);
}

TEST_P(BloomMethodTest, CascadeInEightOrTenBitsTruncatesFalloffAndShowsBanding) {
    // The light has radiance 1, so the fixed-point formats do not clip it.
    Image scene({1024, 1024});
    for (int y = 506; y < 518; ++y) std::fill_n(&scene.getPixel(506, y), 12, glm::vec3(1));
    const auto renderBloomInFormat = [&](const std::string& format) {
        return createBloomFunction(createPreset("cascade", {"bloom.precision=" + format}))(scene);
    };
    // Returns the fraction of falloff pixels that equal their left neighbor.
    const auto computePlateauFraction = [](const Image& bloom) {
        int plateauPixelCount = 0;
        for (int x = 560; x < 700; ++x)
            plateauPixelCount += bloom.getPixel(x, 512) == bloom.getPixel(x - 1, 512) ? 1 : 0;
        return plateauPixelCount / 140.0;
    };
    const Image float32Bloom = renderBloomInFormat("rgba32f");
    const Image float16Bloom = renderBloomInFormat("rgba16f");
    EXPECT_LT(computeRelativeDistance(float16Bloom, float32Bloom), 0.002);
    EXPECT_NEAR(float16Bloom.getPixel(850, 512).r / float32Bloom.getPixel(850, 512).r, 1, 0.01);
    EXPECT_EQ(computePlateauFraction(float16Bloom), 0);
    for (const char* format : {"rgba8", "rgb10a2"}) {
        const Image quantizedBloom = renderBloomInFormat(format);
        EXPECT_EQ(quantizedBloom.getPixel(850, 512).r, 0) << format;
        EXPECT_GT(computePlateauFraction(quantizedBloom), 0.5) << format;
        EXPECT_GT(quantizedBloom.getPixel(540, 512).r, 0) << format;
    }
}

TEST_P(BloomMethodTest, CascadeFlickersUnfilteredAndManualFilteringMatchesHardware) {
    EXPECT_GT(measurePresetFlicker(createPreset("cascade", {"bloom.cascade.filtering=none"})),
              5 * measurePresetFlicker(createPreset("cascade")));
    for (const Size size : {Size{512, 256}, {641, 359}}) {
        const Image scene = createTestImage(size);
        EXPECT_LE(
            computeMaxCodeError(renderFinalImage(scene, createPreset("cascade", {"bloom.cascade.filtering=manual"})),
                                renderFinalImage(scene, createPreset("cascade"))),
            1);
    }
}

TEST_P(BloomMethodTest, StretchConservesEnergyAndShimmersOnRotatingBox) {
    const Image axisAlignedBloom = createBloomFunction(createPreset("stretch"))(createRotatedBoxImage(0));
    EXPECT_GT(axisAlignedBloom.getPixel(64 + 26, 64).r, 0.1);
    EXPECT_NEAR(computeEnergy(axisAlignedBloom) / computeEnergy(createRotatedBoxImage(0)), 1, 0.005);

    // Returns the relative range of the bloom at a point that rotates with the box, just outside it. It is 0 for
    // rotation-invariant bloom.
    const auto measureShimmer = [&](const Preset& preset) {
        float minValue = 4;
        float maxValue = 0;
        for (int degrees = 0; degrees < 45; ++degrees) {
            const Image bloom = createBloomFunction(preset)(createRotatedBoxImage(degrees));
            const glm::vec2 position = 63.5f + 27.0f * glm::vec2(std::cos(glm::radians(1.0f * degrees)),
                                                                 std::sin(glm::radians(1.0f * degrees)));
            const glm::ivec2 texel = position;
            const glm::vec2 t = fract(position);
            const float value = std::lerp(
                std::lerp(bloom.getPixel(texel.x, texel.y).r, bloom.getPixel(texel.x + 1, texel.y).r, t.x),
                std::lerp(bloom.getPixel(texel.x, texel.y + 1).r, bloom.getPixel(texel.x + 1, texel.y + 1).r, t.x),
                t.y);
            minValue = std::min(minValue, value);
            maxValue = std::max(maxValue, value);
        }
        return (maxValue - minValue) / maxValue;
    };
    EXPECT_GT(measureShimmer(createPreset("stretch")), 0.2);
    EXPECT_LT(measureShimmer(createPreset("reference")), 0.05);
}

TEST_P(BloomMethodTest, StretchWeightsLevelsByOpacity) {
    const StringList fullLevelAssignments = {"bloom.stretch.full=0.5", "bloom.stretch.half=0",
                                             "bloom.stretch.quarter=0", "bloom.stretch.eighth=0"};
    const Image impulseImage = createImpulseImage({64, 64}, {30, 30});
    EXPECT_EQ(countNonzeroPixels(createBloomFunction(createPreset("stretch", fullLevelAssignments))(impulseImage)), 1);
    EXPECT_NEAR(computeEnergy(createBloomFunction(createPreset(
                    "stretch", concatenateLists({fullLevelAssignments, {"bloom.stretch.eighth=1"}})))(impulseImage)),
                1500, 3);
}

TEST_P(BloomMethodTest, CutoutProducesNoBloomAtOrBelowRadianceOne) {
    for (const char* exposure : {"exposure=0", "exposure=2.3", "exposure=-1"}) {
        const BloomFunction renderBloom = createBloomFunction(createPreset("cutout", {exposure}));
        EXPECT_EQ(renderBloom(Image({8, 8}, glm::vec3(1))), Image({8, 8})) << exposure;
        EXPECT_NEAR(renderBloom(Image({8, 8}, glm::vec3(1.01f))).getPixel(4, 4).g, 1.01, 0.005) << exposure;
    }
}

TEST_P(BloomMethodTest, CutoutMatchesCpuReferenceWithinOneCodeValue) {
    const Image scene = createTestImage({160, 120});
    Image bloom = scene;
    for (glm::vec3& pixel : bloom.pixels) pixel *= dot(pixel, {0.2126f, 0.7152f, 0.0722f}) > 1 ? 1 : 0;
    // Applies a 13-tap Gaussian with sigma 3 five times per axis, with clamp-to-edge addressing.
    for (int pass = 0; pass < 10; ++pass) {
        const Image source = bloom;
        for (int i = 0; i < 160 * 120; ++i) {
            glm::vec4 sum(0);
            for (int offset = -6; offset <= 6; ++offset) {
                glm::ivec2 position = {i % 160, i / 160};
                position[pass % 2] += offset;
                position = clamp(position, {0, 0}, {159, 119});
                sum += std::exp(-offset * offset / 18.0f) * glm::vec4(source.getPixel(position.x, position.y), 1);
            }
            bloom.pixels[i] = glm::vec3(sum) / sum.a;
        }
    }
    for (const int stops : {0, -2}) {
        DisplayImage expected(scene.size);
        for (std::size_t i = 0; i < scene.pixels.size(); ++i) {
            const glm::vec3 tonemappedColor =
                1.0f - exp(-(scene.pixels[i] + bloom.pixels[i]) * std::exp2(1.0f * stops));
            expected.pixels[i] = {255.0f * pow(tonemappedColor, glm::vec3(1 / 2.2f)) + 0.5f, 255};
        }
        EXPECT_LE(computeMaxCodeError(
                      renderFinalImage(scene, createPreset("cutout", {"exposure=" + std::to_string(stops)})), expected),
                  1);
    }
}

TEST_P(BloomMethodTest, ShapedMaxDilatesImpulseToPolygon) {
    for (const auto& [shape, vertexCount] : {std::pair{"box", 4}, {"hexagon", 6}, {"octagon", 8}}) {
        const Image bloom = createBloomFunction(createPreset(
            "shaped", {"bloom.filter.operation=max", "bloom.filter.resolution=full", "bloom.filter.repeats=6",
                       "bloom.threshold=0", std::string("bloom.filter.shape=") + shape}))(
            createImpulseImage({128, 128}, {64, 64}));
        const double halfAngle = std::numbers::pi / vertexCount;
        const double apothem = 6 * 3 / std::tan(halfAngle);
        for (int i = 0; i < 128 * 128; ++i) {
            const glm::dvec2 position = glm::ivec2(i % 128, i / 128) - 64;
            double signedDistance = -apothem;
            for (int side = 0; side < vertexCount; ++side) {
                signedDistance =
                    std::max(signedDistance,
                             dot(position, {std::sin(2 * side * halfAngle), std::cos(2 * side * halfAngle)}) - apothem);
            }
            // Each iteration rounds its tap offsets to integer texels.
            if (std::abs(signedDistance) < 6 * 0.5) continue;
            ASSERT_NEAR(bloom.pixels[i].r, signedDistance < 0 ? 1000 : 0, 1)
                << shape << " at " << position.x << ", " << position.y;
        }
    }
}

TEST_P(BloomMethodTest, ShapedMinErodesByTapCount) {
    for (const int tapCount : {3, 5, 7}) {
        const Image bloom = createBloomFunction(createPreset(
            "shaped", {"bloom.filter.operation=min", "bloom.filter.resolution=full", "bloom.filter.shape=box",
                       "bloom.filter.repeats=1", "bloom.filter.taps=" + std::to_string(tapCount)}))(
            createRotatedBoxImage(0));
        EXPECT_EQ(countNonzeroPixels(bloom), (49 - tapCount) * (49 - tapCount));
    }
}

TEST_P(BloomMethodTest, ShapedAntiFlickerPassReducesFlicker) {
    const StringList quarterResolution = {"bloom.filter.resolution=quarter"};
    EXPECT_LT(measurePresetFlicker(
                  createPreset("shaped", concatenateLists({quarterResolution, {"bloom.filter.anti_flicker=true"}}))),
              measurePresetFlicker(createPreset("shaped", quarterResolution)) / 10);
}

TEST_P(BloomMethodTest, ThirteenTapAndDualMatchMetricsOfFloat64Model) {
    struct ExpectedMetrics {
        const char* name;
        double flicker;
        double squareness;
        double cornerGain;
        double oddSizeFlicker;
    };
    for (const ExpectedMetrics& expected :
         {ExpectedMetrics{"thirteen-tap", 0.025, 0.020, 2.2, 0.45}, {"dual", 0.097, 0.029, 1.0, 0.48}}) {
        const BloomFunction renderBloom = createBloomFunction(createPreset(expected.name));
        const ImpulseMetrics metrics = measureImpulses(renderBloom, fullHd);
        EXPECT_NEAR(metrics.flicker / expected.flicker, 1, 0.08) << expected.name;
        EXPECT_NEAR(metrics.squareness / expected.squareness, 1, 0.08) << expected.name;
        EXPECT_NEAR(measureCornerGain(renderBloom, fullHd).max, expected.cornerGain, 0.05) << expected.name;

        // At an odd size, flicker depends on position. It peaks at the frame's center, where the taps are farthest from
        // texel corners.
        const Size oddSize = {1281, 719};
        EXPECT_GT(measureImpulses(renderBloom, oddSize).flicker, expected.oddSizeFlicker) << expected.name;
        const auto [minEnergy, maxEnergy] =
            std::minmax({computeEnergy(renderBloom(createImpulseImage(oddSize, {640, 359}))),
                         computeEnergy(renderBloom(createImpulseImage(oddSize, {641, 359})))});
        EXPECT_LT(minEnergy, 130) << expected.name;
        EXPECT_GT(maxEnergy, 1900) << expected.name;
    }
}

TEST_P(BloomMethodTest, KarisAverageSuppressesFireflyAndPreservesLargeLight) {
    const BloomFunction renderBloom =
        createBloomFunction(createPreset("thirteen-tap", {"bloom.thirteen_tap.karis=true"}));
    EXPECT_LT(computeEnergy(renderBloom(createImpulseImage({512, 512}, {256, 256}))), 1000 / 3);
    EXPECT_NEAR(renderBloom(Image({64, 64}, glm::vec3(40))).getPixel(32, 32).r, 40, 0.1);
}

using BlurTest = BackendTest;
INSTANTIATE_FOR_BOTH_BACKENDS(BlurTest);

TEST_P(BlurTest, ImpulseResponseApproximatesGaussian) {
    for (const auto& [assignment, maxDistance] :
         {std::pair{"bloom.blur.taps=5", 0.02}, {"bloom.blur.taps=8", 0.01}, {"bloom.blur.kind=box", 0.08}}) {
        const float sigma = assignment == std::string("bloom.blur.kind=box") ? 5 : 1.6f;
        Image gaussian({65, 65});
        for (int i = 0; i < 65 * 65; ++i) {
            const glm::vec2 position = glm::vec2(glm::ivec2(i % 65, i / 65) - 32) / sigma;
            gaussian.pixels[i] =
                glm::vec3(1000 * std::exp(-dot(position, position) / 2) / (2 * std::numbers::pi * sigma * sigma));
        }
        const Preset singlePassPreset =
            createPreset("cutout", {"bloom.blur.passes=1", "bloom.blur.width=" + std::to_string(sigma), assignment});
        EXPECT_LT(computeRelativeDistance(createBloomFunction(singlePassPreset)(createImpulseImage({65, 65}, {32, 32})),
                                          gaussian),
                  maxDistance)
            << assignment;
    }
}

TEST_P(BlurTest, MobileVariantMatchesDefaultVariant) {
    const Image scene = createTestImage({641, 359});
    for (const char* name : {"quarter", "cascade", "cutout"}) {
        for (const char* assignment : {"bloom.blur.taps=8", "bloom.blur.kind=box"}) {
            const Preset mobilePreset = createPreset(name, {assignment, "bloom.blur.mobile=true"});
            EXPECT_LE(computeMaxCodeError(renderFinalImage(scene, mobilePreset),
                                          renderFinalImage(scene, createPreset(name, {assignment}))),
                      1)
                << name << assignment;
        }
    }
    const RenderGraph renderGraph = buildRenderGraph(createPreset("quarter", {"bloom.blur.mobile=true"}));
    EXPECT_NE(renderGraph.getProducerPass(renderGraph.findTexture("blur.x").value(), false).vertexShader, "");
}

}  // namespace
}  // namespace bloomlab::test
