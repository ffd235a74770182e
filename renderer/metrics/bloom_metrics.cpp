#include "renderer/metrics/bloom_metrics.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>

#include "presets/common/error.h"
#include "presets/runtime_parameters.h"
#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

namespace {

constexpr float impulseValue = 1000;

constexpr int impulseRegionSize = 64;
constexpr int radialBinsPerPixel = 4;

using GrayscaleImage = PixelBuffer<float>;

GrayscaleImage convertToGrayscale(const Image& image) {
    GrayscaleImage grayscale(image.size);
    std::ranges::transform(image.pixels, grayscale.pixels.begin(),
                           [](glm::vec3 color) { return (color.r + color.g + color.b) / 3; });
    return grayscale;
}

double sumPixels(const GrayscaleImage& grayscale) {
    return std::accumulate(grayscale.pixels.begin(), grayscale.pixels.end(), 0.0);
}

/// Returns 0 if `denominator` is not positive, as for a preset without bloom.
double divideOrZero(double numerator, double denominator) { return denominator > 0 ? numerator / denominator : 0; }

glm::ivec2 getImageCenter(Size size) { return {size.width / 2, size.height / 2}; }

/// No two offsets have the same row or column, and each axis samples every phase of the finer mip levels equally often.
glm::ivec2 computeImpulseOffset(int positionIndex) {
    const auto computeAxisOffset = [](int index) { return 2 * index + (index >= impulsePositionCount / 2 ? 1 : 0); };
    return glm::ivec2(computeAxisOffset(positionIndex),
                      computeAxisOffset((13 * positionIndex + 7) % impulsePositionCount)) -
           impulseRegionSize / 2;
}

/// Translates `image` by `offset`, and fills the vacated pixels with black.
template <class Pixel>
PixelBuffer<Pixel> shiftImage(PixelBuffer<Pixel> image, glm::ivec2 offset) {
    const auto shiftSpan = [](std::span<Pixel> pixelSpan, std::ptrdiff_t shiftCount) {
        if (shiftCount > 0)
            std::fill(pixelSpan.begin(), std::shift_right(pixelSpan.begin(), pixelSpan.end(), shiftCount), Pixel(0));
        if (shiftCount < 0)
            std::fill(std::shift_left(pixelSpan.begin(), pixelSpan.end(), -shiftCount), pixelSpan.end(), Pixel(0));
    };
    shiftSpan(image.pixels, std::ptrdiff_t{offset.y} * image.size.width);
    for (int y = 0; y < image.size.height; ++y) shiftSpan(image.getRow(y), offset.x);
    return image;
}

double computeCentroidDrift(const GrayscaleImage& bloomImage, glm::ivec2 impulsePosition) {
    glm::dvec2 moment(0);
    forEachPixel(bloomImage.size, [&](int x, int y) {
        moment += glm::dvec2(x - impulsePosition.x, y - impulsePosition.y) * double{bloomImage.getPixel(x, y)};
    });
    return divideOrZero(length(moment), sumPixels(bloomImage));
}

/// The energy and the pixel count of each radial bin around the image center.
struct RadialProfile {
    std::vector<double> binEnergies;
    std::vector<int> binPixelCounts;

    static std::size_t computeBinIndex(Size size, int x, int y) {
        return static_cast<std::size_t>(radialBinsPerPixel *
                                        length(glm::dvec2(glm::ivec2(x, y) - getImageCenter(size))));
    }

    explicit RadialProfile(const GrayscaleImage& grayscale)
        : binEnergies(computeBinIndex(grayscale.size, 0, 0) + 1), binPixelCounts(binEnergies.size()) {
        forEachPixel(grayscale.size, [&](int x, int y) {
            const std::size_t binIndex = computeBinIndex(grayscale.size, x, y);
            binEnergies[binIndex] += grayscale.getPixel(x, y);
            ++binPixelCounts[binIndex];
        });
    }

