#pragma once

#include "app/ui/viewport/viewport.h"

// Overlays that are drawn on top of the image in the viewport.
namespace bloomlab::ui {

/// Draws each texel's channel values if the zoom level is high enough for the text to fit.
void drawTexelValues(const Viewport& viewport, const PassTextureView& passView);

/// Draws a ring around each invalid pixel, skipping error types with too many pixels.
void drawInvalidPixelRings(const Viewport& viewport, const PassTextureView& passView, const InvalidPixelReport& report);

/// Draws a crosshair with an empty center at `normalizedPosition`.
void drawProbeMarker(const Viewport& viewport, glm::vec2 normalizedPosition);

/// Draws the color scale of the visualization mode, if the mode uses false colors.
void drawLegend(const Rect& bounds, const VisualizationOptions& options);

/// Draws `text` on a dark background. `pivot` is the normalized point of its bounds that is aligned with `position`.
void drawOverlayLabel(const std::string& name, const std::string& text, ImVec2 position, ImVec2 pivot = {0, 0});

}  // namespace bloomlab::ui
