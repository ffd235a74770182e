#include <glm/glm.hpp>

#include "renderer/scene/scene_registry.h"
#include "renderer/scene/view_uniforms.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {
namespace {

class DestructionTest : public GpuTest {
protected:
    void loadScene(const std::string& name) {
        const SceneInfo& info = findScene(name);
        scene = info.createScene({});
        parameters = info.createInitialParameters();
        parameters.size = {640, 360};
    }

    DisplayImage renderAtTime(double seconds, const std::set<std::string>& hiddenLayers = {},
                              const std::string& presetName = "default") {
        SceneRenderParameters frameParameters = parameters;
        frameParameters.seconds = seconds;
        frameParameters.hiddenLayers = hiddenLayers;
        return postProcessor.renderPass(scene->renderFrame(frameParameters), createPreset(presetName))
            .readEncodedPixels();
    }

    static std::vector<bool> computeDifferenceMask(const DisplayImage& a, const DisplayImage& b) {
        std::vector<bool> mask(a.pixels.size());
        for (std::size_t i = 0; i < mask.size(); ++i) {
            mask[i] = any(greaterThan(abs(glm::ivec4(a.pixels[i]) - glm::ivec4(b.pixels[i])), glm::ivec4(4)));
        }
        return mask;
    }

    static double computeCoverage(const std::vector<bool>& mask) {
        return static_cast<double>(std::count(mask.begin(), mask.end(), true)) / static_cast<double>(mask.size());
    }

    /// Returns the number of pixels that change across the explosion at `seconds`, divided by the hole's area: the
    /// number that change when shards are hidden.
    double measureDiscontinuity(double seconds, const std::set<std::string>& animatedLayers = {}) {
        std::set<std::string> animatedLayersAndShards = animatedLayers;
        animatedLayersAndShards.insert("shards");
        const double beforeSeconds = seconds - 1 / 120.0;
        const double afterSeconds = seconds + 1 / 120.0;
        const double holeCoverage =
            computeCoverage(computeDifferenceMask(renderAtTime(beforeSeconds, animatedLayers, "none"),
                                                  renderAtTime(afterSeconds, animatedLayersAndShards, "none")));
        EXPECT_GT(holeCoverage, 0.004);
        return computeCoverage(computeDifferenceMask(renderAtTime(beforeSeconds, animatedLayers),
                                                     renderAtTime(afterSeconds, animatedLayers))) /
               holeCoverage;
    }

