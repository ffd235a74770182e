#include "renderer/report/metric_result.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

constexpr double frameBudgetMicroseconds = 1e6 / 60;

/// The inclusive upper bounds of the good and fair ratings, and the assessment texts for good, fair and poor.
struct RatingThresholds {
    double maxGood = 0;
    double maxFair = 0;
    std::array<const char*, 3> assessments;
};

struct ConditionalSuggestion {
    bool isApplicable = false;
    SuggestedChange suggestion;
};

using SuggestionList = std::vector<ConditionalSuggestion>;

SuggestionList joinSuggestions(std::initializer_list<SuggestionList> lists) {
    SuggestionList suggestions;
    for (const auto& list : lists) suggestions.append_range(list);
    return suggestions;
}

bool isEffectiveAssignment(const Preset& preset, const std::string& assignment) {
    Preset modified = preset;
    applyAssignment(modified, assignment);
    return modified != preset && findSetting(splitString(assignment, '=').front()).isActive(preset);
}

/// Rates `metric` by `severity`. Unless the rating is good, attaches the first of `suggestions` that is applicable and
/// changes an active setting.
MetricResult rateMetric(const Preset& preset, MetricResult metric, double severity, const RatingThresholds& thresholds,
                        const SuggestionList& suggestions) {
    const auto [goodText, fairText, poorText] = thresholds.assessments;
    std::tie(metric.rating, metric.assessment) = std::pair(Rating::Good, goodText);
    if (severity > thresholds.maxGood) std::tie(metric.rating, metric.assessment) = std::pair(Rating::Fair, fairText);
    if (severity > thresholds.maxFair) std::tie(metric.rating, metric.assessment) = std::pair(Rating::Poor, poorText);
    const auto match = std::ranges::find_if(suggestions, [&](const ConditionalSuggestion& candidate) {
        return candidate.isApplicable && isEffectiveAssignment(preset, candidate.suggestion.assignment);
    });
    if (metric.rating != Rating::Good && match != suggestions.end()) metric.suggestion = match->suggestion;
    return metric;
}

std::string formatMetricPercent(double fraction) { return fmt::format("{:.2f}%", 100 * fraction); }

ConditionalSuggestion suggestPyramid(const Preset& preset, const std::string& reason) {
    return {preset.bloom.method != BloomMethod::Pyramid, {"bloom.method=pyramid", reason}};
}

/// Whether `bloom.clamp` limits the test impulse of the metrics.
bool isImpulseClamped(const Preset& preset) { return preset.bloom.clamp < 1000 * std::exp2(preset.exposureStops); }

ConditionalSuggestion suggestHalfFloats(const Preset& preset) {
    return {!getFormatInfo(preset.bloom.precision).isFloat,
            {"bloom.precision=rgba16f", "This format clips at 1.0 and quantizes faint bloom to zero."}};
}

/// Lens effects are deliberate, so callers list these suggestions last.
SuggestionList listLensSuggestions(const LensSettings& lens, const std::string& reason) {
    return {{lens.streaks.intensity > 0, {"lens.streaks.amount=0", "Streaks " + reason}},
            {lens.ghosts.intensity > 0, {"lens.ghosts.amount=0", "Ghosts " + reason}},
            {lens.halo.intensity > 0, {"lens.halo.amount=0", "The halo ring's arcs " + reason}},
            {lens.dirt.intensity > 0, {"lens.dirt.amount=0", "Lens dirt particles " + reason}}};
}

SuggestionList listEnergySuggestions(const Preset& preset) {
    const BloomSettings& bloom = preset.bloom;
    SuggestionList suggestions = {suggestHalfFloats(preset),
                                  {isImpulseClamped(preset), {"bloom.clamp=65504", "The clamp limits bright pixels."}},
                                  {bloom.method == BloomMethod::Pyramid && bloom.fireflySuppression > 0,
                                   {"bloom.firefly_suppression=0", "It attenuates single-pixel impulses."}},
                                  {bloom.method == BloomMethod::ThirteenTap && bloom.hasKarisAverage,
                                   {"bloom.thirteen_tap.karis=false", "It attenuates single-pixel impulses."}},
                                  {!bloom.maskPath.empty(), {"bloom.mask=", "The mask removes energy."}},
                                  {bloom.tint != white, {"bloom.tint=1,1,1", "The tint removes energy."}}};
    for (int level = 1; hasLevels(preset) && level <= bloom.levelCount; ++level) {
        suggestions.push_back({bloom.levelSettings.at(level - 1).tint != white,
                               {fmt::format("bloom.level.{}.tint=1,1,1", level), "A level's tint removes energy."}});
    }
    return joinSuggestions({suggestions,
                            listLensSuggestions(preset.lens, "add energy."),
                            {suggestPyramid(preset, "Its filters weight every pixel equally."),
                             {bloom.threshold > 0, {"bloom.threshold=0", "The threshold removes energy."}}}});
}

