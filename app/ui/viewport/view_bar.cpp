#include <fmt/core.h>

#include <cmath>

#include "app/actions/actions.h"
#include "app/ui/viewport/viewport_panel.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "presets/settings/settings.h"

namespace bloomlab::ui {

namespace {

void drawPassSelector(Viewer& viewer, float width) {
    if (!beginDropDown("pass", "Pass: " + viewer.passName, width)) return;
    for (const PassInfo& pass : viewer.getPasses()) {
        if (drawListItem(pass.name, pass.name == viewer.passName)) viewer.passName = pass.name;
        ImGui::SameLine(getEmPixels(7));
        drawDimText(formatSize(pass.size));
        ImGui::SameLine(getEmPixels(12.5f));
        drawDimText(getName(pass.format));
    }
    ImGui::EndCombo();
}

/// Draws a drop-down of the actions in `group`. If `previewText` is empty, it shows the checked action's label.
void drawActionDropDown(Workbench& workbench, const std::string& name, ActionGroup group, std::string previewText,
                        float width) {
    std::vector<const Action*> matchingActions;
    for (const Action& action : getActions()) {
        if (action.group != group) continue;
        matchingActions.push_back(&action);
        if (previewText.empty() && action.isChecked(workbench)) previewText = action.label;
    }
    if (!beginDropDown(name, previewText, width)) return;
    for (const Action* action : matchingActions) {
        const bool isChecked = action->isChecked(workbench);
        if (drawListItem(action->label, isChecked) && !isChecked) executeAction(workbench, *action);
        ImGui::SameLine(ImGui::CalcTextSize(action->label.c_str()).x + getEmPixels(1.5f));
        drawDimText(action->formatShortcut());
    }
    ImGui::EndCombo();
}

void drawViewExposureSlider(Viewer& viewer, float width) {
    constexpr Range stopsRange = {-12, 12};
    float& exposureStops = viewer.getPassExposureStops();
    const auto draggedPosition =
        drawSlider("view.exposure", stopsRange.computeFraction(exposureStops), 0.5f,
                   exposureStops == 0 ? "gain" : fmt::format("{:+} stops", exposureStops), width);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
        drawTooltip("Display gain for this pass; it does not change the preset. Right-click to reset.");
    if (draggedPosition) exposureStops = std::round(stopsRange.interpolateValue(*draggedPosition) * 2) / 2;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) exposureStops = 0;
}

}  // namespace

void drawViewBar(Workbench& workbench, const Rect& bounds) {
    beginBar("view", bounds);
    Viewer& viewer = workbench.getViewer();
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float sizeWidth = getEmPixels(7);
    const float zoomWidth = getEmPixels(2.3f);
    const float rightGroupX =
        ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - sizeWidth - 2 * (zoomWidth + spacing);
    const float widthUnit = std::min((rightGroupX - 4 * spacing - ImGui::GetCursorPosX()) / 28, getEmPixels(1));
    drawPassSelector(viewer, 9.5f * widthUnit);
    ImGui::SameLine();
    drawActionDropDown(workbench, "view", ActionGroup::Visualization, "", 10.5f * widthUnit);
    ImGui::SameLine();
    drawViewExposureSlider(viewer, 8 * widthUnit);

    if (const std::optional<float> scale = viewer.zoom.scale; scale && scale != 1 && widthUnit == getEmPixels(1)) {
        ImGui::SameLine(rightGroupX - getEmPixels(3.5f));
        drawDimText(fmt::format("{:.0f}%", 100 * *scale));
    }
    ImGui::SameLine(rightGroupX);
    drawActionButton(workbench, "zoom.fit", "Fit", zoomWidth);
    ImGui::SameLine();
    drawActionButton(workbench, "zoom.actual", "1:1", zoomWidth);
    ImGui::SameLine();
    drawActionDropDown(workbench, "size", ActionGroup::Size, formatSize(viewer.getFullSize()), sizeWidth);
    ImGui::End();
}

}  // namespace bloomlab::ui
