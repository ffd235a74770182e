#include <algorithm>
#include <random>

#include "presets/common/overloaded.h"
#include "presets/engines/engine_registry.h"
#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

// Property tests that apply to every valid preset, run on seeded random presets.
namespace bloomlab::test {
namespace {

class RandomPresetGenerator {
public:
    explicit RandomPresetGenerator(unsigned seed) : random_(seed) {}

    int generateIndex(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

    /// Randomizes about a third of the settings, with a bias toward the bounds of `range`.
    Preset generatePreset(Range FloatType::* range) {
        Preset preset;
        for (const Setting& setting : getSettings()) {
            if (setting.key != "bloom.method" && generateIndex(3) != 0) continue;
            const SettingValue value = std::visit(
                Overloaded{[&](const FloatType& number) -> SettingValue { return generateFloat(number.*range); },
                           [&](const IntegerType& integer) -> SettingValue {
                               return integer.min +
                                      integer.step * generateIndex((integer.max - integer.min) / integer.step + 1);
                           },
                           [&](const EnumType& choice) -> SettingValue {
                               return generateIndex(static_cast<int>(choice.choices.size()));
                           },
                           [&](BooleanType /*kind*/) -> SettingValue { return generateIndex(2) == 1; },
                           [&](ColorType /*kind*/) -> SettingValue {
                               return Rgb{generateFloat({0, 1}), generateFloat({0, 1}), generateFloat({0, 1})};
                           },
                           [&](FileType /*kind*/) { return setting.accessor.getValue(preset); }},
                setting.type);
            setting.accessor.setValue(preset, value);
        }
        return preset;
    }

    Size generateSize() {
        return {1 + generateIndex(generateIndex(4) == 0 ? 4 : 90), 1 + generateIndex(generateIndex(4) == 0 ? 4 : 700)};
    }

private:
    float generateFloat(Range range) {
        return std::lerp(range.min, range.max, std::clamp((generateIndex(1200) - 100) / 1000.0f, 0.0f, 1.0f));
    }

    std::mt19937 random_;
};

constexpr unsigned presetSeedCount = 40;

TEST(RandomPresetTest, IsUnchangedAfterSaveAndLoad) {
    const TemporaryDirectory workDirectory;
    for (unsigned seed = 0; seed < 10 * presetSeedCount; ++seed) {
        const Preset preset = RandomPresetGenerator(seed).generatePreset(&FloatType::validRange);
        savePreset(workDirectory / "preset.json", preset);
        ASSERT_EQ(loadPreset(workDirectory / "preset.json"), preset) << seed;
    }
}

using RandomPresetRenderTest = GpuTest;

TEST_F(RandomPresetRenderTest, OutputIsFiniteAtRandomSizes) {
    PostProcessor postProcessor;
    for (unsigned seed = 0; seed < presetSeedCount; ++seed) {
        RandomPresetGenerator generator(seed);
        const Preset preset = generator.generatePreset(&FloatType::validRange);
        const gl::Texture scene(createTestImage(generator.generateSize()));
        EXPECT_TRUE(isImageFinite(postProcessor.renderPass(scene, preset, passes::tonemapped).readPixels()))
            << seed << " " << getName(preset.bloom.method);
    }
}

TEST_F(RandomPresetRenderTest, FragmentAndComputeBackendsMatch) {
    if (!gl::hasComputeShaders()) GTEST_SKIP() << "The OpenGL driver does not support compute shaders.";
    PostProcessor fragmentProcessor(Backend::Fragment);
    PostProcessor computeProcessor(Backend::Compute);
    for (unsigned seed = 0; seed < presetSeedCount; ++seed) {
        RandomPresetGenerator generator(1000 + seed);
        const Preset preset = generator.generatePreset(&FloatType::sliderRange);
        const gl::Texture scene(createTestImage(generator.generateSize()));
        EXPECT_LE(computeMaxCodeError(fragmentProcessor.renderPass(scene, preset).readEncodedPixels(),
                                      computeProcessor.renderPass(scene, preset).readEncodedPixels()),
                  2)
            << seed << " " << getName(preset.bloom.method) << " " << getName(preset.bloom.precision);
    }
}

}  // namespace
}  // namespace bloomlab::test
