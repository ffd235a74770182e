#pragma once

#include <vector>

#include "app/ui/widgets/drawing.h"
#include "presets/common/range.h"
#include "renderer/debug/response_curves.h"

namespace bloomlab::ui {

/// A plot's background and axes, which fill the remaining area of the current window.
class Plot {
public:
    struct Tick {
        float value = 0;
        std::string label;
    };

    Plot(const std::string& name, Range horizontalRange, Range verticalRange, bool isLogarithmic, float reservedWidth);

    void drawGrid(const std::vector<Tick>& xTicks, const std::vector<Tick>& yTicks) const;
    void drawCurve(const CurvePoints& points, ImU32 color, float thickness) const;
    /// Appends an entry to the legend in the top-right corner.
    void drawLegendEntry(const std::string& text, ImU32 color);

    const Rect& getBounds() const { return bounds_; }
    /// Returns the screen position of `value`, clamped to the plot's bounds.
    ImVec2 convertValueToScreen(glm::vec2 value) const;
    /// Valid only if the horizontal axis is linear.
    glm::vec2 convertScreenToValue(ImVec2 screenPosition) const;

    /// Begins the column of widgets to the right of the plot. End it with ImGui::EndGroup.
    void beginSidebar() const;

private:
    Rect bounds_;
    Range horizontalRange_;
    Range verticalRange_;
    bool isLogarithmic_;
    int legendEntryCount_ = 0;
};

}  // namespace bloomlab::ui
