#include "presets/preset_file.h"
#include "presets/settings/settings.h"
#include "renderer/image/image_file.h"
#include "tests/support/gpu_test.h"

// A saved preset must render the same image in every later release. Never edit a preset in version_1. Regenerate a
// reference image only when fixing a rendering bug, and record that in the changelog.
namespace bloomlab::test {
namespace {

using ReleasedPresetTest = GpuTest;

TEST_F(ReleasedPresetTest, EveryMethodMatchesVersion1ReferenceImage) {
    const FilePath fixtureDirectory = FilePath(PROJECT_DIRECTORY) / "tests/data/presets_version_1";
    const gl::Texture scene(loadImage(fixtureDirectory / "scene.exr"));
    PostProcessor postProcessor;
    for (const std::string& method : getChoiceNames("bloom.method")) {
        const Preset preset = loadPreset(fixtureDirectory / (method + ".json"));
        EXPECT_EQ(getName(preset.bloom.method), method);
        EXPECT_LE(computeMaxCodeError(postProcessor.renderPass(scene, preset).readEncodedPixels(),
                                      encodeSrgb(loadImage(fixtureDirectory / (method + ".png")))),
                  2)
            << method;
    }
}

}  // namespace
}  // namespace bloomlab::test