    std::unique_ptr<Scene> scene;
    SceneRenderParameters parameters;
    PostProcessor postProcessor;
};

TEST_F(DestructionTest, SceneIsStaticUntilFirstExplosionAtOneSecond) {
    loadScene("blast");
    const DisplayImage initialImage = renderAtTime(0);
    EXPECT_EQ(renderAtTime(0.9999), initialImage);
    EXPECT_GT(computeCoverage(computeDifferenceMask(renderAtTime(1, {"shards"}, "none"), renderAtTime(0, {}, "none"))),
              1 / 20.0);
    EXPECT_GT(computeCoverage(computeDifferenceMask(renderAtTime(1.5), renderAtTime(1.5, {"shards"}))), 0.03);
}

TEST_F(DestructionTest, FirstFrameOfExplosionHasNoDiscontinuity) {
    loadScene("blast");
    for (const int shardCount : {100, 6000, 300'000}) {
        parameters.options.shardCount = shardCount;
        EXPECT_LT(measureDiscontinuity(1), 0.02) << shardCount;
    }
    parameters.options = {.sampleCount = 4};
    parameters.size = {401, 533};
    parameters.camera = {50, 25, 40, {30, 10, 47}, 900};
    EXPECT_LT(measureDiscontinuity(1), 0.02);
}

TEST_F(DestructionTest, TriggeredExplosionInExistingHoleHasNoDiscontinuity) {
    loadScene("city");
    parameters.camera.distance = 70;
    parameters.seconds = 20;
    parameters.explosionTriggers = {scene->pickExplosionTrigger(parameters, {0.45f, 0.4f}).value()};
    for (const int sampleCount : {1, 4}) {
        parameters.options.sampleCount = sampleCount;
        EXPECT_LT(measureDiscontinuity(20, {"traffic"}), 0.02) << sampleCount;
    }
}

TEST_F(DestructionTest, OverlappingExplosionsUseSeparateSnapshotsWhenCameraMoves) {
    loadScene("blast");
    ASSERT_EQ(scene->getActiveExplosionIds(3.3), (std::vector{0, 1}));
    const Camera firstCamera = parameters.camera;
    parameters.camera.yawDegrees += 30;
    const Camera secondCamera = parameters.camera;
    parameters.explosionCameras = {{0, firstCamera}, {1, secondCamera}};
    const DisplayImage expected = renderAtTime(3.3);
    for (const int explosionIndex : {0, 1}) {
        parameters.explosionCameras[explosionIndex].pitchDegrees += 20;
        EXPECT_NE(renderAtTime(3.3), expected) << explosionIndex;
        parameters.explosionCameras = {{0, firstCamera}, {1, secondCamera}};
        EXPECT_EQ(renderAtTime(3.3), expected) << explosionIndex;
    }
}

TEST_F(DestructionTest, DetachedTurretFalls) {
    loadScene("blast");
    const auto isHitAtTime = [&](double seconds) {
        parameters.seconds = seconds;
        const glm::vec4 clipPosition = ViewUniforms(parameters).worldToClip * glm::vec4(47, 33, 47, 1);
        return scene
            ->pickExplosionTrigger(parameters,
                                   (glm::vec2(clipPosition.x, -clipPosition.y) / clipPosition.w + 1.0f) / 2.0f)
            .has_value();
    };
    EXPECT_TRUE(isHitAtTime(3.05));
    EXPECT_FALSE(isHitAtTime(10));
}

TEST_F(DestructionTest, ClickCutsHoleAtCursorAndSecondClickHitsFartherSurface) {
    loadScene("city");
    EXPECT_FALSE(scene->pickExplosionTrigger(parameters, {0.1f, 0.02f}));
    const glm::vec2 clickPosition = {0.48f, 0.75f};
    const ExplosionTrigger firstTrigger = scene->pickExplosionTrigger(parameters, clickPosition).value();
    const glm::vec4 clipPosition = ViewUniforms(parameters).worldToClip * glm::vec4(firstTrigger.position, 1);
    EXPECT_LT(distance((glm::vec2(clipPosition.x, -clipPosition.y) / clipPosition.w + 1.0f) / 2.0f, clickPosition),
              0.003);
    parameters.explosionTriggers = {firstTrigger};
    const ExplosionTrigger secondTrigger = scene->pickExplosionTrigger(parameters, clickPosition).value();
    EXPECT_GT(distance(secondTrigger.position, parameters.camera.getEyePosition()),
              distance(firstTrigger.position, parameters.camera.getEyePosition()) + 7);
}

TEST_F(DestructionTest, AllocatesMeshesOnlyForDamagedBuildingsNearCamera) {
    loadScene("city");
    renderAtTime(0);
    const std::size_t intactBytes = scene->getCachedByteCount();
    renderAtTime(60);
    EXPECT_GT(scene->getCachedByteCount(), intactBytes + 100'000);
    parameters.camera.target = {11'000, 100, -11'000};
    EXPECT_GT(computeCoverage(computeDifferenceMask(renderAtTime(60), renderAtTime(60, {"buildings"}))), 0.02);
    EXPECT_LT(scene->getCachedByteCount(), intactBytes);
    const CameraBounds bounds = findScene("city").bounds.value();
    EXPECT_NEAR((bounds.maxPosition.x - bounds.minPosition.x) * (bounds.maxPosition.z - bounds.minPosition.z) /
                    (1609.344 * 1609.344),
                200, 1);
}

}  // namespace
}  // namespace bloomlab::test
