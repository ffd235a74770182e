#include "app/benchmark/benchmark_cases.h"

#include "presets/library.h"
#include "presets/settings/setting_value.h"
#include "renderer/effects/filters/level_weights.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab {

namespace {

BenchmarkCase createReferenceVariant(const std::string& name, const std::string& key, const std::string& value) {
    Preset preset = findPreset("reference");
    setValueFromText(preset, findSetting(key), value);
    return {name, preset};
}

/// A baseline's levels have fixed pixel sizes, so it receives the reference's level weights for the height of `size`.
/// `bloom.spread` compensates for its different filter width, which adds no level and so no GPU time.
BenchmarkCase createMatchedBaseline(const std::string& name, Size size, const BloomRadii& referenceRadii,
                                    PostProcessor& postProcessor) {
    Preset preset = findPreset("reference");
    preset.bloom.method = findPreset(name).bloom.method;
    const LevelWeights levelWeights(preset.bloom);
    ExpressionEvaluator evaluator(size);
    preset.bloom.levelCount = maxLevelCount;
    for (int level = 1; level <= maxLevelCount; ++level) {
        // A baseline has no level 0, so that weight is added to level 1.
        const Expression weight =
            levelWeights.getWeight(level).channels[0] + (level == 1 ? levelWeights.getWeight(0).channels[0] : 0);
        preset.bloom.levelSettings.at(level - 1).weight = static_cast<float>(evaluator(weight));
    }
    // Bisects `bloom.spread`. Both radii increase with it, so the larger error is minimal where the two errors cancel.
    for (int stepExponent = 2; stepExponent <= 6; ++stepExponent) {
        const BloomRadii radii = measureRadii(createBloomFunction(postProcessor, preset), size);
        preset.bloom.spread += std::ldexp(
            radii.r50 / referenceRadii.r50 + radii.r90 / referenceRadii.r90 < 2 ? 1.0f : -1.0f, -stepExponent);
    }
    return {name, preset};
}

}  // namespace

std::vector<BenchmarkCase> createBaselineCases(Size size, PostProcessor& postProcessor) {
    const BenchmarkCase highQualityCase = createReferenceVariant("high", "bloom.quality", "high");
    const BloomRadii referenceRadii = measureRadii(createBloomFunction(postProcessor, highQualityCase.preset), size);
    return {highQualityCase, createReferenceVariant("fast", "bloom.quality", "fast"),
            createMatchedBaseline("thirteen-tap", size, referenceRadii, postProcessor),
            createMatchedBaseline("dual", size, referenceRadii, postProcessor)};
}

std::vector<BenchmarkCase> createMethodAndEffectCases() {
    std::vector<BenchmarkCase> benchmarkCases;
    for (const std::string& method : getChoiceNames("bloom.method")) {
        if (method == "none" || method == "thirteen-tap" || method == "dual") continue;
        const std::string presetName = method == "pyramid" ? "default" : method;
        benchmarkCases.push_back({presetName, findPreset(presetName)});
    }
    for (const char* shape : {"box", "hexagon", "octagon"})
        benchmarkCases.push_back(createReferenceVariant(shape, "bloom.filter.shape", shape));
    for (const char* format : {"r11g11b10f", "rgba32f"})
        benchmarkCases.push_back(createReferenceVariant(format, "bloom.precision", format));
    benchmarkCases.insert(benchmarkCases.end(), {createReferenceVariant("threshold", "bloom.threshold", "1"),
                                                 createReferenceVariant("nine levels", "bloom.levels", "9"),
                                                 createReferenceVariant("emissive", "bloom.source", "emissive"),
                                                 createReferenceVariant("anamorphic", "lens.anamorphic", "2")});
    for (const std::string effect : {"streaks", "ghosts", "halo", "dirt"})
        benchmarkCases.push_back(createReferenceVariant(effect, "lens." + effect + ".amount", "1"));
    return benchmarkCases;
}

}  // namespace bloomlab
