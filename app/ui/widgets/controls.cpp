#include "app/ui/widgets/controls.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

std::string createHiddenLabel(const std::string& name) { return std::string("##").append(name); }

void drawClippedLabel(ImDrawList& drawList, const Rect& bounds, const std::string& label, float rightMargin) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 clipRect = {bounds.min.x, bounds.min.y, bounds.max.x - rightMargin, bounds.max.y};
    drawList.AddText(nullptr, 0, {bounds.min.x + padding.x, bounds.min.y + padding.y}, colors::text, label.c_str(),
                     nullptr, 0, &clipRect);
}

}  // namespace

bool isKeyPressed(ImGuiKey key) { return imgui::isKeyPressed(key, true); }

void closePopupOnEscape() {
    if (isKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

bool drawListItem(const std::string& label, bool isSelected, ImGuiSelectableFlags flags, float width) {
    const ImVec2 topLeft = ImGui::GetCursorScreenPos();
    // Widens a list that sizes to its contents, such as a drop-down. Other lists are unaffected.
    ImGui::Dummy({width == 0 ? ImGui::CalcTextSize(label.c_str()).x : 0, 0});
    ImGui::SameLine();
    ImGui::SetCursorScreenPos(topLeft);
    const bool isClicked = ImGui::Selectable(createHiddenLabel(label).c_str(), isSelected, flags, {width, 0});
    ImGui::GetWindowDrawList()->AddText(topLeft, colors::text, label.c_str());
    registerWidgetBounds(label);
    return isClicked;
}

bool drawButton(const std::string& label, float width) {
    const bool isClicked = ImGui::Button(label.c_str(), {width, 0});
    registerWidgetBounds(label);
    return isClicked;
}

bool drawLiteralButton(const std::string& name, const std::string& label, float width) {
    const bool isClicked = ImGui::Button(createHiddenLabel(name).c_str(), {width, 0});
    registerWidgetBounds(name);
    drawClippedLabel(*ImGui::GetWindowDrawList(), getLastItemBounds(), label, getEmPixels(0.3f));
    return isClicked;
}

bool drawToggleButton(const std::string& name, const std::string& label, bool isChecked, float width) {
    ImGui::PushID(name.c_str());
    ImGui::PushStyleColor(ImGuiCol_Button, isChecked ? colors::dimAccent : colors::widgetBackground);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, isChecked ? colors::dimAccent : colors::hovered);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {width == 0 ? ImGui::GetStyle().FramePadding.x : 0, ImGui::GetStyle().FramePadding.y});
    const bool isClicked = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    registerWidgetBounds(name);
    return isClicked;
}

bool beginDropDown(const std::string& name, const std::string& previewText, float width) {
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    const ImVec2 topLeft = ImGui::GetCursorScreenPos();
    const ImVec2 bottomRight = {topLeft.x + width, topLeft.y + ImGui::GetFrameHeight()};
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    registerWidgetBounds(name);
    ImGui::SetCursorScreenPos(topLeft);
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colors::widgetBackground);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, colors::hovered);
    const bool isOpen = ImGui::BeginCombo(createHiddenLabel(name).c_str(), "",
                                          ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest);
    ImGui::PopStyleColor(2);
    if (isOpen) closePopupOnEscape();

    drawClippedLabel(drawList, {topLeft, bottomRight}, previewText, getEmPixels(1.5f));
    const ImVec2 arrowTip = {bottomRight.x - getEmPixels(0.85f), (topLeft.y + bottomRight.y) / 2 + getEmPixels(0.15f)};
    const float arrowHalfSize = getEmPixels(0.27f);
    drawList.AddTriangleFilled({arrowTip.x - arrowHalfSize, arrowTip.y - arrowHalfSize},
                               {arrowTip.x + arrowHalfSize, arrowTip.y - arrowHalfSize}, arrowTip, colors::dimText);
    return isOpen;
}

float computeSegmentedControlWidth(const StringList& labels) {
    float width = 0;
    for (const std::string& label : labels) width += ImGui::CalcTextSize(label.c_str()).x + getEmPixels(0.7f);
    return width;
}

