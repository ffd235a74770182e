#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/output_validation.h"
#include "presets/engines/engine_import.h"
#include "presets/engines/godot/godot_file.h"
#include "presets/preset_file.h"

namespace bloomlab::cli {

void runCommand(const ImportCommand& command) {
    validatePresetOutput(command.outputPath, InputFiles({command.inputPath}));
    SettingAssignments projectSettings;
    if (!command.godotVersion.empty())
        projectSettings = createGodotProjectSettings(parseGodotVersion(command.godotVersion));
    const ImportResult importResult = importPreset(command.inputPath, projectSettings);
    savePreset(command.outputPath, importResult.preset);
    printNotes(importResult.notes);
}

}  // namespace bloomlab::cli
