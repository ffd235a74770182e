#pragma once

#include "app/workbench/workbench.h"
#include "renderer/export/export.h"

namespace bloomlab::ui {

/// Lists the export targets, and whether each supports the effective preset.
class ExportTool {
public:
    void drawContents(Workbench& workbench);

private:
    /// Finding the requirements builds render graphs, so they are cached for `presetRevision_`.
    PresetRequirements requirements_;
    PresetRevision presetRevision_;
};

}  // namespace bloomlab::ui
