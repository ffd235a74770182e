#include <glm/glm.hpp>

#include "renderer/metrics/statistics.h"
#include "renderer/scene/arena/simulation.h"
#include "renderer/scene/scene_registry.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {
namespace {

class BuiltInSceneTest : public GpuTest, public testing::WithParamInterface<std::string> {
protected:
    /// Renders with the scene's default camera, and adds the overlay's alpha to the radiance.
    Image renderFrame(SceneRenderParameters parameters) {
        parameters.camera = info.camera;
        if (parameters.size == fullHd) parameters.size = {320, 180};
        const gl::SceneFrame frame = scene->renderFrame(parameters);
        Image image = frame.radiance->readPixels();
        if (!frame.overlay) return image;
        for (std::size_t i = 0; const glm::u8vec4 overlayPixel : frame.overlay->readEncodedPixels().pixels)
            image.pixels[i++] += overlayPixel.a / 255.0f;
        return image;
    }

    const SceneInfo& info = findScene(GetParam());
    std::unique_ptr<Scene> scene = info.createScene({});
    double peakActivitySeconds = GetParam() == "city" ? 2.9 : 1.85;
};
INSTANTIATE_TEST_SUITE_P(, BuiltInSceneTest, testing::Values("yard", "blast", "city", "arena", "motion", "chart"),
                         [](const auto& test) { return test.param; });

TEST_P(BuiltInSceneTest, RendersValidHdrRadianceAtAnySize) {
    for (const double seconds : {0.0, 1.0, peakActivitySeconds, 7.3, maxSceneSeconds}) {
        const Image image = renderFrame({.seconds = seconds});
        EXPECT_TRUE(isImageFinite(image)) << seconds;
        EXPECT_GE(computeImageStatistics(image).min, 0) << seconds;
        EXPECT_GT(computeImageStatistics(image).max, 4) << seconds;
    }
    for (const Size size : {Size{1, 1}, {3, 5}, {4096, 2}, {90, 300}})
        EXPECT_TRUE(isImageFinite(renderFrame({.size = size, .seconds = peakActivitySeconds})));
}

TEST_P(BuiltInSceneTest, FrameDependsOnlyOnSeedAndTime) {
    const Image expected = renderFrame({.seconds = 4.4});
    for (const double seconds : {14.1, 2.2, 0.3}) renderFrame({.seconds = seconds, .seed = 5});
    renderFrame({.seconds = 30});
    EXPECT_EQ(renderFrame({.seconds = 4.4}), expected);
    if (info.loopSeconds == 0) return;
    EXPECT_NE(renderFrame({.seconds = 4.4, .seed = 2}), expected);
    EXPECT_NE(renderFrame({.seconds = 4.5}), expected);
}

TEST_P(BuiltInSceneTest, HidingAnyLayerChangesOutput) {
    const Image allLayersImage = renderFrame({.seconds = peakActivitySeconds});
    for (const std::string& layer : info.layers)
        EXPECT_NE(renderFrame({.seconds = peakActivitySeconds, .hiddenLayers = {layer}}), allLayersImage) << layer;
    const Image noLayersImage =
        renderFrame({.seconds = peakActivitySeconds, .hiddenLayers = {info.layers.begin(), info.layers.end()}});
    EXPECT_EQ(noLayersImage, Image(allLayersImage.size));
}

TEST_P(BuiltInSceneTest, SupportedOptionsChangeOutput) {
    const Image defaultImage = renderFrame({.seconds = peakActivitySeconds});
    const auto isOutputChangedBy = [&](const SceneOptions& options) {
        return renderFrame({.seconds = peakActivitySeconds, .options = options}) != defaultImage;
    };
    if (info.hasMeshes) {
        EXPECT_TRUE(isOutputChangedBy({.sampleCount = 1}));
    }
    EXPECT_EQ(isOutputChangedBy({.shardCount = 100'000}), info.hasExplosions);
    EXPECT_EQ(isOutputChangedBy({.sampling = {.filter = gl::TextureFilter::Nearest}}), info.hasTextures);
    EXPECT_EQ(isOutputChangedBy({.sampling = {.filter = gl::TextureFilter::Bilinear}}), info.hasTextures);
    EXPECT_EQ(isOutputChangedBy({.sampling = {.lodBias = 1}}), info.hasTextures);
    EXPECT_EQ(isOutputChangedBy({.sampling = {.anisotropy = 8}}), info.hasTextures && gl::getMaxAnisotropy() > 1);

    const SceneRenderParameters eightBitParameters = {.size = {160, 90},
                                                      .seconds = peakActivitySeconds,
                                                      .camera = info.camera,
                                                      .options = {.bufferFormat = PixelFormat::Rgba8}};
    for (const glm::vec3 pixel : scene->renderFrame(eightBitParameters).radiance->readPixels().pixels) {
        ASSERT_LE(pixel.r, 1);
        ASSERT_NEAR(pixel.r * 255, std::round(pixel.r * 255), 1e-3);
    }
}

using MotionSceneTest = GpuTest;

TEST_F(MotionSceneTest, MovingLightsHaveConstantEnergy) {
    const SceneInfo& info = findScene("motion");
    const std::unique_ptr<Scene> scene = info.createScene({});
    SceneRenderParameters parameters = {.size = {640, 360}, .hiddenLayers = {info.layers.begin(), info.layers.end()}};
    parameters.hiddenLayers.erase("dots");
    Image previousImage = scene->renderFrame(parameters).radiance->readPixels();
    for (int frameIndex = 1; frameIndex < 20; ++frameIndex) {
        parameters.seconds = frameIndex / 60.0;
        const Image currentImage = scene->renderFrame(parameters).radiance->readPixels();
        EXPECT_NEAR(computeEnergy(currentImage) / computeEnergy(previousImage), 1, 0.005);
        const double displacement = distance(ImageMoments(currentImage).centroid, ImageMoments(previousImage).centroid);
        EXPECT_GT(displacement, 0);
        EXPECT_LT(displacement, 0.25);
        previousImage = currentImage;
    }
}

TEST(ArenaSimulationTest, InputMovesShipAndReplaysDeterministically) {
    const std::map<double, StickState> leftInput = {{3, {.move = {-1, 0}}}, {9, {}}};
    arena::ArenaSimulation simulation;
    const glm::vec2 autopilotPosition = simulation.computeState({.seconds = 8}).ship.position;
    EXPECT_FALSE(simulation.computeState({.seconds = 2, .stickInputs = leftInput}).isUserControlled);
    EXPECT_FALSE(simulation.computeState({.seconds = 20, .stickInputs = leftInput}).isUserControlled);
    const arena::SimulationState steeredState = simulation.computeState({.seconds = 8, .stickInputs = leftInput});
    EXPECT_TRUE(steeredState.isUserControlled);
    EXPECT_EQ(steeredState.ship.position.x, arena::arenaMin.x + 2);
    EXPECT_EQ(arena::ArenaSimulation().computeState({.seconds = 8, .stickInputs = leftInput}).ship.position,
              steeredState.ship.position);
    EXPECT_EQ(simulation.computeState({.seconds = 8}).ship.position, autopilotPosition);
}

}  // namespace
}  // namespace bloomlab::test
