#pragma once

#include "presets/engines/engine_descriptor.h"

// The Environment resource in a .tres or .tscn file of Godot 3 or Godot 4.
namespace bloomlab {

/// Returns `preset.godot3` if the method is Godot3, and otherwise `preset.godot4`.
auto& getGodotSettings(auto& preset) {
    return preset.bloom.method == BloomMethod::Godot3 ? preset.godot3 : preset.godot4;
}

/// `release` is a Godot 4 release from "4.0" to "4.9".
GodotVersion parseGodotVersion(std::string_view release);
SettingAssignments createGodotProjectSettings(GodotVersion version);

/// These functions implement EngineFileFormat.
bool isGodotFile(const std::string& text);
ImportResult parseGodotFile(const std::string& text, const SettingAssignments& projectSettings = {});
FileUpdate updateGodotFile(const std::string& text, const Preset& preset);

/// Returns the text of a complete .tres file.
std::string formatGodotResource(const Preset& preset);

}  // namespace bloomlab