    double computeEnclosingRadius(double energyFraction) const {
        double remainingEnergy = energyFraction * std::accumulate(binEnergies.begin(), binEnergies.end(), 0.0);
        for (std::size_t binIndex = 0; binIndex < binEnergies.size(); ++binIndex) {
            if (binEnergies[binIndex] >= remainingEnergy)
                return (static_cast<double>(binIndex) + divideOrZero(remainingEnergy, binEnergies[binIndex])) /
                       radialBinsPerPixel;
            remainingEnergy -= binEnergies[binIndex];
        }
        return 0;
    }
};

double computeSquareness(const GrayscaleImage& bloomImage) {
    const RadialProfile profile(bloomImage);
    double absoluteErrorSum = 0;
    forEachPixel(bloomImage.size, [&](int x, int y) {
        const std::size_t binIndex = RadialProfile::computeBinIndex(bloomImage.size, x, y);
        absoluteErrorSum +=
            std::abs(bloomImage.getPixel(x, y) - profile.binEnergies[binIndex] / profile.binPixelCounts[binIndex]);
    });
    return divideOrZero(absoluteErrorSum, sumPixels(bloomImage));
}

int countCachedResponses(Size size, std::size_t cacheBytes) {
    const std::size_t responseBytes = std::max(size.getPixelCount(), 1UZ) * sizeof(float);
    return static_cast<int>(std::min<std::size_t>(impulsePositionCount, cacheBytes / responseBytes));
}

}  // namespace

BloomFunction createBloomFunction(PostProcessor& postProcessor, const Preset& preset) {
    return [&postProcessor, preset](const Image& scene) {
        return postProcessor.renderPass(gl::Texture(scene), preset, passes::glow).readPixels();
    };
}

Image createImpulseImage(Size size, glm::ivec2 position) {
    Image image(size);
    image.getPixel(position.x, position.y) = glm::vec3(impulseValue);
    return image;
}

Image createDiscImage(Size size, float radiusFraction, float radiance) {
    const float radius = radiusFraction * static_cast<float>(size.height);
    Image image(size);
    forEachPixel(size, [&](int x, int y) {
        // The edge is antialiased, so that the disc's area varies continuously with `size`.
        const float distance = length(glm::vec2(glm::ivec2(x, y) - getImageCenter(size)));
        image.getPixel(x, y) = glm::vec3(radiance * std::clamp(radius + 0.5f - distance, 0.0f, 1.0f));
    });
    return image;
}

bool canMeasureImpulses(Size size) { return std::min(size.width, size.height) >= impulseRegionSize; }

ImpulseMetrics measureImpulses(const BloomFunction& renderBloom, Size size, std::size_t cacheBytes) {
    if (!canMeasureImpulses(size)) {
        throw Error("size {0} is too small for the impulse metrics; the minimum is {1}x{1}", formatSize(size),
                    impulseRegionSize);
    }
    ImpulseMetrics metrics = {.energy = 1};
    // `scene` is reused, because allocating one per position would take as long as rendering the bloom.
    Image scene(size);
    const auto renderCenteredResponse = [&](int index) {
        const glm::ivec2 position = getImageCenter(size) + computeImpulseOffset(index);
        scene.getPixel(position.x, position.y) = glm::vec3(impulseValue);
        GrayscaleImage response = convertToGrayscale(renderBloom(scene));
        scene.getPixel(position.x, position.y) = glm::vec3(0);
        const double energy = sumPixels(response) / impulseValue;
        if (std::abs(energy - 1) > std::abs(metrics.energy - 1)) metrics.energy = energy;
        metrics.driftPixels = std::max(metrics.driftPixels, computeCentroidDrift(response, position));
        return shiftImage(std::move(response), -computeImpulseOffset(index));
    };
    std::vector<GrayscaleImage> cache;
    GrayscaleImage mean(size);
    for (int index = 0; index < impulsePositionCount; ++index) {
        GrayscaleImage response = renderCenteredResponse(index);
        for (std::size_t i = 0; i < size.getPixelCount(); ++i)
            mean.pixels[i] += response.pixels[i] / impulsePositionCount;
        if (index < countCachedResponses(size, cacheBytes)) cache.push_back(std::move(response));
    }
    double absoluteErrorSum = 0;
    for (int index = 0; index < impulsePositionCount; ++index) {
        const GrayscaleImage response =
            index < std::ssize(cache) ? std::move(cache[index]) : renderCenteredResponse(index);
        for (std::size_t i = 0; i < size.getPixelCount(); ++i)
            absoluteErrorSum += std::abs(response.pixels[i] - mean.pixels[i]);
    }
    metrics.flicker = divideOrZero(absoluteErrorSum / impulsePositionCount, sumPixels(mean));
    metrics.squareness = computeSquareness(mean);
    return metrics;
}

