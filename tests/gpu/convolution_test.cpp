#include <glm/glm.hpp>

#include "renderer/image/image_file.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

using ConvolutionTest = BackendTest;
INSTANTIATE_FOR_BOTH_BACKENDS(ConvolutionTest);

/// Direct convolution: each pixel of `scene` adds a scaled copy of the normalized `kernel` to the result.
Image convolveOnCpu(const Image& scene, const Image& kernel) {
    Image result(scene.size);
    const glm::ivec2 size = {scene.size.width, scene.size.height};
    const glm::ivec2 kernelSize = {kernel.size.width, kernel.size.height};
    const auto kernelEnergy = static_cast<float>(computeEnergy(kernel));
    for (int i = 0; i < size.x * size.y; ++i) {
        if (scene.pixels[i] == glm::vec3(0)) continue;
        for (int k = 0; k < kernelSize.x * kernelSize.y; ++k) {
            const glm::ivec2 pixel =
                glm::ivec2(i % size.x + k % kernelSize.x, i / size.x + k / kernelSize.x) - kernelSize / 2;
            if (pixel == clamp(pixel, {0, 0}, size - 1))
                result.getPixel(pixel.x, pixel.y) += scene.pixels[i] * kernel.pixels[k] / kernelEnergy;
        }
    }
    return result;
}

TEST_P(ConvolutionTest, KernelFromFileMatchesCpuReference) {
    const TemporaryDirectory workDirectory;
    for (const auto& [size, kernelSize] :
         {std::pair<Size, Size>{{203, 101}, {31, 31}}, {{64, 128}, {40, 22}}, {{7, 12}, {33, 9}}}) {
        const Image scene = createTestImage(size);
        const Image kernel = createTestImage(kernelSize);
        const FilePath kernelPath = workDirectory / (formatSize(kernelSize) + ".exr");
        saveImage(kernelPath, kernel);
        Preset preset = createPreset("convolution");
        preset.bloom.convolution = {.imagePath = kernelPath, .relativeSize = 1.0f * kernelSize.width / size.height};
        EXPECT_LT(computeRelativeDistance(createBloomFunction(preset)(scene), convolveOnCpu(scene, kernel)), 0.005)
            << formatSize(size);
    }
}

TEST_P(ConvolutionTest, GeneratedKernelsMatchCpuReferenceAtFullHd) {
    Image scene(fullHd);
    for (int i = 0; i < 12; ++i) scene.getPixel(i * 1919 / 11, i * 491 % 1080) = {900, 50.0f * i, 200};
    for (const char* kernel : {"bloom.convolution.kernel=eye", "bloom.convolution.kernel=aperture"}) {
        for (const char* resolution : {"bloom.convolution.resolution=half", "bloom.convolution.resolution=full"}) {
            const Preset preset = createPreset("convolution", {kernel, resolution});
            const Image downsampled = renderPass(scene, preset, "down");
            const Image expected = convolveOnCpu(downsampled, renderPass(scene, preset, "kernel"));
            EXPECT_LT(computeRelativeDistance(renderPass(scene, preset, "inverse.x4"), expected), 0.005)
                << kernel << resolution;
        }
    }
}

TEST_P(ConvolutionTest, BloomDoesNotWrapAroundFrameEdges) {
    for (const Size size : {Size{640, 360}, {301, 777}}) {
        for (const glm::ivec2 corner : {glm::ivec2(0), {size.width - 1, size.height - 1}}) {
            const Image bloom = createBloomFunction(createPreset("convolution"))(createImpulseImage(size, corner));
            float maxOutsideRadius = 0;
            for (int i = 0; i < size.width * size.height; ++i) {
                const glm::vec2 offset = glm::ivec2(i % size.width, i / size.width) - corner;
                if (length(offset) > 0.52f * size.height)
                    maxOutsideRadius = std::max(maxOutsideRadius, bloom.pixels[i].g);
            }
            EXPECT_GT(bloom.getPixel(corner.x, corner.y).g, 1);
            EXPECT_LT(maxOutsideRadius, 1e-6 * bloom.getPixel(corner.x, corner.y).g);
        }
    }
}

TEST_P(ConvolutionTest, EnergyAndRelativeRadiusAreResolutionIndependent) {
    const BloomFunction renderBloom = createBloomFunction(createPreset("convolution"));
    const BloomRadii baselineRadii = measureRadii(renderBloom, {1080, 1080});
    for (const Size size : {Size{480, 480}, {721, 719}, {2160, 2160}}) {
        EXPECT_NEAR(computeEnergy(renderBloom(createDiscImage(size))) / computeEnergy(createDiscImage(size)), 1, 0.005)
            << formatSize(size);
        const BloomRadii radii = measureRadii(renderBloom, size);
        EXPECT_NEAR(radii.r50 / baselineRadii.r50, 1, 0.05) << formatSize(size);
        EXPECT_NEAR(radii.r90 / baselineRadii.r90, 1, 0.05) << formatSize(size);
    }
}

TEST_P(ConvolutionTest, ApertureProducesTwoOppositeSpikesPerBlade) {
    for (const auto& [bladeCount, spikeCount] : {std::pair{5, 10}, {6, 6}, {8, 8}}) {
        const Preset preset = createPreset("convolution", {"bloom.convolution.kernel=aperture",
                                                           "bloom.convolution.blades=" + std::to_string(bladeCount)});
        const Image bloom = createBloomFunction(preset)(createImpulseImage({400, 400}, {200, 200}));
        const auto sampleAtAngle = [&](double degrees) {
            const glm::ivec2 pixel =
                round(200.0 + 60.0 * glm::dvec2(std::cos(glm::radians(degrees)), -std::sin(glm::radians(degrees))));
            return bloom.getPixel(pixel.x, pixel.y).g;
        };
        for (int spike = 0; spike < spikeCount; ++spike) {
            EXPECT_GT(sampleAtAngle(15 + 360.0 * spike / spikeCount),
                      10 * sampleAtAngle(15 + 360.0 * (spike + 0.5) / spikeCount))
                << bladeCount;
        }
    }
}

}  // namespace
}  // namespace bloomlab::test
