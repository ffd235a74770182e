#pragma once

#include "app/workbench/workbench.h"
#include "renderer/export/export.h"

// Export actions. Each shows a dialog for the output path, and writes the output on a worker thread.
namespace bloomlab {

/// Saves the viewed pass at full resolution. The first of `extensions` is the default.
void showSaveImageDialog(Workbench& workbench, const StringList& extensions);
void showSaveReportDialog(Workbench& workbench);
void showExportDialog(Workbench& workbench, const ExportTarget& target);

}  // namespace bloomlab
