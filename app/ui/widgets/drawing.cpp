#include "app/ui/widgets/drawing.h"

#include <fmt/core.h>

#include <cmath>

#include "app/ui/widgets/theme.h"

namespace bloomlab::ui {

ImU32 packColor(glm::vec3 displayColor) {
    return ImGui::ColorConvertFloat4ToU32({displayColor.r, displayColor.g, displayColor.b, 1});
}

void drawTexture(const gl::Texture& texture, const Rect& bounds) {
    ImGui::GetWindowDrawList()->AddImage(imgui::convertToTextureId(texture.getId()), bounds.min, bounds.max, {0, 1},
                                         {1, 0});
}

void drawThumbnail(const gl::Texture* texture, const Rect& bounds, bool isSelected) {
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(bounds.min, bounds.max, colors::insetBackground);
    if (texture) {
        const glm::vec2 size = texture->getSize().convertToVec2();
        const ImVec2 topLeft = {std::floor((bounds.min.x + bounds.max.x - size.x) / 2),
                                std::floor((bounds.min.y + bounds.max.y - size.y) / 2)};
        drawTexture(*texture, {topLeft, {topLeft.x + size.x, topLeft.y + size.y}});
    }
    if (isSelected || ImGui::IsItemHovered())
        drawList.AddRect(bounds.min, bounds.max, isSelected ? colors::accent : colors::dimText, 0.0f, ImDrawFlags_None,
                         2.0f);
}

void drawSmallLabel(const std::string& text, ImVec2 position, ImVec2 pivot, ImU32 color) {
    ImFont* font = getSmallFont();  // NOLINT(misc-const-correctness): Dear ImGui 1.92 adds glyphs as it draws.
    const ImVec2 size = font->CalcTextSizeA(imgui::getFontHeight(font), FLT_MAX, 0, text.c_str());
    ImGui::GetWindowDrawList()->AddText(
        font, imgui::getFontHeight(font),
        {std::round(position.x - pivot.x * size.x), std::round(position.y - pivot.y * size.y)}, color, text.c_str());
}

void drawModifiedIndicator(ImVec2 center, bool isHighlighted) {
    ImGui::GetWindowDrawList()->AddCircleFilled(center, getEmPixels(isHighlighted ? 0.28f : 0.19f), colors::accent);
}

std::string formatChannel(float value, bool isEncoded, int significantDigits) {
    if (std::isnan(value)) return "NaN";
    return isEncoded ? fmt::format("{:.0f}", 255 * value) : fmt::format("{:.{}g}", value, significantDigits);
}

}  // namespace bloomlab::ui
