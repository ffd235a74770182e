#include "presets/runtime_parameters.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "presets/engines/engine_registry.h"

namespace bloomlab {

namespace {

ParameterBindings getParameterBindings(const Preset& preset) {
    if (isEngineMethod(preset)) return getEngineDescriptor(preset.bloom.method).getParameterBindings(preset);
    return {preset.bloom.method == BloomMethod::Cutout ? ExposureStage::AfterThreshold : ExposureStage::BeforeThreshold,
            {"exposure"},
            {"bloom.intensity"},
            {"bloom.threshold"}};
}

float getParameter(const Preset& preset, const ParameterBinding& binding) {
    return binding.convertToParameter(std::get<float>(findSetting(binding.key).accessor.getValue(preset)));
}

void setParameter(Preset& preset, const ParameterBinding& binding, float value) {
    findSetting(binding.key).accessor.setValue(preset, roundToValidValue(binding.key, binding.convertToSetting(value)));
}

}  // namespace

RuntimeParameters getRuntimeParameters(const Preset& preset) {
    const ParameterBindings bindings = getParameterBindings(preset);
    return {isExposureIgnored(preset) ? 0 : getParameter(preset, bindings.exposure),
            getParameter(preset, bindings.intensity), getParameter(preset, bindings.threshold)};
}

void setExposure(Preset& preset, float stops) { setParameter(preset, getParameterBindings(preset).exposure, stops); }

void setIntensity(Preset& preset, float intensity) {
    setParameter(preset, getParameterBindings(preset).intensity, intensity);
}

void setThreshold(Preset& preset, float threshold) {
    setParameter(preset, getParameterBindings(preset).threshold, threshold);
}

bool isExposureIgnored(const Preset& preset) {
    return getParameterBindings(preset).exposureStage == ExposureStage::Ignored;
}

float computeThresholdGain(const Preset& preset) {
    return getParameterBindings(preset).exposureStage == ExposureStage::BeforeThreshold
               ? std::exp2(getRuntimeParameters(preset).exposureStops)
               : 1;
}

double computeEffectiveIntensity(const Preset& preset) {
    return getRuntimeParameters(preset).intensity * getParameterBindings(preset).intensityGain;
}

bool isBloomEnabled(const Preset& preset) {
    const BloomSettings& bloom = preset.bloom;
    if (isEngineMethod(preset)) return getEngineDescriptor(bloom.method).isBloomEnabled(preset);
    if (bloom.method == BloomMethod::None || bloom.intensity == 0) return false;
    const auto isVisible = [](const LevelSettings& level) { return level.weight > 0 && level.tint != Rgb{}; };
    // The intensity and the tint also scale the lens effects.
    return bloom.tint != Rgb{} &&
           (preset.lens.hasFlare() || !hasLevels(preset) ||
            std::ranges::any_of(std::span(bloom.levelSettings).first(bloom.levelCount), isVisible));
}

void disableBloom(Preset& preset) {
    if (isEngineMethod(preset)) return getEngineDescriptor(preset.bloom.method).disableBloom(preset);
    preset.bloom.intensity = 0;
}

Preset createTonemapOnlyPreset(Preset preset) {
    preset.bloom = {.method = isEngineMethod(preset) ? preset.bloom.method : BloomMethod::None};
    disableBloom(preset);
    setExposure(preset, 0);
    setIntensity(preset, 0);
    setThreshold(preset, 0);
    return preset;
}

}  // namespace bloomlab