std::vector<MetricResult> evaluateQualityMetrics(const QualityReport& report) {
    const Preset& preset = report.preset;
    const BloomSettings& bloom = preset.bloom;
    const ImpulseMetrics& impulses = report.impulseMetrics;
    const ConditionalSuggestion fireflySuggestion = {
        bloom.fireflySuppression > 0,
        {"bloom.firefly_suppression=0", "Its attenuation depends on the pixel position."}};
    const ConditionalSuggestion qualitySuggestion = {bloom.quality == BloomQuality::Fast,
                                                     {"bloom.quality=high", "It filters the finest level more."}};
    const ConditionalSuggestion finestLevelSuggestion = {
        bloom.levelCount > 1, {"bloom.level.1.weight=0", "The finest level has the most aliasing."}};
    const SuggestionList stabilitySuggestions = joinSuggestions(
        {{suggestHalfFloats(preset), suggestPyramid(preset, "Its grid is exact at every size.")},
         listLensSuggestions(preset.lens, "move relative to the light by design."),
         {fireflySuggestion,
          qualitySuggestion,
          {bloom.filter.shape != FilterShape::Round, {"bloom.filter.shape=round", "Hard kernel edges alias."}},
          finestLevelSuggestion}});
    const SuggestionList roundnessSuggestions = joinSuggestions(
        {{suggestHalfFloats(preset), {preset.lens.anamorphic != 1, {"lens.anamorphic=1", "It stretches the bloom."}}},
         listLensSuggestions(preset.lens, "are anisotropic by design."),
         {suggestPyramid(preset, "Its filters are nearly isotropic."),
          {bloom.filter.shape != FilterShape::Round, {"bloom.filter.shape=round", "A polygon has corners."}},
          qualitySuggestion,
          finestLevelSuggestion}});
    const auto [minGain, maxGain] = report.cornerGain;
    const auto [r50, r90] = report.falloffAtRequestedSize.radii;
    const double radiusChange = report.computeRadiusChange();
    const double relativeCornerGain = impulses.energy > 0 ? maxGain / impulses.energy : 0;
    return {
        rateMetric(preset, {"energy", "Energy", impulses.energy, fmt::format("{:.4f}", impulses.energy)},
                   std::abs(impulses.energy - 1),
                   {0.02,
                    0.25,
                    {"The bloom conserves energy.", "The bloom gains or loses some energy.",
                     "The bloom of a small light has a large energy error."}},
                   listEnergySuggestions(preset)),
        rateMetric(
            preset,
            {"energy_variation", "Energy variation", report.energyVariation,
             formatMetricPercent(report.energyVariation)},
            report.energyVariation,
            {0.01,
             0.1,
             {"A moving light's bloom energy is constant.", "A moving light's bloom energy varies slightly.",
              "A moving light's bloom energy varies strongly."}},
            joinSuggestions({{suggestHalfFloats(preset),
                              suggestPyramid(preset, "It applies the threshold to each pixel."), fireflySuggestion},
                             listLensSuggestions(preset.lens, "depend on the light's position.")})),
        rateMetric(preset, {"flicker", "Flicker", impulses.flicker, formatMetricPercent(impulses.flicker)},
                   impulses.flicker,
                   {0.025,
                    0.07,
                    {"Small moving lights are temporally stable.", "Very small moving lights flicker slightly.",
                     "Small moving lights flicker."}},
                   stabilitySuggestions),
        rateMetric(
            preset, {"squareness", "Squareness", impulses.squareness, formatMetricPercent(impulses.squareness)},
            impulses.squareness,
            {0.02,
             0.08,
             {"The bloom is isotropic.", "The bloom is slightly anisotropic.", "The bloom is visibly anisotropic."}},
            roundnessSuggestions),
        rateMetric(preset, {"drift", "Drift", impulses.driftPixels, fmt::format("{:.3f} px", impulses.driftPixels)},
                   impulses.driftPixels,
                   {0.25,
                    1,
                    {"The bloom is centered on its source.", "The bloom is slightly offset from its source.",
                     "The bloom is visibly offset from its source."}},
                   stabilitySuggestions),
        rateMetric(preset, {"corner_gain", "Corner gain", maxGain, fmt::format("{:.2f} to {:.2f}", minGain, maxGain)},
                   relativeCornerGain,
                   {1.05,
                    1.5,
                    {"The bloom gains no energy at the frame edge.", "The bloom gains some energy at the frame edge.",
                     "The bloom gains much energy at the frame edge."}},
                   joinSuggestions({{suggestPyramid(preset, "It does not replicate edge pixels.")},
                                    listEnergySuggestions(preset)})),
        {"r50", "r50", r50, fmt::format("{:.2f}% of the height", r50), Rating::Unrated,
         "This radius contains 50% of the bloom energy."},
        {"r90", "r90", r90, fmt::format("{:.2f}% of the height", r90), Rating::Unrated,
         "This radius contains 90% of the bloom energy."},
        rateMetric(
            preset,
            {"size_change", "540p to 4K", std::abs(radiusChange), fmt::format("{:+.0f}% in size", 100 * radiusChange)},
            std::abs(radiusChange),
            {0.06,
             0.2,
             {"The bloom radius is resolution-independent.", "The bloom radius varies slightly with the resolution.",
              "The bloom radius varies strongly with the resolution."}},
            {suggestPyramid(preset, "Its radius scales with the frame; this method's is in pixels."),
             suggestHalfFloats(preset), finestLevelSuggestion}),
        rateMetric(preset,
                   {"banding", "Banding", report.bandingCodeValues,
                    fmt::format("{:.2f} code values", report.bandingCodeValues)},
                   report.bandingCodeValues,
                   {0.35, 1, {"Faint bloom is smooth.", "Faint bloom may show banding.", "Faint bloom shows banding."}},
                   {suggestHalfFloats(preset),
                    {!preset.display.hasDither, {"display.dither=true", "Dithering masks 8-bit quantization."}},
                    {bloom.precision == PixelFormat::R11g11b10f,
                     {"bloom.precision=rgba16f", "This format has only 6 mantissa bits."}}}),
    };
}

