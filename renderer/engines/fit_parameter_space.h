#pragma once

#include "presets/settings/setting_value.h"

namespace bloomlab {

/// A float setting that is optimized in log(value + `logOffset`), or linearly if `logOffset` is 0.
struct ContinuousParameter {
    std::string key;
    Range range;
    float logOffset = 0;
};

/// `values` defaults to every choice of an enum setting.
struct DiscreteParameter {
    std::string key;
    StringList values = getChoiceNames(key);
};

/// The settings of a bloom method that a fit may vary, within the ranges of the engine's editor.
struct FitParameterSpace {
    static constexpr Range exposureStopsRange = {-8, 8};
    static constexpr Range exposureGainRange = {0.004f, 256};

    /// The optimizer's starting point.
    SettingAssignments initialAssignments;
    /// Parameters that affect only the composite pass. The first of `compositeChoices` is the tone curve.
    std::vector<ContinuousParameter> compositeParameters;
    std::vector<DiscreteParameter> compositeChoices;
    /// Parameters that require the blurred levels to be rendered again.
    std::vector<ContinuousParameter> blurParameters;
    std::vector<DiscreteParameter> blurChoices;
    /// Applied while the levels are cached, to render those that a composite parameter can enable.
    SettingAssignments levelCacheAssignments;
};

}  // namespace bloomlab
