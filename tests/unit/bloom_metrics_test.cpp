#include "renderer/metrics/bloom_metrics.h"

#include <glm/glm.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "renderer/metrics/statistics.h"

// Tests of the bloom metrics on synthetic kernels whose metrics are known analytically.
namespace bloomlab::test {
namespace {

constexpr Size metricsFrameSize = {200, 200};

/// Returns a bloom function that draws `evaluateKernel` centered at `mapCentroid` of the scene's radiance centroid.
template <class Kernel, class CentroidMapping>
BloomFunction createSyntheticBloom(Kernel evaluateKernel, CentroidMapping mapCentroid) {
    return [=](const Image& scene) {
        glm::dvec3 moment(0);
        Image bloom(scene.size);
        for (int y = 0; y < metricsFrameSize.height; ++y) {
            for (int x = 0; x < metricsFrameSize.width; ++x)
                moment += glm::dvec3(x, y, 1) * double{scene.getPixel(x, y).r};
        }
        const glm::vec2 center = mapCentroid(glm::vec2(glm::round(moment / moment.z)));
        for (int y = 0; y < metricsFrameSize.height; ++y) {
            for (int x = 0; x < metricsFrameSize.width; ++x)
                bloom.getPixel(x, y) = glm::vec3(moment.z * evaluateKernel(glm::vec2(x, y) - center));
        }
        return bloom;
    };
}

const auto evaluateGaussianKernel = [](glm::vec2 offset) {
    return std::exp(-dot(offset, offset) / 200) / (200 * 3.14159265);
};
const auto evaluateBoxKernel = [](glm::vec2 offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y)) <= 10 ? 0.5 / 441 : 0;
};
const auto keepCentroid = [](glm::vec2 center) { return center; };

TEST(BloomMetricsTest, GaussianKernelHasNoFlickerOrSquareness) {
    const ImpulseMetrics metrics =
        measureImpulses(createSyntheticBloom(evaluateGaussianKernel, keepCentroid), metricsFrameSize);
    EXPECT_NEAR(metrics.energy, 1, 1e-4);
    EXPECT_LT(metrics.flicker, 1e-4);
    EXPECT_LT(metrics.squareness, 0.01);
    EXPECT_LT(metrics.driftPixels, 1e-3);
    const BloomRadii radii = measureRadii(createSyntheticBloom(evaluateGaussianKernel, keepCentroid), metricsFrameSize);
    EXPECT_NEAR(radii.r50, 5 * std::sqrt(-2 * std::log(0.5)), 0.1);
    EXPECT_NEAR(radii.r90, 5 * std::sqrt(-2 * std::log(0.1)), 0.1);
    EXPECT_NEAR(measureCornerGain(createSyntheticBloom(evaluateGaussianKernel, keepCentroid), metricsFrameSize).max,
                0.27, 0.005);
}

TEST(BloomMetricsTest, HalfWeightBoxKernelHasSquarenessAndHalfEnergy) {
    const ImpulseMetrics metrics =
        measureImpulses(createSyntheticBloom(evaluateBoxKernel, keepCentroid), metricsFrameSize);
    EXPECT_NEAR(metrics.energy, 0.5, 1e-4);
    EXPECT_GT(metrics.squareness, 0.15);
}

TEST(BloomMetricsTest, GridSnappedKernelHasFlickerAndDrift) {
    const ImpulseMetrics metrics = measureImpulses(
        createSyntheticBloom(evaluateGaussianKernel, [](glm::vec2 centroid) { return floor(centroid / 8.0f) * 8.0f; }),
        metricsFrameSize);
    EXPECT_GT(metrics.flicker, 0.2);
    EXPECT_GT(metrics.driftPixels, 7);
}

TEST(BloomMetricsTest, DifferenceCountsCodeValuesAndInvalidPixelsSeparately) {
    Image a({2, 1}, glm::vec3(convertSrgbToLinear(100 / 255.0f)));
    Image b = a;
    b.getPixel(0, 0).g = convertSrgbToLinear(106 / 255.0f);
    a.getPixel(1, 0) = {NAN, INFINITY, 5};
    b.getPixel(1, 0) = {NAN, INFINITY, INFINITY};
    const ImageDifference difference = computeImageDifference(a, b);
    EXPECT_EQ(difference.maxCodeValues, 6);
    EXPECT_DOUBLE_EQ(difference.meanCodeValues, 1);
    EXPECT_EQ(difference.nonFiniteMismatchCount, 1U);
}

}  // namespace
}  // namespace bloomlab::test
