#pragma once

#include <string>
#include <vector>

#include "presets/preset.h"

namespace bloomlab {

/// A preset file in presets/library. `description` is the comment on its first line.
struct BuiltInPreset {
    std::string name;
    std::string description;
    Preset preset;
    /// Whether `preset` holds the typical settings of a bloom method rather than an artistic style.
    bool isMethodPreset = false;
};

/// Returns `default`, then the artistic presets by name, then the method presets in the order of `BloomMethod`.
const std::vector<BuiltInPreset>& getBuiltInPresets();

/// Returns the built-in preset named `nameOrPath`, or else loads the preset file at that path.
Preset findPreset(const std::string& nameOrPath);

/// The file that findPreset reads for `nameOrPath`. Empty for a built-in preset.
FilePath getPresetPath(const std::string& nameOrPath);

}  // namespace bloomlab
