#pragma once

#include "renderer/engines/fit_parameter_space.h"

namespace bloomlab {

/// Returns one parameter space for each search that a fit from `initialPreset` needs. Its method must be an engine
/// model or the pyramid. If its bloom is disabled, the only space has only the settings tagged Tonemapping.
std::vector<FitParameterSpace> listParameterSpaces(const Preset& initialPreset);

}  // namespace bloomlab
