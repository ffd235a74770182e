#include "app/ui/widgets/text.h"

#include "app/ui/widgets/theme.h"

namespace bloomlab::ui {

void drawText(const std::string& text) { ImGui::TextUnformatted(text.c_str()); }

void drawDimText(const std::string& text) { ImGui::TextDisabled("%s", text.c_str()); }

void drawBoldText(const std::string& text) {
    imgui::pushFont(getBoldFont());
    drawText(text);
    ImGui::PopFont();
}

void drawSmallText(const std::string& text) {
    imgui::pushFont(getSmallFont());
    drawDimText(text);
    ImGui::PopFont();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - getEmPixels(0.25f));
}

void drawWrappedDimText(const std::string& text) {
    ImGui::PushTextWrapPos();
    drawDimText(text);
    ImGui::PopTextWrapPos();
}

void drawColoredText(const std::string& text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    drawText(text);
    ImGui::PopStyleColor();
}

void drawTooltip(const std::string& text) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(getEmPixels(22));
    drawText(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

}  // namespace bloomlab::ui
