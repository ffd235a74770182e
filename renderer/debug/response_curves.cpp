#include "renderer/debug/response_curves.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "presets/runtime_parameters.h"
#include "presets/settings/settings.h"
#include "renderer/effects/composite.h"
#include "renderer/effects/filters/level_weights.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab {

namespace {

constexpr int falloffBinCount = 72;

float computeFalloffBinRadius(float binIndex) {
    return falloffDistanceRange.min *
           std::pow(falloffDistanceRange.max / falloffDistanceRange.min, binIndex / falloffBinCount);
}

/// Models the bloom of `level` as a Gaussian evaluated at 1.2 standard deviations. Returns that distance, and the
/// brightness there relative to the disc.
glm::dvec2 computeLevelShoulder(const Preset& preset, int level, Size frameSize) {
    const double texelSizePercent =
        100.0 * (1 << level) / (isResolutionIndependent(preset) ? fullHd.height : frameSize.height);
    const double discRadiusPercent = 100 * discRadiusFraction;
    const double variance = std::pow(1.15 * texelSizePercent, 2) + discRadiusPercent * discRadiusPercent / 4;
    return {1.2 * std::sqrt(variance), discRadiusPercent * discRadiusPercent / (2 * variance) * std::exp(-0.72)};
}

}  // namespace

CurvePoints computeFalloffCurve(const Image& bloomImage, const Preset& preset) {
    const Size frameSize = bloomImage.size;
    std::vector<float> binEdges(falloffBinCount + 1);
    for (int binIndex = 0; binIndex <= falloffBinCount; ++binIndex)
        binEdges[binIndex] = computeFalloffBinRadius(binIndex) / 100 * frameSize.height;
    // Each bin accumulates radiance (x), distance (y) and pixel count (z).
    std::vector<glm::dvec3> binSums(falloffBinCount + 2);
    forEachPixel(frameSize, [&](int x, int y) {
        const float distance = length(glm::vec2(x - frameSize.width / 2, y - frameSize.height / 2));
        binSums[std::ranges::upper_bound(binEdges, distance) - binEdges.begin()] +=
            glm::dvec3(dot(bloomImage.getPixel(x, y), glm::vec3(1 / 3.0f)), distance, 1);
    });
    const double intensity = computeEffectiveIntensity(preset);
    CurvePoints points;
    for (const glm::dvec3& binSum : std::span(binSums).subspan(1, falloffBinCount)) {
        if (binSum.z == 0) continue;
        const double relativeBrightness = intensity * binSum.x / binSum.z / discRadiance;
        points.emplace_back(100 * binSum.y / binSum.z / frameSize.height,
                            std::log2(std::max(relativeBrightness, 1e-12)));
    }
    return points;
}

glm::vec2 computeLevelControlPoint(const Preset& preset, int level, Size frameSize) {
    const glm::dvec2 shoulder = computeLevelShoulder(preset, level, frameSize);
    const double relativeBrightness =
        preset.bloom.intensity * computeConfiguredWeights(preset.bloom).at(level - 1) * shoulder.y;
    return {shoulder.x, std::max<double>(std::log2(relativeBrightness), falloffStopRange.min)};
}

Preset setLevelBrightness(Preset preset, int level, float brightnessStops, Size frameSize) {
    BloomSettings& bloom = preset.bloom;
    const double requestedIntensity =
        brightnessStops <= falloffStopRange.min
            ? 0
            : std::exp2(brightnessStops) / computeLevelShoulder(preset, level, frameSize).y;
    const double otherLevelsIntensity = bloom.intensity * (1 - computeConfiguredWeights(bloom).at(level - 1));
    const auto computeSpreadFactor = [&](int index) { return std::exp2(static_cast<double>(bloom.spread) * index); };
    double otherWeightSum = 0;
    for (int index = 0; index < bloom.levelCount; ++index) {
        if (index != level - 1) otherWeightSum += bloom.levelSettings.at(index).weight * computeSpreadFactor(index);
    }
    float& weight = bloom.levelSettings.at(level - 1).weight;
    if (otherLevelsIntensity <= 0 || otherWeightSum == 0) {
        if (weight == 0) weight = 1;
        bloom.intensity =
            roundToValidValue("bloom.intensity", requestedIntensity / computeConfiguredWeights(bloom).at(level - 1));
        return preset;
    }
    weight = roundToValidValue("bloom.level.1.weight", requestedIntensity / otherLevelsIntensity * otherWeightSum /
                                                           computeSpreadFactor(level - 1));
    bloom.intensity = roundToValidValue(
        "bloom.intensity", otherLevelsIntensity * (1 + weight * computeSpreadFactor(level - 1) / otherWeightSum));
    return preset;
}

CurvePoints measureToneCurve(PostProcessor& postProcessor, const Preset& preset) {
    CurvePoints points(128);
    Image ramp({static_cast<int>(points.size()), 1});
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].x = toneCurveStopRange.interpolateValue(static_cast<float>(i) / (points.size() - 1));
        ramp.pixels[i] = glm::vec3(std::exp2(points[i].x));
    }
    const Image tonemappedRamp =
        postProcessor.renderPass(gl::Texture(ramp), createTonemapOnlyPreset(preset), passes::tonemapped).readPixels();
    for (std::size_t i = 0; i < points.size(); ++i) points[i].y = encodeForDisplay(tonemappedRamp.pixels[i].g, preset);
    return points;
}

}  // namespace bloomlab
