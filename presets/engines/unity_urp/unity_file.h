#pragma once

#include "presets/engines/engine_descriptor.h"

// Import and update of a URP volume profile.
namespace bloomlab {

/// These functions implement EngineFileFormat. The keys of a Bloom component identify the URP version, so the version
/// in `projectSettings` applies only to a profile without one.
bool isUnityFile(const std::string& text);
ImportResult parseUnityFile(const std::string& text, const SettingAssignments& projectSettings = {});
FileUpdate updateUnityFile(const std::string& text, const Preset& preset);

/// Returns a volume profile with no components, as input for updateUnityFile.
std::string createEmptyUnityProfile(const std::string& name);

}  // namespace bloomlab
