#include "app/cli/commands.h"
#include "app/cli/output_validation.h"
#include "presets/preset_file.h"
#include "renderer/effects/graph_builder.h"

namespace bloomlab::cli {

void runCommand(const PresetCommand& command) {
    const Preset preset = command.presetOptions.resolvePreset();
    validatePresetFiles(preset);
    if (command.outputPath.empty()) {
        fmt::print("{}", formatPreset(preset));
    } else {
        validatePresetOutput(command.outputPath,
                             InputFiles(listPresetInputs(command.presetOptions.nameOrPath, preset)));
        savePreset(command.outputPath, preset);
    }
}

}  // namespace bloomlab::cli