int countImpulseRenders(Size size) { return 2 * impulsePositionCount - countCachedResponses(size, impulseCacheBytes); }

double measureEnergyVariation(const BloomFunction& renderBloom, Size size, float lightValue) {
    std::vector<double> sums;
    Image scene(size);
    forEachPixel({4, 4}, [&](int shiftX, int shiftY) {
        const glm::ivec2 lightOrigin = getImageCenter(size) + glm::ivec2(shiftX, shiftY);
        const auto setLight = [&](float value) {
            forEachPixel(
                {2, 2}, [&](int x, int y) { scene.getPixel(lightOrigin.x + x, lightOrigin.y + y) = glm::vec3(value); });
        };
        setLight(lightValue);
        sums.push_back(sumPixels(convertToGrayscale(renderBloom(scene))));
        setLight(0);
    });
    const auto [minSum, maxSum] = std::ranges::minmax(sums);
    return divideOrZero(maxSum - minSum, std::ranges::fold_left(sums, 0.0, std::plus()) / energyVariationRenderCount);
}

float computeEnergyVariationLight(const Preset& preset) {
    const RuntimeParameters parameters = getRuntimeParameters(preset);
    // Some methods compare the threshold with the scene before the exposure.
    return 4 * std::max(parameters.threshold / computeThresholdGain(preset), std::exp2(-parameters.exposureStops));
}

Image computeMeanImpulseResponse(const BloomFunction& renderResponse, Size size) {
    Image mean(size);
    for (int positionIndex = 0; positionIndex < impulsePositionCount; ++positionIndex) {
        const Image centeredResponse = shiftImage(
            renderResponse(createImpulseImage(size, getImageCenter(size) + computeImpulseOffset(positionIndex))),
            -computeImpulseOffset(positionIndex));
        for (std::size_t i = 0; i < size.getPixelCount(); ++i)
            mean.pixels[i] += centeredResponse.pixels[i] / (impulsePositionCount * impulseValue);
    }
    return mean;
}

BloomRadii computeBloomRadii(const Image& bloomImage) {
    const RadialProfile profile(convertToGrayscale(bloomImage));
    return {100 * profile.computeEnclosingRadius(0.5) / bloomImage.size.height,
            100 * profile.computeEnclosingRadius(0.9) / bloomImage.size.height};
}

BloomRadii measureRadii(const BloomFunction& renderBloom, Size size) {
    return computeBloomRadii(renderBloom(createDiscImage(size)));
}

CornerGain measureCornerGain(const BloomFunction& renderBloom, Size size) {
    std::vector<double> gains;
    for (const int y : {0, size.height - 1}) {
        for (const int x : {0, size.width - 1}) {
            gains.push_back(sumPixels(convertToGrayscale(renderBloom(createImpulseImage(size, {x, y})))) /
                            impulseValue);
        }
    }
    return {std::ranges::min(gains), std::ranges::max(gains)};
}

}  // namespace bloomlab
