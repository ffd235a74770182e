#include <algorithm>

#include "presets/preset_file.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {
namespace {

class InvalidPixelTest : public BackendTest {
protected:
    static constexpr Size size = {97, 1080};
    const std::vector<float> invalidValues = {NAN, -NAN, INFINITY, -INFINITY, -1000, -3e38f};
};
INSTANTIATE_FOR_BOTH_BACKENDS(InvalidPixelTest);

TEST_P(InvalidPixelTest, InvalidPixelsProduceNoBloom) {
    for (const float invalidValue : invalidValues) {
        for (const Size frameSize : {size, Size{64, 48}}) {
            Image scene(frameSize);
            scene.getPixel(30, 20) = scene.getPixel(0, 0) = scene.getPixel(frameSize.width - 1, frameSize.height - 1) =
                glm::vec3(invalidValue);
            EXPECT_EQ(renderPass(scene, createPreset("reference"), passes::glow), Image(frameSize)) << invalidValue;
        }
    }
}

TEST_P(InvalidPixelTest, InvalidPixelsDoNotAffectOtherPixels) {
    const Image validScene(size, {0.18f, 0.3f, 0.05f});
    const DisplayImage expected = renderFinalImage(validScene, createPreset("reference"));
    for (const float invalidValue : invalidValues) {
        Image scene = validScene;
        scene.getPixel(41, 500) = glm::vec3(invalidValue);
        scene.getPixel(70, 300).g = invalidValue;
        DisplayImage actual = renderFinalImage(scene, createPreset("reference"));
        EXPECT_EQ(actual.getPixel(41, 500).g > 128, invalidValue == INFINITY) << invalidValue;
        actual.getPixel(41, 500) = expected.getPixel(41, 500);
        actual.getPixel(70, 300) = expected.getPixel(70, 300);
        EXPECT_LE(computeMaxCodeError(actual, expected), 1) << invalidValue;
    }
}

TEST_P(InvalidPixelTest, NanPixelsDoNotRemoveBloomOfAdjacentPixel) {
    Image scene = createImpulseImage(size, {40, 500});
    const Preset preset = createPreset("reference", {"bloom.threshold=2", "bloom.firefly_suppression=0.01"});
    const Image expected = renderPass(scene, preset, passes::glow);
    scene.getPixel(41, 500) = scene.getPixel(40, 501) = scene.getPixel(39, 499) = glm::vec3(NAN);
    EXPECT_LT(computeRelativeDistance(renderPass(scene, preset, passes::glow), expected), 1e-3);
}

TEST_P(InvalidPixelTest, LargeFiniteValuesRenderWhiteWithBloom) {
    for (const float largeValue : {7e4f, 1e9f, 3e38f}) {
        Image scene(size);
        scene.getPixel(48, 500) = glm::vec3(largeValue);
        const DisplayImage actual = renderFinalImage(scene, createPreset("reference"));
        EXPECT_GE(actual.getPixel(48, 500).b, 253) << largeValue;
        EXPECT_GT(actual.getPixel(58, 500).b, 128) << largeValue;
    }
}

TEST_P(InvalidPixelTest, EveryPassExceptSceneIsFinite) {
    Image scene = createTestImage({61, 700});
    for (int y = 100; y < 400; ++y) std::ranges::fill(scene.getRow(y), glm::vec3(3e38f));
    for (int x = 0; const float invalidValue : invalidValues) scene.getPixel(x += 7, 99) = glm::vec3(invalidValue);
    for (const StringList& assignments :
         std::vector<StringList>{{},
                                 {"exposure=20", "bloom.intensity=100", "bloom.blend=add"},
                                 {"exposure=-20", "bloom.threshold=65504", "bloom.firefly_suppression=1"},
                                 {"bloom.precision=r11g11b10f", "tonemap.curve=exponential"},
                                 {"bloom.precision=rgba32f", "bloom.filter.shape=box"},
                                 {"bloom.levels=1", "bloom.level.1.weight=0", "bloom.clamp=0"}}) {
        const Preset preset = createPreset("reference", assignments);
        for (const PassInfo& pass : listViewablePasses(buildRenderGraph(preset), scene.size)) {
            EXPECT_EQ(isImageFinite(renderPass(scene, preset, pass.name)), pass.name != passes::scene)
                << pass.name << " with " << testing::PrintToString(assignments);
        }
    }
}

TEST_P(InvalidPixelTest, EveryMethodAndEffectSanitizesInput) {
    Image invalidScene({61, 90});
    for (int x = 0; const float invalidValue : invalidValues)
        invalidScene.getPixel(x += 7, 20) = glm::vec3(invalidValue);
    Image brightScene = invalidScene;
    for (int y = 40; y < 80; ++y) std::ranges::fill(brightScene.getRow(y), glm::vec3(1e35f));

    std::vector<Preset> presets = {
        createPreset("thirteen-tap", {"bloom.thirteen_tap.karis=true"}),
        createPreset("cascade", {"bloom.cascade.filtering=manual", "bloom.source=emissive"}),
        createPreset("shaped", {"bloom.filter.operation=max", "bloom.filter.anti_flicker=true"}),
        createPreset("stretch", {"bloom.precision=r11g11b10f", "bloom.stretch.full=1"}),
        createPreset("vintage",
                     concatenateLists({getLensEffectAssignments(), {"lens.anamorphic=2.5", "bloom.blend=screen"}}))};
    for (const std::string& name : getMethodPresetNames()) presets.push_back(createPreset(name));
    for (const Preset& preset : presets) {
        EXPECT_EQ(renderPass(invalidScene, preset, passes::glow), Image(invalidScene.size)) << formatPreset(preset);
        EXPECT_GT(renderPass(brightScene, preset, passes::glow).getPixel(30, 38).r, 1) << formatPreset(preset);
        for (const PassInfo& pass : listViewablePasses(buildRenderGraph(preset), brightScene.size)) {
            EXPECT_EQ(isImageFinite(renderPass(brightScene, preset, pass.name)), pass.name != passes::scene)
                << pass.name;
        }
    }
}

}  // namespace
}  // namespace bloomlab::test