std::vector<MetricResult> evaluateCostMetrics(const QualityReport& report) {
    const Preset& preset = report.preset;
    const ResourceUsage& usage = report.resourceUsage;
    const auto pixelCount = static_cast<double>(report.falloffAtRequestedSize.size.getPixelCount());
    const ConditionalSuggestion precisionSuggestion = {
        preset.bloom.precision == PixelFormat::Rgba32f,
        {"bloom.precision=rgba16f", "It halves the memory with no visible change."}};
    const SuggestionList passCountSuggestions =
        joinSuggestions({{suggestPyramid(preset, "It does most of its work on small levels."),
                          {preset.bloom.filter.shape != FilterShape::Round,
                           {"bloom.filter.shape=round", "A polygon requires several passes per level."}}},
                         listLensSuggestions(preset.lens, "require additional passes."),
                         {{preset.bloom.source != BloomSource::All,
                           {"bloom.source=all", "Source selection adds a full-resolution pass."}},
                          {!preset.bloom.maskPath.empty(), {"bloom.mask=", "Masking adds a full-resolution pass."}},
                          {preset.bloom.quality == BloomQuality::High,
                           {"bloom.quality=fast", "It takes fewer samples of the finest level."}}}});
    const SuggestionList costSuggestions = joinSuggestions({{precisionSuggestion}, passCountSuggestions});
    const auto memoryBytes = static_cast<double>(usage.memoryBytes);
    const auto bandwidthBytes = static_cast<double>(usage.bandwidthBytes);
    const double addedMicroseconds = report.addedMicroseconds;
    MetricResult timeMetric = {"added_us",
                               "Added cost",
                               addedMicroseconds,
                               addedMicroseconds < 1e4 ? fmt::format("{:.0f} µs", addedMicroseconds)
                                                       : fmt::format("{:.0f} ms", addedMicroseconds / 1000),
                               Rating::Unrated,
                               "Measured on a software renderer; not representative of a GPU."};
    if (!report.isSoftwareRenderer) {
        timeMetric =
            rateMetric(preset, timeMetric, addedMicroseconds / frameBudgetMicroseconds,
                       {0.03,
                        0.1,
                        {"Under 3% of a frame at 60 Hz on this GPU.", "Up to 10% of a frame at 60 Hz on this GPU.",
                         "Over 10% of a frame at 60 Hz on this GPU."}},
                       costSuggestions);
    }
    return {rateMetric(preset, {"passes", "Passes", 1.0 * usage.passCount, std::to_string(usage.passCount)},
                       usage.passCount,
                       {20, 40, {"Low pass count.", "High pass count for a mobile GPU.", "Very high pass count."}},
                       passCountSuggestions),
            rateMetric(preset, {"memory_bytes", "Memory", memoryBytes, formatBytes(usage.memoryBytes)},
                       memoryBytes / pixelCount,
                       {8,
                        24,
                        {"Smaller than the scene buffer.", "Larger than the scene buffer.",
                         "Over three times the size of the scene buffer."}},
                       costSuggestions),
            rateMetric(
                preset, {"moved_bytes", "Bandwidth", bandwidthBytes, formatBytes(usage.bandwidthBytes) + " per frame"},
                bandwidthBytes / pixelCount,
                {40, 80, {"Low bandwidth.", "High bandwidth for a mobile GPU.", "High bandwidth."}}, costSuggestions),
            timeMetric};
}

}  // namespace

std::string getName(Rating rating) {
    switch (rating) {
        case Rating::Good: return "good";
        case Rating::Fair: return "fair";
        case Rating::Poor: return "poor";
        case Rating::Unrated: break;
    }
    return "";
}

std::vector<MetricResult> evaluateMetrics(const QualityReport& report) {
    std::vector<MetricResult> metrics = evaluateQualityMetrics(report);
    if (report.impulseMetrics.energy == 0 && report.falloffAtRequestedSize.radii.r50 == 0) {
        for (MetricResult& metric : metrics) {
            if (metric.key != "banding")
                metric = {metric.key,      metric.label,
                          metric.value,    metric.formattedValue,
                          Rating::Unrated, "The test lights produce no bloom."};
        }
    }
    metrics.append_range(evaluateCostMetrics(report));
    return metrics;
}

}  // namespace bloomlab
