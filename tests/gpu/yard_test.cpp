#include "renderer/metrics/statistics.h"
#include "renderer/scene/scene_registry.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {
namespace {

constexpr double yardExplosionSeconds = 1.5;

class YardSceneTest : public GpuTest {
protected:
    Image renderFrame(SceneRenderParameters parameters) {
        parameters.size = {480, 270};
        return scene->renderFrame(parameters).radiance->readPixels();
    }
    double measureMeanCodeError(const SceneRenderParameters& a, const SceneRenderParameters& b) {
        return computeImageDifference(renderFrame(a), renderFrame(b)).meanCodeValues;
    }

    const SceneInfo& info = findScene("yard");
    std::unique_ptr<Scene> scene = info.createScene({});
};

TEST_F(YardSceneTest, RendersValidHdrRadianceFromAnyCameraAngle) {
    for (const Camera camera : {Camera{}, {140, 80, 15}, {-100, -4, 3.5f}}) {
        for (const double seconds : {0.0, 1.8, 5.4, maxSceneSeconds}) {
            const Image image = renderFrame({.seconds = seconds, .camera = camera});
            EXPECT_TRUE(isImageFinite(image));
            EXPECT_GE(computeImageStatistics(image).min, 0);
            EXPECT_GT(computeImageStatistics(image).max, 4);
        }
    }
}

TEST_F(YardSceneTest, FirstFrameOfExplosionMatchesPreviousFrame) {
    for (const Camera camera : {Camera{}, {-50, 35, 6}}) {
        const SceneRenderParameters before = {
            .seconds = yardExplosionSeconds - 1 / 120.0, .camera = camera, .hiddenLayers = {"sparks"}};
        SceneRenderParameters after = before;
        after.seconds += 1 / 60.0;
        ASSERT_TRUE(scene->getActiveExplosionIds(before.seconds).empty());
        ASSERT_EQ(scene->getActiveExplosionIds(after.seconds), std::vector{0});
        const double discontinuity = measureMeanCodeError(before, after);
        after.hiddenLayers.insert("shards");
        EXPECT_LT(discontinuity, 0.25);
        EXPECT_GT(measureMeanCodeError(before, after), 10 * discontinuity);
    }
}

TEST_F(YardSceneTest, ShardsUseSnapshotFromRecordedCamera) {
    const SceneRenderParameters defaultParameters = {.seconds = 1.7};
    SceneRenderParameters recordedParameters = defaultParameters;
    recordedParameters.explosionCameras[0] = defaultParameters.camera;
    EXPECT_EQ(renderFrame(recordedParameters), renderFrame(defaultParameters));
    recordedParameters.explosionCameras[0].yawDegrees += 40;
    EXPECT_GT(measureMeanCodeError(recordedParameters, defaultParameters), 0.2);
}

}  // namespace
}  // namespace bloomlab::test
