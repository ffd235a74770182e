#pragma once

#include <algorithm>
#include <vector>

#include "app/ui/widgets/drawing.h"
#include "app/workbench/workbench.h"

namespace bloomlab::ui {

/// The region of the window that displays the image.
struct Viewport {
    Rect bounds;
    Zoom::ImageTransform imageTransform;

    Size getSize() const {
        return {std::max(1, static_cast<int>(bounds.getWidth())), std::max(1, static_cast<int>(bounds.getHeight()))};
    }
    glm::vec2 convertScreenToViewport(ImVec2 screenPosition) const {
        return {screenPosition.x - bounds.min.x, screenPosition.y - bounds.min.y};
    }
    /// Normalized positions are in [0, 1] from the image's top-left corner. Screen positions are in window pixels.
    glm::vec2 convertScreenToNormalized(ImVec2 screenPosition) const {
        return imageTransform.convertScreenToNormalized(convertScreenToViewport(screenPosition));
    }
    ImVec2 convertNormalizedToScreen(glm::vec2 normalizedPosition) const {
        const glm::vec2 offset = imageTransform.convertNormalizedToScreen(normalizedPosition);
        return {bounds.min.x + offset.x, bounds.min.y + offset.y};
    }
    /// Returns the part of `bounds` that the image covers.
    Rect getImageBounds() const;
};

/// Returns two equally sized viewports for a side-by-side comparison, and otherwise one that fills `bounds`.
std::vector<Viewport> computeViewports(const Workbench& workbench, const Rect& bounds);

/// Begins the viewport's pane, or appends to it. End it with ImGui::End.
void beginViewportPane(const Rect& bounds);

}  // namespace bloomlab::ui
