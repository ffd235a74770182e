#pragma once

#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"

namespace bloomlab::cli {

/// Opens the window with `files` loaded, and returns when the user quits.
using WindowEntryPoint = void (*)(const StringList& files, const FilePath& shaderDirectory);

/// The program's entry point. Returns the exit status: 0 for success, 1 for a failure and 2 for a usage error.
/// Calls `runWindow` if the arguments name no command.
int runCommandLine(int argc, const char* const* argv, WindowEntryPoint runWindow);

}  // namespace bloomlab::cli
