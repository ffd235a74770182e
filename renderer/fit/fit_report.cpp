#include "renderer/fit/fit_report.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>

#include "presets/runtime_parameters.h"
#include "presets/settings/settings.h"
#include "renderer/debug/response_curves.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab {

namespace {

/// Limits the frame width to 1280 pixels, which is faster and crops only the faint tail of the bloom.
Image renderDiscBloom(PostProcessor& postProcessor, const Preset& preset, int height) {
    return createBloomFunction(postProcessor, preset)(createDiscImage({std::min(height, 1280), height}));
}

/// Returns the mean absolute difference of two falloff curves in stops, from 1% to 10% of the frame height, where
/// `expected` is at least -18 stops.
std::optional<double> computeFalloffError(const CurvePoints& expected, const CurvePoints& actual) {
    double sum = 0;
    int sampleCount = 0;
    for (std::size_t index = 0; index < expected.size(); ++index) {
        if (expected[index].x < 1 || expected[index].x > 10 || expected[index].y < -18) continue;
        sum += std::abs(std::max(actual[index].y, falloffStopRange.min) - expected[index].y);
        ++sampleCount;
    }
    return sampleCount > 0 ? std::optional(sum / sampleCount) : std::nullopt;
}

/// Returns the active, non-default settings of `preset` that have no equivalent fit parameter.
StringList listUnfittableSettings(const Preset& preset) {
    StringList keys;
    for (const Setting& setting : getSettings()) {
        if (setting.hasTag(SettingTag::Unfittable) && setting.isActive(preset) &&
            setting.accessor.getValue(preset) != setting.accessor.getValue({}))
            keys.push_back(setting.key);
    }
    if (preset.bloom.method == BloomMethod::Convolution) keys.emplace_back("the convolution kernel shape");
    return keys;
}

}  // namespace

StringList describeFit(PostProcessor& postProcessor, const Preset& originalPreset, const FitResult& fit) {
    const Size size = fit.fittedImage.size;
    const std::string_view engineName = getMethodTraits(fit.preset.bloom.method).displayName;
    StringList lines = {
        fmt::format("Fitted at {}: a mean error of {:.2f} code values, and 99.9% of the pixels within {}.",
                    formatSize(size), fit.error.mean, fit.error.percentile999)};
    const Image discBloom = renderDiscBloom(postProcessor, fit.preset, size.height);
    const float exposureDeltaStops =
        getRuntimeParameters(fit.preset).exposureStops - getRuntimeParameters(originalPreset).exposureStops;
    if (const auto falloffError = computeFalloffError(
            computeFalloffCurve(renderDiscBloom(postProcessor, originalPreset, size.height), originalPreset),
            computeFalloffCurve(discBloom, fit.preset))) {
        lines.push_back(
            fmt::format("A small light's falloff differs by {:.1f} stops on average, and the exposure by {:+.1f}.",
                        *falloffError, exposureDeltaStops));
    }
    if (const StringList unfittableKeys = listUnfittableSettings(originalPreset); !unfittableKeys.empty())
        lines.push_back(fmt::format("The fit for {} cannot express: {}.", engineName, fmt::join(unfittableKeys, ", ")));
    if (const double baseRadius = computeBloomRadii(discBloom).r90; baseRadius > 0 && isBloomEnabled(fit.preset)) {
        const auto computeRadiusChangePercent = [&](int height) {
            return 100 * (computeBloomRadii(renderDiscBloom(postProcessor, fit.preset, height)).r90 / baseRadius - 1);
        };
        lines.push_back(
            fmt::format("In {} the relative bloom radius changes by {:+.0f}% at 720p and by {:+.0f}% at 4K.",
                        engineName, computeRadiusChangePercent(720), computeRadiusChangePercent(2160)));
    }
    return lines;
}

DisplayImage createSideBySideImage(const FitResult& fit) {
    const Size size = fit.fittedImage.size;
    DisplayImage result({2 * size.width, size.height});
    for (int y = 0; y < size.height; ++y)
        std::ranges::copy(fit.fittedImage.getRow(y),
                          std::ranges::copy(fit.targetImage.getRow(y), result.getRow(y).begin()).out);
    return result;
}

DisplayImage createDifferenceImage(const FitResult& fit) {
    DisplayImage difference(fit.fittedImage.size);
    std::ranges::transform(fit.fittedImage.pixels, fit.targetImage.pixels, difference.pixels.begin(),
                           [](glm::ivec3 a, glm::ivec3 b) { return glm::u8vec4(min(4 * abs(a - b), 255), 255); });
    return difference;
}

}  // namespace bloomlab
