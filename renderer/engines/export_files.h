#pragma once

#include <map>
#include <string>

#include "presets/preset.h"

// The building blocks that the fitted exports of the engine models share.
namespace bloomlab {

/// Returns one comment line for each limitation of the model of `preset`.
std::string formatLimitationComments(const Preset& preset, const std::string& commentPrefix);

/// Returns settings.json and the source file `fileName`, for an engine that is configured in source code. Each variable
/// of the template at `templatePath` is a native setting name, with underscores for dots.
std::map<std::string, std::string> createSourceFiles(const Preset& preset, const std::string& fileName,
                                                     const std::string& templatePath);

}  // namespace bloomlab
