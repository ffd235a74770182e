#pragma once

#include "presets/common/input_files.h"
#include "presets/preset.h"

// A command never overwrites one of its inputs, or a file of a different type than it writes. These functions run
// before any processing, and throw a UsageError that names the file.
namespace bloomlab::cli {

/// `nameOrPath` is the value of --preset, and `preset` is the loaded preset with the --set values applied.
std::vector<FilePath> listPresetInputs(const std::string& nameOrPath, const Preset& preset);

/// Also rejects an existing preset with comments, because a command cannot ask for confirmation.
void validatePresetOutput(const FilePath& output, const InputFiles& inputs);

/// An existing `output` must have the image format of its extension.
void validateImageOutput(const FilePath& output, const InputFiles& inputs);

/// An existing `output` must contain `signature`. `typeDescription` names the expected file type in the error message.
void validatePageOutput(const FilePath& output, const InputFiles& inputs, std::string_view signature,
                        std::string_view typeDescription);

}  // namespace bloomlab::cli
