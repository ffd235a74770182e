#include "renderer/engines/engine_passes.h"

#include "presets/runtime_parameters.h"
#include "renderer/effects/filters/level_weights.h"

namespace bloomlab {

RuntimeParameterExpressions::RuntimeParameterExpressions(const Preset& preset)
    : exposure(exp2(Expression::createVariable(RuntimeInput::Exposure, getRuntimeParameters(preset).exposureStops))),
      intensity(Expression::createVariable(RuntimeInput::Intensity, getRuntimeParameters(preset).intensity)),
      threshold(Expression::createVariable(RuntimeInput::Threshold, getRuntimeParameters(preset).threshold)) {}

Prefilter createEnginePrefilter(const char* functionName, const Expression& threshold,
                                const Expression& transitionWidth, const Expression& minValue,
                                const Expression& maxBrightness, const Expression& gain) {
    return {{{"ENGINE_PREFILTER", functionName}},
            {{"threshold", {threshold}},
             {"transitionWidth", {transitionWidth}},
             {"prefilterMin", {minValue}},
             {"maxBrightness", {maxBrightness}},
             {"prefilterGain", {gain}}}};
}

TextureDescriptor getHalfFloatLevelDescriptor(int level) { return {computeLevelSize({}, level), PixelFormat::Rgba16f}; }

void bindLevelTextures(RenderPass& pass, const std::vector<std::pair<TextureId, Expression>>& levels) {
    pass.defines["LEVEL_COUNT"] = std::to_string(levels.size());
    for (int levelNumber = 1; const auto& [texture, weight] : levels) {
        pass.inputs["level" + std::to_string(levelNumber++)] = texture;
        pass.uniforms["levelWeights"].push_back(weight);
    }
}

}  // namespace bloomlab
