#include <glm/glm.hpp>

#include "renderer/image/image_file.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

class LensEffectTest : public BackendTest {
protected:
    /// Renders the lens flare of `scene` with all other bloom removed by the threshold.
    Image renderFlare(const Image& scene, const StringList& assignments) {
        return createBloomFunction(createPreset(
            "reference", concatenateLists({assignments, {"bloom.threshold=65504", "lens.threshold=0"}})))(scene);
    }
};
INSTANTIATE_FOR_BOTH_BACKENDS(LensEffectTest);

/// Creates a black image with a small square of radiance 100 centered at `normalizedPosition`.
Image createSquareLightImage(Size size, glm::vec2 normalizedPosition) {
    Image image(size);
    const int sideLength = size.height / 90;
    const glm::ivec2 corner = round(normalizedPosition * glm::vec2(size.width, size.height) - sideLength / 2.0f);
    for (int y = 0; y < sideLength; ++y)
        std::fill_n(&image.getPixel(corner.x, corner.y + y), sideLength, glm::vec3(100));
    return image;
}

TEST_P(LensEffectTest, EveryEffectIsResolutionIndependent) {
    const auto renderThumbnail = [&](Size size, const std::string& effect) {
        const Image scene = createSquareLightImage(size, {0.35f, 0.4f});
        const bool isFlare = !effect.starts_with("lens.dirt") && !effect.starts_with("lens.anamorphic");
        return resizeImage(
            isFlare ? renderFlare(scene, {effect}) : createBloomFunction(createPreset("reference", {effect}))(scene),
            {160, 90});
    };
    for (const std::string& effect : concatenateLists({getLensEffectAssignments(), {"lens.anamorphic=2.5"}})) {
        const Image expected = renderThumbnail(fullHd, effect);
        for (const Size size : {Size{960, 540}, {1280, 720}, {3840, 2160}}) {
            EXPECT_LT(computeRelativeDistance(renderThumbnail(size, effect), expected), 0.06)
                << effect << " " << formatSize(size);
        }
    }
}

TEST_P(LensEffectTest, AnamorphicRatioStretchesBloomAndConservesEnergy) {
    const Image scene = createSquareLightImage({1024, 720}, {0.5f, 0.5f});
    for (const char* name : {"reference", "quarter", "shaped"}) {
        for (const double ratio : {2.0, 0.5}) {
            const StringList assignments = {"bloom.levels=5", "bloom.threshold=0",
                                            "lens.anamorphic=" + std::to_string(ratio)};
            const Image bloom = createBloomFunction(createPreset(name, assignments))(scene);
            const ImageMoments moments(bloom);
            EXPECT_NEAR(moments.standardDeviation.x / moments.standardDeviation.y / ratio, 1, 0.05) << name;
            EXPECT_LT(distance(moments.centroid, {512, 360}), 0.25) << name;
            EXPECT_NEAR(computeEnergy(bloom) / computeEnergy(scene), 1, 0.01) << name;
        }
    }
}

TEST_P(LensEffectTest, StreakHasConfiguredAngleLengthEnergyAndFringe) {
    const Image scene = createSquareLightImage({1280, 720}, {0.25f, 0.75f});
    const StringList streakAssignments = {"lens.streaks.amount=0.5", "lens.streaks.count=1", "lens.streaks.angle=30",
                                          "lens.streaks.length=0.7"};
    const Image unfringed = renderFlare(scene, concatenateLists({streakAssignments, {"lens.streaks.fringe=0"}}));
    EXPECT_NEAR(computeEnergy(unfringed) / computeEnergy(scene), 0.5, 0.005);
    // The centroid offset is the mean of an exponential falloff that decays by e^7 over the streak's length.
    const glm::dvec2 expected = 0.7 * 720 / 7 * glm::dvec2(std::sqrt(0.75), -0.5);
    EXPECT_LT(distance(ImageMoments(unfringed).centroid - ImageMoments(scene).centroid, expected), 2);
    EXPECT_EQ(unfringed.getPixel(320 + 460, 540 - 266).r, 0);

    const Image fringed = renderFlare(scene, concatenateLists({streakAssignments, {"lens.streaks.fringe=1"}}));
    EXPECT_GT(fringed.getPixel(320 + 26, 540 - 15).b, fringed.getPixel(320 + 26, 540 - 15).r);
    EXPECT_GT(fringed.getPixel(320 + 173, 540 - 100).r, 5 * fringed.getPixel(320 + 173, 540 - 100).b);
}

