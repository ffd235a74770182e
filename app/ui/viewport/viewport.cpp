#include "app/ui/viewport/viewport.h"

#include <cmath>

#include "app/ui/widgets/layout.h"

namespace bloomlab::ui {

Rect Viewport::getImageBounds() const {
    const ImVec2 topLeft = convertNormalizedToScreen({0, 0});
    const ImVec2 bottomRight = convertNormalizedToScreen({1, 1});
    return {{std::max(topLeft.x, bounds.min.x), std::max(topLeft.y, bounds.min.y)},
            {std::min(bottomRight.x, bounds.max.x), std::min(bottomRight.y, bounds.max.y)}};
}

std::vector<Viewport> computeViewports(const Workbench& workbench, const Rect& bounds) {
    std::vector<Viewport> viewports = {{bounds}};
    if (workbench.getSlots().comparisonMode == ComparisonMode::SideBySide) {
        const float width = std::floor(bounds.getWidth() / 2) - 1;
        viewports.push_back({bounds});
        viewports.front().bounds.max.x = bounds.min.x + width;
        viewports.back().bounds.min.x = bounds.max.x - width;
    }
    for (Viewport& viewport : viewports) {
        viewport.imageTransform = workbench.getViewer().zoom.computeTransform(
            workbench.getSources().getFullSize(viewport.getSize()), viewport.getSize());
    }
    return viewports;
}

void beginViewportPane(const Rect& bounds) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    beginPane("viewport", bounds, ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
}

}  // namespace bloomlab::ui