std::optional<int> drawSegmentedControl(const std::string& name, const StringList& labels, int selectedIndex,
                                        float width, const std::set<std::string>& modifiedLabels,
                                        const StringList& tooltips) {
    const float spacing = getEmPixels(0.125f);
    const float extraWidth = (width - computeSegmentedControlWidth(labels)) / static_cast<float>(labels.size());
    const float rightEdge = ImGui::GetCursorScreenPos().x + width;
    std::optional<int> clickedIndex;
    ImGui::PushID(name.c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (int index = 0; const std::string& label : labels) {
        const bool isSelected = index == selectedIndex;
        const bool isLast = &label == &labels.back();
        const float buttonWidth = isLast ? rightEdge - ImGui::GetCursorScreenPos().x
                                         : std::round(computeSegmentedControlWidth({label}) + extraWidth - spacing);
        ImGui::PushStyleColor(ImGuiCol_Button, isSelected ? colors::selected : colors::insetBackground);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, isSelected ? colors::selected : colors::widgetBackground);
        ImGui::PushStyleColor(ImGuiCol_Text, isSelected ? colors::text : colors::dimText);
        if (ImGui::Button(label.c_str(), {buttonWidth, 0})) clickedIndex = index;
        registerWidgetBounds(std::string(name).append("=").append(label));
        if (modifiedLabels.contains(label))
            drawModifiedIndicator(
                {getLastItemBounds().max.x - getEmPixels(0.35f), getLastItemBounds().min.y + getEmPixels(0.35f)});
        ImGui::PopStyleColor(3);
        if (!tooltips.empty() && ImGui::IsItemHovered()) drawTooltip(tooltips.at(index));
        if (!isLast) ImGui::SameLine(0, spacing);
        ++index;
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return clickedIndex;
}

std::optional<float> drawSlider(const std::string& name, float position, float origin, const std::string& caption,
                                float width) {
    ImGui::InvisibleButton(name.c_str(), {std::max(width, getEmPixels(2)), ImGui::GetFrameHeight()});
    registerWidgetBounds(name);
    const Rect bounds = getLastItemBounds();
    const float margin = getEmPixels(0.2f);
    const float trackWidth = bounds.getWidth() - 2 * margin;
    const auto computeScreenX = [&](float fraction) {
        return std::round(bounds.min.x + margin + trackWidth * std::clamp(fraction, 0.0f, 1.0f));
    };
    const bool isHighlighted = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const float rounding = ImGui::GetStyle().FrameRounding;

    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(bounds.min, bounds.max, colors::insetBackground, rounding);
    drawList.AddRectFilled({computeScreenX(std::min(origin, position)), bounds.min.y + margin},
                           {computeScreenX(std::max(origin, position)), bounds.max.y - margin},
                           isHighlighted ? colors::hovered : colors::widgetBackground);
    drawList.AddRectFilled({computeScreenX(position) - getEmPixels(0.06f), bounds.min.y + margin},
                           {computeScreenX(position) + getEmPixels(0.06f), bounds.max.y - margin}, colors::accent);
    // Draw `caption` on the side opposite to the slider handle.
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float rightAlignedX = bounds.max.x - padding.x - ImGui::CalcTextSize(caption.c_str()).x;
    drawList.AddText({computeScreenX(position) < rightAlignedX - margin ? rightAlignedX : bounds.min.x + padding.x,
                      bounds.min.y + padding.y},
                     colors::dimText, caption.c_str());

    if (!ImGui::IsItemActive()) return std::nullopt;
    return std::clamp((ImGui::GetMousePos().x - bounds.min.x - margin) / trackWidth, 0.0f, 1.0f);
}

bool drawDragHandle(const std::string& name, const Rect& bounds, ImGuiMouseCursor cursor) {
    ImGui::SetCursorScreenPos(bounds.min);
    ImGui::InvisibleButton(name.c_str(), {std::max(bounds.getWidth(), 1.0f), std::max(bounds.getHeight(), 1.0f)});
    registerWidgetBounds(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(cursor);
    return ImGui::IsItemActive();
}

std::optional<std::string> drawTextField(const std::string& name, std::string value, float width,
                                         std::map<std::string, std::string>& pendingTextByName) {
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputText(createHiddenLabel(name).c_str(), &value, ImGuiInputTextFlags_AutoSelectAll))
        pendingTextByName[name] = value;
    registerWidgetBounds(name);
    if (ImGui::IsItemActive() || !pendingTextByName.contains(name)) return std::nullopt;
    return std::move(pendingTextByName.extract(name).mapped());
}

}  // namespace bloomlab::ui
