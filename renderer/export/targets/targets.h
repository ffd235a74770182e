#pragma once

#include "renderer/export/export.h"

// The export target factories, each defined in a separate file. `getExportTargets` lists them.
namespace bloomlab {

ExportTarget createOpenGlTarget();
ExportTarget createThreeJsTarget();
ExportTarget createLoveTarget();
ExportTarget createShadersTarget();
ExportTarget createKernelTarget();
ExportTarget createLutTarget();

/// Returns one target for each engine model.
std::vector<ExportTarget> createFittedTargets();

}  // namespace bloomlab
