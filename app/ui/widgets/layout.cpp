#include "app/ui/widgets/layout.h"

#include <algorithm>

#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

void beginPane(const char* name, const Rect& bounds, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(bounds.min);
    ImGui::SetNextWindowSize({bounds.getWidth(), bounds.getHeight()});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
}

void beginBar(const char* name, const Rect& bounds) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {getEmPixels(0.5f), getEmPixels(0.25f)});
    beginPane(name, bounds);
    ImGui::PopStyleVar();
}

float getBarHeight() { return ImGui::GetFrameHeight() + 2 * getEmPixels(0.25f); }

bool drawCollapsibleHeader(const std::string& title, bool isExpanded, bool hasHiddenChanges) {
    const bool isClicked = ImGui::InvisibleButton(title.c_str(), {-FLT_MIN, ImGui::GetFrameHeight()});
    registerWidgetBounds(title);
    const Rect bounds = getLastItemBounds();
    const ImU32 color = ImGui::IsItemHovered() ? colors::text : colors::dimText;
    const ImVec2 center = {bounds.min.x + getEmPixels(0.3f), (bounds.min.y + bounds.max.y) / 2};
    const float arrowHalfSize = getEmPixels(0.28f);
    const auto getArrowVertex = [&](float axialOffset, float lateralOffset) {
        return isExpanded ? ImVec2(center.x - lateralOffset, center.y + axialOffset)
                          : ImVec2(center.x + axialOffset, center.y + lateralOffset);
    };
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddTriangleFilled(getArrowVertex(-0.6f * arrowHalfSize, -arrowHalfSize),
                               getArrowVertex(0.8f * arrowHalfSize, 0),
                               getArrowVertex(-0.6f * arrowHalfSize, arrowHalfSize), color);
    drawList.AddText(getBoldFont(), imgui::getFontHeight(getBoldFont()),
                     {bounds.min.x + getEmPixels(1), bounds.min.y + ImGui::GetStyle().FramePadding.y}, colors::text,
                     title.c_str());
    if (hasHiddenChanges) drawModifiedIndicator({bounds.min.x - getEmPixels(0.4f), center.y});
    return isClicked;
}

void drawHeading(const std::string& title) {
    ImGui::Dummy({0, getEmPixels(0.2f)});
    drawBoldText(title);
}

float beginRow(const std::string& label, bool isLongLabel) {
    ImGui::BeginGroup();
    ImGui::PushID(label.c_str());
    if (!label.empty()) {
        const float columnWidth = getEmPixels(isLongLabel ? 9.6f : 6.4f);
        const float spacing = getEmPixels(0.2f);
        const bool exceedsColumn = ImGui::CalcTextSize(label.c_str()).x + spacing > columnWidth;
        ImGui::AlignTextToFramePadding();
        imgui::pushFont(isLongLabel || exceedsColumn ? getSmallFont() : getRegularFont());
        drawText(label);
        ImGui::PopFont();
        ImGui::SameLine(std::max(columnWidth, ImGui::GetItemRectSize().x + spacing));
    }
    return ImGui::GetContentRegionAvail().x;
}

bool endRow() {
    ImGui::PopID();
    ImGui::EndGroup();
    return ImGui::IsItemHovered() || ImGui::IsItemActive();
}

}  // namespace bloomlab::ui
