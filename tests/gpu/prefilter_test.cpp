#include "app/benchmark/process.h"
#include "presets/library.h"
#include "renderer/image/image_file.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

using PrefilterTest = BackendTest;
INSTANTIATE_FOR_BOTH_BACKENDS(PrefilterTest);

TEST_P(PrefilterTest, ThresholdedEnergyIsInvariantUnderOnePixelShift) {
    const Image scene = loadImage(getTestDataPath("faults/threshold_shimmer.exr"));
    Image shiftedScene = scene;
    std::ranges::rotate(shiftedScene.pixels, shiftedScene.pixels.end() - scene.size.width - 1);
    const Preset preset = createPreset("default", {"bloom.threshold=1"});
    const double energy = computeEnergy(renderPass(scene, preset, passes::glow));
    EXPECT_NEAR(computeEnergy(renderPass(shiftedScene, preset, passes::glow)), energy, 0.01 * energy);
    // Four pixels of radiance 4 each exceed the threshold by 3. The widest level extends beyond the frame.
    EXPECT_NEAR(energy, 12, 0.2);
}

TEST_P(PrefilterTest, EnergyVariationOfBuiltInPresetsIsWithinOnePercent) {
    for (const BuiltInPreset& builtIn : getBuiltInPresets()) {
        const Preset& preset = builtIn.preset;
        if (preset.bloom.method != BloomMethod::Pyramid && preset.bloom.method != BloomMethod::Convolution) continue;
        // Lens dirt is fixed in screen space, so its contribution to the variation depends on `size`. The quality
        // report uses 1080p.
        const Size size = preset.lens.dirt.intensity > 0 ? fullHd : Size{320, 270};
        EXPECT_LE(measureEnergyVariation(createBloomFunction(preset), size, computeEnergyVariationLight(preset)), 0.01)
            << builtIn.name;
    }
}

TEST_P(PrefilterTest, ThresholdAndClampApplyPerPixelAtEveryStride) {
    for (const auto& [quality, height] : {std::pair("high", 1080), {"high", 2160}, {"fast", 1080}, {"fast", 1440}}) {
        for (const auto& [assignment, lightValue] :
             {std::pair("bloom.threshold=1", 4.0f), {"bloom.clamp=2", 4.0f}, {"bloom.clamp=65504", 1e5f}}) {
            const Preset preset =
                createPreset("default", {assignment, fmt::format("bloom.quality={}", quality), "bloom.levels=2"});
            EXPECT_LE(measureEnergyVariation(createBloomFunction(preset), {96, height}, lightValue), 0.01)
                << assignment << ", " << quality << " at " << height;
        }
    }
}

TEST_P(PrefilterTest, ConvolutionAndLensEffectsApplyThresholdPerPixel) {
    for (const StringList& assignments :
         {StringList{"bloom.method=convolution", "bloom.convolution.size=0.05", "bloom.threshold=1"},
          {"lens.anamorphic=2", "bloom.levels=2", "bloom.threshold=1"},
          {"bloom.threshold=100", "lens.threshold=1", "lens.streaks.amount=1", "lens.streaks.length=0.05"}}) {
        const BloomFunction renderBloom = createBloomFunction(createPreset("default", assignments));
        EXPECT_GT(computeEnergy(renderBloom(createDiscImage({160, 1080}, 0.002f, 4))), 1) << assignments.front();
        EXPECT_LE(measureEnergyVariation(renderBloom, {160, 1080}, 4), 0.01) << assignments.front();
    }
}

TEST_P(PrefilterTest, ThirteenTapAppliesThresholdAfterFiltering) {
    EXPECT_GT(measureEnergyVariation(createBloomFunction(createPreset("thirteen-tap", {"bloom.threshold=0.5"})),
                                     {256, 256}, 4),
              0.1);
}

TEST(ImpulseMetricsTest, BoundedCacheGivesSameResultInBoundedMemory) {
    constexpr Size size = {1024, 768};
    constexpr std::size_t responseBytes = 4 * 1024UZ * 768;
    const std::size_t initialBytes = getResidentBytes();
    std::size_t peakBytes = 0;
    // The response of `renderBloom` depends on the impulse position, so its flicker is nonzero.
    const BloomFunction renderBloom = [&](Image scene) {
        peakBytes = std::max(peakBytes, getResidentBytes());
        for (std::size_t index = 0; index < scene.pixels.size(); index += 3) scene.pixels[index] *= 2;
        return scene;
    };
    const ImpulseMetrics boundedMetrics = measureImpulses(renderBloom, size, 2 * responseBytes);
    EXPECT_LT(peakBytes, initialBytes + 24 * responseBytes);
    EXPECT_GT(boundedMetrics.flicker, 0.1);
    EXPECT_EQ(boundedMetrics.flicker, measureImpulses(renderBloom, size).flicker);
}

}  // namespace
}  // namespace bloomlab::test
