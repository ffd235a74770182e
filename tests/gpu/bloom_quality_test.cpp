#include "renderer/metrics/statistics.h"
#include "tests/support/gpu_test.h"

// Checks the quality limits of the reference preset on OpenGL output.
namespace bloomlab::test {
namespace {

class BloomQualityTest : public BackendTest {
protected:
    void expectImpulseMetricsWithinLimits(Size size) {
        const ImpulseMetrics metrics = measureImpulses(createBloomFunction(referencePreset), size);
        EXPECT_LE(metrics.flicker, 0.025);
        EXPECT_LE(metrics.squareness, 0.016);
        EXPECT_NEAR(metrics.energy, 1, 0.01);
        EXPECT_LE(metrics.driftPixels, 0.25);
    }

    void expectConstantBloom(Size size, const Preset& preset) {
        const ImageStatistics statistics =
            computeImageStatistics(renderPass(Image(size, glm::vec3(3)), preset, passes::glow));
        EXPECT_EQ(statistics.nanCount, 0U) << formatSize(size);
        EXPECT_NEAR(statistics.min, 3, 0.03) << formatSize(size);
        EXPECT_NEAR(statistics.max, 3, 0.03) << formatSize(size);
    }

    Preset referencePreset = createPreset("reference");
    std::vector<Preset> shapePresets = {referencePreset, createPreset("reference", {"bloom.filter.shape=box"}),
                                        createPreset("reference", {"bloom.filter.shape=hexagon"}),
                                        createPreset("reference", {"bloom.filter.shape=octagon"})};
};
INSTANTIATE_FOR_BOTH_BACKENDS(BloomQualityTest);

TEST_P(BloomQualityTest, MeetsFlickerAndSquarenessLimitsAtFullHd) { expectImpulseMetricsWithinLimits(fullHd); }

TEST_P(BloomQualityTest, MeetsFlickerAndSquarenessLimitsAtOddResolution) {
    expectImpulseMetricsWithinLimits({1281, 719});
}

// The frames are narrow because filter selection depends only on the height.
TEST_P(BloomQualityTest, MeetsFlickerAndSquarenessLimitsAboveFullHd) {
    for (const Size size : {Size{960, 1440}, {1440, 2160}}) expectImpulseMetricsWithinLimits(size);
}

TEST_P(BloomQualityTest, RelativeRadiusIsResolutionIndependent) {
    for (const Size size : {Size{960, 540},
                            {1281, 719},
                            {1366, 768},
                            {1600, 900},
                            fullHd,
                            {2560, 1440},
                            {3840, 2160},
                            {3840, 1080},
                            {1080, 1920}}) {
        const BloomRadii radii = measureRadii(createBloomFunction(referencePreset), size);
        EXPECT_NEAR(radii.r50 / 1.3, 1, 0.05) << formatSize(size);
        EXPECT_NEAR(radii.r90 / 7.8, 1, 0.05) << formatSize(size);
    }
}

TEST_P(BloomQualityTest, FastQualityPreservesRadiusAndMeetsFlickerLimit) {
    const BloomFunction renderFastBloom = createBloomFunction(createPreset("reference", {"bloom.quality=fast"}));
    for (const Size size : {Size{360, 540}, {481, 719}, {720, 1080}, {801, 1201}, {960, 1440}, {1440, 2160}}) {
        const ImpulseMetrics metrics = measureImpulses(renderFastBloom, size);
        EXPECT_LE(metrics.flicker, 0.064) << formatSize(size);
        EXPECT_NEAR(metrics.energy, 1, 0.01) << formatSize(size);
        const BloomRadii radii = measureRadii(renderFastBloom, size);
        const BloomRadii highQualityRadii = measureRadii(createBloomFunction(referencePreset), size);
        EXPECT_NEAR(radii.r50 / highQualityRadii.r50, 1, 0.05) << formatSize(size);
        EXPECT_NEAR(radii.r90 / highQualityRadii.r90, 1, 0.05) << formatSize(size);
    }
}

TEST_P(BloomQualityTest, CornerGainIsWithinLimits) {
    for (const Size size :
         {fullHd, Size{1281, 719}, {1025, 1025}, {1026, 1026}, {1919, 1079}, {960, 1440}, {1440, 2160}, {1441, 2161}}) {
        const CornerGain gain = measureCornerGain(createBloomFunction(referencePreset), size);
        EXPECT_GE(gain.min, 0.25) << formatSize(size);
        EXPECT_LE(gain.max, 1.05) << formatSize(size);
    }
}

TEST_P(BloomQualityTest, BloomDoesNotWrapAroundFrameEdges) {
    const Size size = {1281, 719};
    for (const Preset& preset : shapePresets) {
        const Image bloom = renderPass(createImpulseImage(size, {0, 0}), preset, passes::glow);
        EXPECT_GT(bloom.getPixel(5, 5).r, 0);
        EXPECT_EQ(bloom.getPixel(size.width - 1, 0), glm::vec3(0));
        EXPECT_EQ(bloom.getPixel(0, size.height - 1), glm::vec3(0));
    }
}

TEST_P(BloomQualityTest, PreservesConstantImageAtAnySize) {
    for (const Size size : {Size{1, 1}, {3, 5}, {4096, 2}, {2, 4096}, {1, maxImageDimension}, {1281, 719}}) {
        for (const Preset& preset : shapePresets) expectConstantBloom(size, preset);
        expectConstantBloom(size, createPreset("reference", {"bloom.levels=9", "bloom.quality=fast"}));
    }
}

TEST_P(BloomQualityTest, ConservesEnergyAt8K) {
    const Size size = {7680, 4320};
    const ImageStatistics statistics =
        computeImageStatistics(renderPass(createImpulseImage(size, {4001, 2003}), referencePreset, passes::glow));
    EXPECT_NEAR(statistics.mean.g * static_cast<double>(size.getPixelCount()) / 1000, 1, 0.01);
}

TEST_P(BloomQualityTest, ZeroIntensityEqualsNoBloom) {
    const Image scene = createTestImage({321, 541});
    for (const char* blend : {"bloom.blend=mix", "bloom.blend=add"}) {
        EXPECT_EQ(renderFinalImage(scene, createPreset("reference", {"bloom.intensity=0", blend})),
                  renderFinalImage(scene, createPreset("none")));
    }
}

TEST_P(BloomQualityTest, FilterShapesPreserveEnergyAndApproximateRadius) {
    const Size size = {1281, 719};
    for (const Preset& preset : shapePresets) {
        const ImageStatistics statistics =
            computeImageStatistics(renderPass(createImpulseImage(size, {641, 358}), preset, passes::glow));
        EXPECT_NEAR(statistics.mean.r * static_cast<double>(size.getPixelCount()) / 1000, 1, 0.01);
        EXPECT_NEAR(measureRadii(createBloomFunction(preset), size).r90 / 7.8, 1, 0.2);
    }
}

TEST_P(BloomQualityTest, FilterShapesProduceUniformRegularPolygons) {
    for (const auto& [shape, vertexCount] :
         {std::pair{FilterShape::Box, 4}, {FilterShape::Hexagon, 6}, {FilterShape::Octagon, 8}}) {
        Preset singleLevelPreset = referencePreset;
        singleLevelPreset.bloom.filter.shape = shape;
        for (int index = 0; index < 5; ++index) singleLevelPreset.bloom.levelSettings.at(index).weight = 0;
        const Image bloom = renderPass(createImpulseImage({512, 1080}, {256, 540}), singleLevelPreset, passes::glow);
        const auto sampleRelativeValue = [&](double angle, int radius) {
            return bloom
                       .getPixel(256 + static_cast<int>(std::lround(radius * std::sin(angle))),
                                 540 + static_cast<int>(std::lround(radius * std::cos(angle))))
                       .r /
                   bloom.getPixel(256, 540).r;
        };
        const auto findHalfMaxRadius = [&](double angle) {
            int radius = 0;
            while (sampleRelativeValue(angle, radius) > 0.5) ++radius;
            return static_cast<double>(radius);
        };
        // Angle 0 points down, at the midpoint of an edge. Filtering slightly rounds the vertices.
        const double halfAngle = 3.14159265 / vertexCount;
        const double cornerExcess = 1 / std::cos(halfAngle) - 1;
        for (int side = 0; side < vertexCount; ++side) {
            EXPECT_NEAR(findHalfMaxRadius(2 * side * halfAngle) / findHalfMaxRadius(0), 1, 0.025) << vertexCount;
            EXPECT_GT(findHalfMaxRadius((2 * side + 1) * halfAngle) / findHalfMaxRadius(2 * side * halfAngle),
                      1 + 0.3 * cornerExcess)
                << vertexCount;
            EXPECT_NEAR(sampleRelativeValue(2 * side * halfAngle, 70), 1, 0.05) << vertexCount;
        }
    }
}

}  // namespace
}  // namespace bloomlab::test
