#include <glm/glm.hpp>
#include <png.h>

#include "renderer/image/image_file.h"
#include "renderer/scene/scene_registry.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

using SelectiveBloomTest = BackendTest;
INSTANTIATE_FOR_BOTH_BACKENDS(SelectiveBloomTest);

TEST_P(SelectiveBloomTest, MaskSelectsBloomSourceWithoutDimmingOtherPixels) {
    const TemporaryDirectory workDirectory;
    // Image editors save a mask in this form: RGB is white everywhere, and alpha is 0 except in the top-left quadrant.
    DisplayImage mask({8, 8}, {255, 255, 255, 0});
    for (int i = 0; i < 16; ++i) mask.getPixel(i % 4, i / 4).a = 255;
    png_image png = {.version = PNG_IMAGE_VERSION, .width = 8, .height = 8, .format = PNG_FORMAT_RGBA};
    ASSERT_NE(png_image_write_to_file(&png, (workDirectory / "mask.png").c_str(), 0, mask.pixels.data(), 0, nullptr),
              0);

    const Image selected = createImpulseImage({300, 600}, {60, 100});
    Image scene = selected;
    scene.getPixel(250, 100) = scene.getPixel(60, 500) = glm::vec3(700);
    for (const std::string& name : getMethodPresetNames()) {
        const StringList assignments = {"lens.streaks.amount=1", "bloom.blend=mix"};
        const Preset maskedPreset = createPreset(
            name, concatenateLists({assignments, {"bloom.mask=" + (workDirectory / "mask.png").string()}}));
        EXPECT_LT(computeRelativeDistance(createBloomFunction(maskedPreset)(scene),
                                          createBloomFunction(createPreset(name, assignments))(selected)),
                  1e-3)
            << name;
        EXPECT_NEAR(renderPass(scene, maskedPreset, passes::hdr).getPixel(60, 500).r, 700, 0.1) << name;
    }
}

TEST_P(SelectiveBloomTest, ReloadsModifiedMaskFile) {
    const TemporaryDirectory workDirectory;
    const FilePath maskPath = workDirectory / "mask.exr";
    for (const float value : {1.0f, 0.25f}) {
        saveImage(maskPath, Image({1, 1}, glm::vec3(value)));
        last_write_time(maskPath, last_write_time(maskPath) - std::chrono::seconds(static_cast<int>(100 * value)));
        const Preset preset =
            createPreset("default", {"bloom.mask=" + maskPath.string(), "exposure=" + std::to_string(value)});
        EXPECT_EQ(renderPass(Image({1, 1}, glm::vec3(1)), preset, "chosen").getPixel(0, 0).r, value);
    }
}

TEST_P(SelectiveBloomTest, EmissiveSourceExcludesReflectedLight) {
    const Preset emissivePreset = createPreset("default", {"bloom.source=emissive"});
    const std::unique_ptr<Scene> chart = findScene("chart").createScene({});
    const gl::SceneFrame frame = chart->renderFrame({.size = {640, 360}});
    const Image scene = frame.radiance->readPixels();
    const Image selected = postProcessor->renderPass(frame, emissivePreset, "chosen").readPixels();
    EXPECT_EQ(selected.getPixel(118 * 4, 67 * 4), scene.getPixel(118 * 4, 67 * 4));
    EXPECT_GT(selected.getPixel(118 * 4, 67 * 4).r, 4);
    EXPECT_EQ(scene.getPixel(101 * 4, 67 * 4), glm::vec3(3));
    EXPECT_EQ(selected.getPixel(101 * 4, 67 * 4), glm::vec3(0));

    const std::unique_ptr<Scene> yard = findScene("yard").createScene({});
    const auto renderYardPass = [&](const std::set<std::string>& hiddenLayers, const std::string& passName) {
        return postProcessor
            ->renderPass(yard->renderFrame({.size = {320, 180}, .hiddenLayers = hiddenLayers}), emissivePreset,
                         passName)
            .readPixels();
    };
    const std::set<std::string> nonGroundLayers = {"sky", "buildings", "boxes", "lamps", "sparks"};
    EXPECT_GT(computeEnergy(renderYardPass(nonGroundLayers, passes::scene)), 10);
    EXPECT_EQ(computeEnergy(renderYardPass(nonGroundLayers, "chosen")), 0);
    const std::set<std::string> nonEmissiveLayers = {"sky", "buildings", "boxes", "ground"};
    EXPECT_LT(computeRelativeDistance(renderYardPass(nonEmissiveLayers, "chosen"),
                                      renderYardPass(nonEmissiveLayers, passes::scene)),
              0.001);

    const Image image = createTestImage({50, 50});
    EXPECT_EQ(renderFinalImage(image, emissivePreset), renderFinalImage(image, Preset{}));
}

TEST_P(SelectiveBloomTest, OverlayIsNotPostProcessed) {
    const std::unique_ptr<Scene> chart = findScene("chart").createScene({});
    const Preset highContrastPreset = createPreset("haze", {"exposure=-2", "grade.contrast=2"});
    const Size size = {960, 540};
    const DisplayImage withoutOverlay =
        postProcessor->renderPass(chart->renderFrame({.size = size, .hiddenLayers = {"text"}}), highContrastPreset)
            .readEncodedPixels();
    const gl::SceneFrame frame = chart->renderFrame({.size = size});
    const DisplayImage overlay = frame.overlay->readEncodedPixels();
    const DisplayImage withOverlay = postProcessor->renderPass(frame, highContrastPreset).readEncodedPixels();
    int opaquePixelCount = 0;
    for (std::size_t i = 0; i < overlay.pixels.size(); ++i) {
        if (overlay.pixels[i].a > 0 && overlay.pixels[i].a < 255) continue;
        opaquePixelCount += overlay.pixels[i].a / 255;
        ASSERT_EQ(withOverlay.pixels[i], overlay.pixels[i].a == 0 ? withoutOverlay.pixels[i] : glm::u8vec4(255));
    }
    EXPECT_GT(opaquePixelCount, 500);
}

}  // namespace
}  // namespace bloomlab::test
