#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/common/file_io.h"
#include "presets/engines/engine_import.h"
#include "presets/library.h"
#include "presets/settings/setting_value.h"

namespace bloomlab::cli {

Preset PresetOptions::resolvePreset() const {
    if (std::ranges::contains(getEngineFileExtensions(), getExtension(nameOrPath)))
        throw Error("{} is an engine settings file; convert it to a preset with 'bloomlab import'", nameOrPath);
    Preset preset = findPreset(nameOrPath);
    std::vector<const Setting*> assignedSettings;
    for (const std::string& text : assignments) {
        const auto assignment = parseAssignment(text);
        if (!assignment) {
            const auto& [error, cause] = assignment.error();
            // A missing file is a runtime failure, like a missing input, and not a usage error.
            if (cause == AssignmentError::Cause::UnreadableFile) throw Error(error);
            throw UsageError("--set: {}", error.what());
        }
        assignment->setting->accessor.setValue(preset, assignment->value);
        assignedSettings.push_back(assignment->setting);
    }
    for (const Setting* setting : assignedSettings) {
        if (!setting->isActive(preset))
            printNotes({fmt::format("--set: {} has no effect in this preset", setting->key)});
    }
    return preset;
}

}  // namespace bloomlab::cli
