#include "tests/support/cpu_pyramid.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "renderer/effects/filters/initial_downsample.h"

namespace bloomlab::test {

namespace {

template <class PixelFunction>
Image generateImage(Size size, PixelFunction computePixel) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.getPixel(x, y) = computePixel(glm::ivec2(x, y));
    }
    return image;
}

/// Mip levels are aligned to the bottom row, whereas an Image stores the top row first.
Image createFlippedImage(const Image& image) {
    return generateImage(image.size,
                         [&](glm::ivec2 pixel) { return image.getPixel(pixel.x, image.size.height - 1 - pixel.y); });
}

Size computeDownsampledSize(Size size, int factor) {
    return {(size.width + factor - 1) / factor, (size.height + factor - 1) / factor};
}

float getMaxChannel(glm::vec3 color) { return std::max({color.r, color.g, color.b}); }

/// `color` and the result are values before exposure.
glm::vec3 applyCpuPrefilter(glm::vec3 color, const Preset& preset) {
    const float maxChannel = getMaxChannel(color) * std::exp2(preset.exposureStops);
    const float excess = maxChannel - preset.bloom.threshold;
    const float knee = preset.bloom.threshold * preset.bloom.knee;
    if (excess <= -knee) return glm::vec3(0);
    const float response = excess >= knee ? excess : (excess + knee) * (excess + knee) / (4 * knee);
    return color * std::min(response, preset.bloom.clamp) / maxChannel;
}

glm::vec3 sampleBilinear(const Image& image, glm::vec2 position) {
    const glm::vec2 corner = floor(position - 0.5f);
    const glm::vec2 t = position - 0.5f - corner;
    const auto fetchTexel = [&](int dx, int dy) {
        return image.getPixel(std::clamp(static_cast<int>(corner.x) + dx, 0, image.size.width - 1),
                              std::clamp(static_cast<int>(corner.y) + dy, 0, image.size.height - 1));
    };
    return mix(mix(fetchTexel(0, 0), fetchTexel(1, 0), t.x), mix(fetchTexel(0, 1), fetchTexel(1, 1), t.x), t.y);
}

std::array<glm::vec2, 4> computeQuarterRotations(glm::vec2 offset) {
    return {offset, {-offset.y, offset.x}, -offset, {offset.y, -offset.x}};
}

glm::vec3 sampleTapGroup(const Image& image, glm::vec2 center, glm::vec2 offset) {
    glm::vec3 sum(0);
    for (const glm::vec2 tap : computeQuarterRotations(offset)) sum += sampleBilinear(image, center + tap);
    return sum / 4.0f;
}

Image downsampleScene(const Image& scene, const Preset& preset, const DownsampleKernel& kernel) {
    const Image prefiltered = generateImage(
        scene.size, [&](glm::ivec2 pixel) { return applyCpuPrefilter(scene.getPixel(pixel.x, pixel.y), preset); });
    return generateImage(computeDownsampledSize(scene.size, kernel.stride), [&](glm::ivec2 pixel) {
        const auto stride = static_cast<float>(kernel.stride);
        const glm::vec2 center =
            min(glm::vec2(pixel) * stride, glm::vec2(scene.size.width, scene.size.height) - stride) + stride / 2;
        glm::vec4 sum(0);
        for (const auto& [x, y, weight] : kernel.tapGroups) {
            for (const glm::vec2 tap : computeQuarterRotations({x, y})) {
                const glm::vec3 tapColor = sampleBilinear(prefiltered, center + tap);
                sum +=
                    glm::vec4(tapColor, 1) * static_cast<float>(weight) /
                    (1 + preset.bloom.fireflySuppression * getMaxChannel(tapColor) * std::exp2(preset.exposureStops));
            }
        }
        return glm::vec3(sum) / sum.a;
    });
}

Image downsampleLevel(const Image& source, glm::vec2 extent) {
    const std::array<float, 4> binomial = {1, 3, 3, 1};
    return generateImage(computeDownsampledSize(source.size, 2), [&](glm::ivec2 texel) {
        glm::vec4 sum(0);
        for (int index = 0; index < 16; ++index) {
            const glm::ivec2 pixel = 2 * texel - 1 + glm::ivec2(index % 4, index / 4);
            const glm::vec2 coverage = min(extent - glm::vec2(pixel), 1.0f);
            if (pixel.x < 0 || pixel.y < 0 || coverage.x <= 0 || coverage.y <= 0) continue;
            const glm::vec2 outOfBoundsFraction = clamp(glm::vec2(2 * texel + 2) - extent, 0.0f, 1.0f);
            const float edgeCompensation = (index % 4 == 0 ? 1 + 2 * outOfBoundsFraction.x : 1) *
                                           (index / 4 == 0 ? 1 + 2 * outOfBoundsFraction.y : 1);
            sum += edgeCompensation * binomial.at(index % 4) * binomial.at(index / 4) * coverage.x * coverage.y *
                   glm::vec4(source.getPixel(pixel.x, pixel.y), 1);
        }
        return glm::vec3(sum) / sum.a;
    });
}

