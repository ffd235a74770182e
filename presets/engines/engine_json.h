#pragma once

#include "presets/engines/engine_descriptor.h"

// The settings of any engine as JSON: {"engine": "three", "settings": {"UnrealBloomPass": {"strength": 1}}}
namespace bloomlab {

/// Whether `json` holds engine settings rather than a preset. Throws an Error if it contains "engine" but
/// is not valid JSON.
bool isEngineJson(std::string_view json);

/// `projectSettings` takes precedence over the version in `text`.
ImportResult parseEngineJson(const std::string& text, const SettingAssignments& projectSettings = {});

/// Serializes the settings of the engine of `preset`.
std::string formatEngineJson(const Preset& preset);

/// Returns the engine's identifier for the value of `setting`, which must be an enum setting of an engine.
std::string formatNativeChoice(const Setting& setting, const Preset& preset);

/// Converts a choice key such as "aces-fitted" to "AcesFitted". The word "agx" becomes "AgX".
std::string convertChoiceToPascalCase(const std::string& choiceKey);

}  // namespace bloomlab
