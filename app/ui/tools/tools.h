#pragma once

#include "app/workbench/workbench.h"

// The stateless tools of the tool drawer. Each fills the current window and is defined in the source file of the same
// name.
namespace bloomlab::ui {

void drawGalleryTool(Workbench& workbench);
void drawFalloffTool(ComparisonSlots& slots, const Viewer& viewer, Inspector& inspector);
void drawHistogramTool(Workbench& workbench);
void drawPassesTool(Workbench& workbench);
void drawProbeTool(Viewer& viewer, Inspector& inspector);
void drawInvalidPixelsTool(Workbench& workbench);
void drawReportTool(Workbench& workbench);

}  // namespace bloomlab::ui