std::map<int, glm::vec3> computeCpuLevelWeights(float height, const BloomSettings& bloom) {
    const auto computeWeight = [&](int index) {
        return bloom.levelSettings.at(index).weight * std::pow(2.0f, bloom.spread * index);
    };
    float totalWeight = 0;
    for (int index = 0; index < bloom.levelCount; ++index) totalWeight += computeWeight(index);
    std::map<int, glm::vec3> weights;
    for (int index = 0; index < bloom.levelCount; ++index) {
        const Rgb& tint = bloom.levelSettings.at(index).tint;
        const glm::vec3 tintedWeight = glm::vec3(tint[0], tint[1], tint[2]) * computeWeight(index) / totalWeight;
        // Levels 1 and 2 are 3/8 of an octave narrower than their indices imply.
        const float octaves = index + 1 - (index < 2 ? 0.375f : 0) + std::log2(height / 1080.0f);
        float position = octaves;
        if (octaves < 3) position = 2 + (octaves - 1.625f) / 1.375f;
        if (octaves < 1.625f) position = std::max(octaves + 0.375f, 0.0f);
        const int finerLevel = static_cast<int>(position);
        const float fraction = position - finerLevel;
        const float coarserFraction = fraction - 0.1f * fraction * (1 - fraction);
        weights[finerLevel] += tintedWeight * (1 - coarserFraction);
        weights[finerLevel + 1] += tintedWeight * coarserFraction;
    }
    return weights;
}

}  // namespace

Image computeCpuBloom(const Image& scene, const Preset& preset) {
    DownsampleKernel kernel;
    for (const DownsampleKernel& candidate : getDownsampleKernels(preset.bloom.quality)) {
        if (scene.size.height >= candidate.minFrameHeight) kernel = candidate;
    }
    const auto stride = static_cast<float>(kernel.stride);
    std::map<int, glm::vec3> weights = computeCpuLevelWeights(scene.size.height * 2 / stride, preset.bloom);
    const int maxLevel = weights.rbegin()->first;
    std::vector<Image> levels = {createFlippedImage(scene)};
    levels.push_back(downsampleScene(levels[0], preset, kernel));
    for (int level = 1; level < maxLevel; ++level) {
        const glm::vec2 frameSize(scene.size.width, scene.size.height);
        levels.push_back(downsampleLevel(levels[level], frameSize / (stride * std::exp2(level - 1.0f))));
    }
    const auto upsampleLevel = [&](int level, const Image& coarserImage) {
        return generateImage(levels[level].size, [&](glm::ivec2 pixel) {
            const glm::vec2 center = glm::vec2(pixel) + 0.5f;
            return weights[level] * sampleTapGroup(levels[level], center, glm::vec2(level == 1 ? 9 / 16.0f : 0.5f)) +
                   sampleTapGroup(coarserImage, center / 2.0f, {0.75f, 0});
        });
    };
    Image sum({1, 1});
    const Image finestImage = upsampleLevel(1, sum);
    for (int level = maxLevel; level >= 2; --level) sum = upsampleLevel(level, sum);
    return createFlippedImage(generateImage(scene.size, [&](glm::ivec2 pixel) {
        const glm::vec2 center = (glm::vec2(pixel) + 0.5f) / stride;
        return sampleBilinear(sum, center / 2.0f) + sampleBilinear(finestImage, center) +
               weights[0] * applyCpuPrefilter(levels[0].getPixel(pixel.x, pixel.y), preset);
    }));
}

Image computeCpuHdr(const Image& scene, const Preset& preset) {
    const Image bloom = computeCpuBloom(scene, preset);
    const float intensity = preset.bloom.intensity;
    const float subtractedFraction = preset.bloom.blendMode == BlendMode::Mix ? std::min(intensity, 1.0f) : 0;
    return generateImage(scene.size, [&](glm::ivec2 pixel) {
        const glm::vec3 color = scene.getPixel(pixel.x, pixel.y);
        return color - subtractedFraction * applyCpuPrefilter(color, preset) +
               intensity * bloom.getPixel(pixel.x, pixel.y);
    });
}

}  // namespace bloomlab::test
