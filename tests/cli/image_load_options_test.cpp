#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "renderer/image/codecs.h"
#include "renderer/image/image_file.h"
#include "tests/support/command_test.h"
#include "tests/support/layered_exr.h"

// Tests the options for loading captured frames: orientation, transfer function, EXR layer and alpha.
namespace bloomlab::test {
namespace {

using testing::HasSubstr;

class ImageLoadOptionsTest : public CommandTest {
protected:
    Image renderScenePass(const std::string& arguments) {
        runAndGetOutput("render --pass scene -o scene.exr --input " + arguments);
        return loadImage(workDirectory / "scene.exr");
    }
    DisplayImage readEncodedPixels(const std::string& name) {
        std::ifstream file(workDirectory / name, std::ios::binary);
        return decodeDisplayImage(file);
    }
};

TEST_F(ImageLoadOptionsTest, FlipOptionReversesRowOrder) {
    const Image flipped = renderScenePass("in.exr --flip");
    for (const int y : {0, 277, 554}) EXPECT_EQ(flipped.getPixel(7, y), inputImage.getPixel(7, 554 - y));
}

TEST_F(ImageLoadOptionsTest, ValuesOptionOverridesTransferFunction) {
    saveImage(workDirectory / "half.exr", Image({2, 2}, glm::vec3(0.5f)));
    savePng(workDirectory / "fifth.png", DisplayImage({2, 2}, glm::u8vec4(51)));
    EXPECT_NEAR(renderScenePass("half.exr --values sRGB").getPixel(0, 0).r, 0.21404, 1e-5);
    EXPECT_EQ(renderScenePass("half.exr --values linear").getPixel(0, 0).r, 0.5f);
    EXPECT_NEAR(renderScenePass("fifth.png --values linear").getPixel(0, 0).r, 0.2, 1e-6);
    EXPECT_NEAR(renderScenePass("fifth.png").getPixel(0, 0).r, 0.033105, 1e-6);
}

TEST_F(ImageLoadOptionsTest, LayerOptionSelectsLayerFromAnyExrPart) {
    saveLayeredExr(workDirectory / "passes.exr");
    EXPECT_EQ(runAndParseJson("info passes.exr")["layers"],
              (StringList{"View.Combined", "View.AO", "Far.AO", "View.Depth", "View.Normal"}));
    EXPECT_EQ(renderScenePass("passes.exr").getPixel(1, 1), glm::vec3(1, 2, 3));
    EXPECT_EQ(renderScenePass("passes.exr --layer normal").getPixel(1, 1), glm::vec3(-1, 0, 1));
    EXPECT_EQ(renderScenePass("passes.exr --layer Depth").getPixel(1, 1), glm::vec3(9));
    EXPECT_EQ(renderScenePass("passes.exr --layer Far.AO").getPixel(1, 1), glm::vec3(4));
    EXPECT_THAT(runCommand("info passes.exr --layer ao").standardError, HasSubstr("both View.AO and Far.AO"));
    EXPECT_THAT(runCommand("info passes.exr --layer View.Dept").standardError, HasSubstr("View.Depth"));
    EXPECT_EQ(runCommand("render --layer AO -o x.png").exitStatus, 2);
}

TEST_F(ImageLoadOptionsTest, BloomOverTransparentPixelsHasNoDarkFringe) {
    Image radiance({64, 540});
    Image alpha(radiance.size);
    for (int x = 28; x < 36; ++x) {
        radiance.getPixel(x, 270) = {40, 0, 0};
        alpha.getPixel(x, 270) = glm::vec3(1);
    }
    alpha.getPixel(3, 3) = glm::vec3(0.6f);
    radiance.getPixel(3, 3) = {0, 0.3f, 0};
    saveImageWithAlpha(workDirectory / "lamp.exr", radiance, alpha, convertLinearToSrgb);
    const std::string command = "render --input lamp.exr --set tonemap.curve=none --set bloom.intensity=0.5 -o ";
    runAndGetOutput(command + "opaque.exr");
    runAndGetOutput(command + "alpha.exr --alpha");
    runAndGetOutput(command + "alpha.png --alpha");

    const Image opaque = loadImage(workDirectory / "opaque.exr");
    EXPECT_EQ(loadImage(workDirectory / "alpha.exr"), opaque);
    EXPECT_EQ(loadImage(workDirectory / "alpha.exr", {.alphaMode = ImageLoadOptions::AlphaMode::AlphaOnly}), alpha);
    EXPECT_LT(computeRelativeDistance(loadSanitizedImage(workDirectory / "alpha.png"), opaque), 0.01);
    const DisplayImage encodedPixels = readEncodedPixels("alpha.png");
    EXPECT_EQ(encodedPixels.getPixel(30, 270).a, 255);
    EXPECT_EQ(encodedPixels.getPixel(3, 3).a, 153);
    EXPECT_EQ(encodedPixels.getPixel(60, 530).a, 0);
    for (int y = 272; y < 278; ++y) {
        EXPECT_THAT(encodedPixels.getPixel(31, y).a, testing::AllOf(testing::Gt(0), testing::Lt(255)));
        EXPECT_GT(encodedPixels.getPixel(31, y).r, 230);
    }
}

TEST_F(ImageLoadOptionsTest, StraightAlphaPngRoundTripsUnchanged) {
    const DisplayImage encodedPixels({4, 4}, {200, 100, 30, 128});
    workDirectory.writeFile("sprite.png", encodePng(encodedPixels, true));
    runAndGetOutput("render --input sprite.png --alpha --preset none --set tonemap.curve=none -o output.png");
    EXPECT_EQ(readEncodedPixels("output.png"), encodedPixels);
}

}  // namespace
}  // namespace bloomlab::test
