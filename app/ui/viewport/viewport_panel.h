#pragma once

#include "app/ui/widgets/drawing.h"
#include "app/workbench/workbench.h"

// The viewport and the controls around it. These functions render nothing: the main loop does, between
// `handleViewportInput` and `drawViewportImages`.
namespace bloomlab::ui {

/// Adds the viewport's widgets and applies their mouse input.
ViewportRequest handleViewportInput(Workbench& workbench, const Rect& bounds);

/// Draws the result of ViewportRenderer::renderImages with its overlays.
void drawViewportImages(Workbench& workbench, const Rect& bounds, const std::vector<SlotImage>& images);

/// Draws the bar above the viewport: pass, visualization mode, resolution and zoom.
void drawViewBar(Workbench& workbench, const Rect& bounds);

/// Draws the bar below the viewport: frame source and timeline.
void drawSourceBar(Workbench& workbench, const Rect& bounds);

/// Draws the notification, shader errors and progress of long-running jobs over the viewport.
void drawBanners(Workbench& workbench, const Rect& bounds);

}  // namespace bloomlab::ui
