#include "renderer/effects/pass_source.h"

#include "renderer/engines/engine_renderer.h"

namespace bloomlab {

namespace {

Prefilter createSoftThresholdPrefilter(const Preset& preset, const Expression& threshold, float knee) {
    return {.defines = {{"HAS_PREFILTER", ""}},
            .uniforms = {{"exposure", {exp2(Expression::createVariable(RuntimeInput::Exposure, preset.exposureStops))}},
                         {"threshold", {threshold}},
                         {"kneeWidth", {threshold * knee}},
                         {"maxBrightness", {preset.bloom.clamp}}},
            .isIdentity = preset.bloom.clamp < maxHalfFloat ? 0 : 1 - (threshold > 0)};
}

}  // namespace

Prefilter Prefilter::createBloomPrefilter(const Preset& preset) {
    if (isEngineMethod(preset)) return getEngineRenderer(preset.bloom.method).createPrefilter(preset);
    Prefilter prefilter = createSoftThresholdPrefilter(
        preset, Expression::createVariable(RuntimeInput::Threshold, preset.bloom.threshold), preset.bloom.knee);
    if (preset.bloom.brightnessMetric == BrightnessMetric::Luminance) prefilter.defines["LUMINANCE_METRIC"] = "";
    if (preset.bloom.method == BloomMethod::Cutout) prefilter.defines["HARD_THRESHOLD"] = "";
    return prefilter;
}

Prefilter Prefilter::createFlarePrefilter(const Preset& preset) {
    return createSoftThresholdPrefilter(preset, preset.lens.threshold, 0.5f);
}

void Prefilter::configurePass(RenderPass& pass) const {
    pass.defines.insert(defines.begin(), defines.end());
    pass.uniforms.insert(uniforms.begin(), uniforms.end());
}

RenderPass PassSource::bindAsSource(RenderPass pass) const {
    pass.inputs["source"] = texture;
    if (pendingPrefilter) pendingPrefilter->configurePass(pass);
    return pass;
}

}  // namespace bloomlab
