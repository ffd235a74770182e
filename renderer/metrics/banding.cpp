#include "renderer/metrics/banding.h"

#include <algorithm>

#include "presets/runtime_parameters.h"
#include "renderer/effects/composite.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab {

double measureBanding(PostProcessor& postProcessor, const Preset& preset, Size size) {
    constexpr int blockSize = 16;
    // The disc exceeds the threshold by 1, which spans the range of a format that clips at white.
    const gl::Texture scene(
        createDiscImage(size, 0.1f, (getRuntimeParameters(preset).threshold + 1) / computeThresholdGain(preset)));
    const DisplayImage actualImage = postProcessor.renderPass(scene, preset).readEncodedPixels();
    Preset referencePreset = preset;
    referencePreset.bloom.precision = PixelFormat::Rgba32f;
    const Image referenceImage = postProcessor.renderPass(scene, referencePreset, passes::tonemapped).readPixels();

    PixelBuffer<double> blockErrors({size.width / blockSize, size.height / blockSize});
    forEachPixel({blockErrors.size.width * blockSize, blockErrors.size.height * blockSize}, [&](int x, int y) {
        const float expectedValue = encodeForDisplay(referenceImage.getPixel(x, y).g, preset);
        blockErrors.getPixel(x / blockSize, y / blockSize) +=
            (actualImage.getPixel(x, y).g - 255.0 * expectedValue) / (blockSize * blockSize);
    });
    const auto [minError, maxError] = std::ranges::minmax(blockErrors.pixels);
    return std::max(-minError, maxError);
}

}  // namespace bloomlab