TEST_P(LensEffectTest, StreaksAreEvenlySpaced) {
    const Image bloom = renderFlare(createSquareLightImage({720, 720}, {0.5f, 0.5f}),
                                    {"lens.streaks.amount=1", "lens.streaks.count=5", "lens.streaks.angle=0"});
    for (int angleIndex = 0; angleIndex < 10; ++angleIndex) {
        const glm::ivec2 pixel = 360.0 + 70.0 * glm::dvec2(std::cos(glm::radians(36.0 * angleIndex)),
                                                           std::sin(glm::radians(36.0 * angleIndex)));
        EXPECT_EQ(bloom.getPixel(pixel.x, pixel.y).r > 0.1, angleIndex % 2 == 0) << angleIndex;
    }
}

TEST_P(LensEffectTest, GhostsAndHaloAreMirroredThroughFrameCenter) {
    const Image scene = createSquareLightImage({1280, 720}, {0.25f, 0.5f});
    const Image ghost = renderFlare(scene, {"lens.ghosts.amount=1", "lens.ghosts.count=1"});
    EXPECT_LT(distance(ImageMoments(ghost).centroid, {640 + 0.6 * 320, 360}), 1);

    const StringList haloAssignments = {"lens.halo.amount=1", "lens.halo.radius=0.4"};
    const Image partialHalo = renderFlare(scene, haloAssignments);
    EXPECT_GT(partialHalo.getPixel(640 + 288, 360).g, 100 * partialHalo.getPixel(640 - 288, 360).g);
    EXPECT_NEAR(computeEnergy(partialHalo) / computeEnergy(scene), 1, 0.08);
    const Image fullHalo = renderFlare(createSquareLightImage({1280, 720}, {0.5f, 0.5f}), haloAssignments);
    EXPECT_NEAR(fullHalo.getPixel(640, 360 - 288).g / fullHalo.getPixel(640 + 288, 360).g, 1, 0.05);
    EXPECT_LT(fullHalo.getPixel(640 + 200, 360).g, 1e-3 * fullHalo.getPixel(640 + 288, 360).g);
}

TEST_P(LensEffectTest, RadianceBelowLensThresholdProducesNoFlare) {
    const Image scene = createSquareLightImage({320, 180}, {0.3f, 0.3f});
    const Preset preset =
        createPreset("reference", {"lens.streaks.amount=1", "lens.ghosts.amount=1", "lens.threshold=200"});
    EXPECT_EQ(createBloomFunction(preset)(scene), createBloomFunction(createPreset("reference"))(scene));
}

TEST_P(LensEffectTest, DirtImagePreservesAspectRatioAndCoversFrame) {
    const TemporaryDirectory workDirectory;
    Image dirt({100, 100});
    for (int y = 30; y < 50; ++y) std::fill_n(&dirt.getPixel(50, y), 20, glm::vec3(1, 0.5f, 0));
    saveImage(workDirectory / "dirt.exr", dirt);
    const Preset preset =
        createPreset("reference", {"lens.dirt.amount=3", "lens.dirt.image=" + (workDirectory / "dirt.exr").string()});
    const Image bloom = createBloomFunction(preset)(Image({400, 200}, glm::vec3(1)));
    for (const glm::ivec2 insidePixel : {glm::ivec2(205, 25), {275, 95}}) {
        EXPECT_LT(distance(bloom.getPixel(insidePixel.x, insidePixel.y), {4, 2.5f, 1}), 0.02);
    }
    for (const glm::ivec2 outsidePixel : {glm::ivec2(195, 60), {285, 60}, {240, 15}, {240, 105}}) {
        EXPECT_LT(distance(bloom.getPixel(outsidePixel.x, outsidePixel.y), glm::vec3(1)), 0.01);
    }
}

}  // namespace
}  // namespace bloomlab::test
