#pragma once

#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"

namespace bloomlab::ui {

/// Opens the window with `files` loaded, and returns when the user quits.
void runWorkbench(const StringList& files, const FilePath& shaderDirectory);

}  // namespace bloomlab::ui
