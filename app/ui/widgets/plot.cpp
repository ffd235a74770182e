#include "app/ui/widgets/plot.h"

#include <algorithm>

#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

Plot::Plot(const std::string& name, Range horizontalRange, Range verticalRange, bool isLogarithmic, float reservedWidth)
    : horizontalRange_(horizontalRange), verticalRange_(verticalRange), isLogarithmic_(isLogarithmic) {
    const ImVec2 topLeft = ImGui::GetCursorScreenPos();
    const ImVec2 availableSize = ImGui::GetContentRegionAvail();
    bounds_ = {{topLeft.x + getEmPixels(1.8f), topLeft.y + getEmPixels(0.4f)},
               {topLeft.x + std::max(availableSize.x - reservedWidth, getEmPixels(8)),
                topLeft.y + std::max(availableSize.y - getEmPixels(1.1f), getEmPixels(2))}};
    ImGui::GetWindowDrawList()->AddRectFilled(bounds_.min, bounds_.max, colors::insetBackground);
    registerWidgetBounds(name, bounds_);
}

ImVec2 Plot::convertValueToScreen(glm::vec2 value) const {
    const float x =
        isLogarithmic_ ? horizontalRange_.computeLogFraction(value.x) : horizontalRange_.computeFraction(value.x);
    return {bounds_.min.x + std::clamp(x, 0.0f, 1.0f) * bounds_.getWidth(),
            bounds_.max.y - std::clamp(verticalRange_.computeFraction(value.y), 0.0f, 1.0f) * bounds_.getHeight()};
}

glm::vec2 Plot::convertScreenToValue(ImVec2 screenPosition) const {
    return {horizontalRange_.interpolateValue(
                std::clamp((screenPosition.x - bounds_.min.x) / bounds_.getWidth(), 0.0f, 1.0f)),
            verticalRange_.interpolateValue(
                std::clamp((bounds_.max.y - screenPosition.y) / bounds_.getHeight(), 0.0f, 1.0f))};
}

void Plot::drawGrid(const std::vector<Tick>& xTicks, const std::vector<Tick>& yTicks) const {
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    for (const Tick& tick : xTicks) {
        const float x = std::round(convertValueToScreen({tick.value, 0}).x);
        drawList.AddRectFilled({x, bounds_.min.y}, {x + 1, bounds_.max.y}, colors::widgetBackground);
        drawSmallLabel(tick.label, {x, bounds_.max.y + getEmPixels(0.15f)}, {0.5f, 0}, colors::dimText);
    }
    for (const Tick& tick : yTicks) {
        const float y = std::round(convertValueToScreen({horizontalRange_.min, tick.value}).y);
        drawList.AddRectFilled({bounds_.min.x, y}, {bounds_.max.x, y + 1}, colors::widgetBackground);
        drawSmallLabel(tick.label, {bounds_.min.x - getEmPixels(0.3f), y}, {1, 0.5f}, colors::dimText);
    }
}

void Plot::drawCurve(const CurvePoints& points, ImU32 color, float thickness) const {
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    for (const glm::vec2 point : points) drawList.PathLineTo(convertValueToScreen(point));
    drawList.PathStroke(color, ImDrawFlags_None, thickness * getEmPixels(1) / 16);
}

void Plot::drawLegendEntry(const std::string& text, ImU32 color) {
    drawSmallLabel(
        text, {bounds_.max.x - getEmPixels(0.5f), bounds_.min.y + getEmPixels(0.25f + 0.95f * legendEntryCount_++)},
        {1, 0}, color);
}

void Plot::beginSidebar() const {
    ImGui::SetCursorScreenPos({bounds_.max.x + getEmPixels(1), bounds_.min.y});
    ImGui::BeginGroup();
}

}  // namespace bloomlab::ui
