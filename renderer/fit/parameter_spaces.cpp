#include "renderer/fit/parameter_spaces.h"

#include <cassert>

#include "presets/runtime_parameters.h"
#include "renderer/engines/engine_renderer.h"

namespace bloomlab {

namespace {

FitParameterSpace createPyramidParameterSpace() {
    return {.initialAssignments = {{"display.dither", "false"}, {"bloom.blend", "add"}, {"bloom.threshold", "0.5"}},
            .compositeParameters = {{"exposure", FitParameterSpace::exposureStopsRange},
                                    {"bloom.intensity", {0, 20}, 0.02f},
                                    {"grade.contrast", {0.5f, 2}, 0.01f},
                                    {"grade.saturation", {0, 2}},
                                    {"tonemap.white", {1, 16}, 1}},
            .compositeChoices = {{"tonemap.curve"}, {"bloom.blend"}},
            .blurParameters = {{"bloom.threshold", {0, 8}, 0.2f},
                               {"bloom.spread", {-1.5f, 1.5f}},
                               {"bloom.clamp", {2, maxHalfFloat}, 1}},
            .blurChoices = {{"bloom.levels", {"5", "6", "7", "8", "9"}}}};
}

FitParameterSpace removeBloomParameters(FitParameterSpace space) {
    const auto isBloomKey = [](const std::string& key) { return !findSetting(key).hasTag(SettingTag::Tonemapping); };
    std::erase_if(space.initialAssignments, [&](const auto& assignment) { return isBloomKey(assignment.first); });
    std::erase_if(space.compositeParameters, [&](const auto& parameter) { return isBloomKey(parameter.key); });
    return {.initialAssignments = space.initialAssignments,
            .compositeParameters = space.compositeParameters,
            .compositeChoices = {space.compositeChoices.front()}};
}

}  // namespace

std::vector<FitParameterSpace> listParameterSpaces(const Preset& initialPreset) {
    const BloomMethod method = initialPreset.bloom.method;
    assert(isEngineMethod(initialPreset) || method == BloomMethod::Pyramid);
    std::vector<FitParameterSpace> spaces = isEngineMethod(initialPreset)
                                                ? getEngineRenderer(method).createParameterSpaces()
                                                : std::vector{createPyramidParameterSpace()};
    if (isBloomEnabled(initialPreset)) return spaces;
    return {removeBloomParameters(spaces.front())};
}

}  // namespace bloomlab
