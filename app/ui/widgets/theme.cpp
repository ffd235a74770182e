#include "app/ui/widgets/theme.h"

#include <array>
#include <cmath>
#include <initializer_list>

#include "renderer/image/text.h"

namespace bloomlab::ui {

namespace {

constexpr float fontSizePixels = 16;

void loadFonts(float scale) {
    // Latin, Greek, Cyrillic and punctuation glyphs, for file names.
    static constexpr std::array<ImWchar, 7> glyphRanges = {0x20, 0x24f, 0x370, 0x4ff, 0x2010, 0x2027, 0};
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    for (const auto& [fileName, relativeSize] :
         {std::pair("Inter-Regular.otf", 1.0f), {"Inter-SemiBold.otf", 1}, {"Inter-Regular.otf", 0.85f}}) {
        const std::string_view fontData = getFontFiles().at(fileName);
        atlas.AddFontFromMemoryTTF(const_cast<char*>(fontData.data()), static_cast<int>(fontData.size()),
                                   std::round(fontSizePixels * relativeSize * scale), &config, glyphRanges.data());
    }
}

void setStyleColors(ImGuiStyle& style) {
    const auto assignColor = [&](ImU32 color, std::initializer_list<ImGuiCol> colorIds) {
        for (const ImGuiCol colorId : colorIds) style.Colors[colorId] = ImGui::ColorConvertU32ToFloat4(color);
    };
    assignColor(colors::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
    assignColor(colors::insetBackground, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    assignColor(colors::widgetBackground,
                {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    assignColor(colors::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Header, ImGuiCol_Border,
                                  ImGuiCol_ScrollbarGrab});
    assignColor(colors::selected, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg,
                                   ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    assignColor(colors::dimText, {ImGuiCol_TextDisabled});
    assignColor(colors::text, {ImGuiCol_Text});
    assignColor(colors::accent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
    assignColor(IM_COL32_BLACK_TRANS, {ImGuiCol_ScrollbarBg});
    assignColor(IM_COL32(0, 0, 0, 130), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void applyTheme(float scale) {
    loadFonts(scale);
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 5};
    style.FrameRounding = style.PopupRounding = style.ChildRounding = style.ScrollbarRounding = 4;
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);
    setStyleColors(style);
    ImGui::GetStyle() = style;
}

ImFont* getRegularFont() { return ImGui::GetIO().Fonts->Fonts[0]; }

ImFont* getBoldFont() { return ImGui::GetIO().Fonts->Fonts[1]; }

ImFont* getSmallFont() { return ImGui::GetIO().Fonts->Fonts[2]; }

float getEmPixels(float emCount) { return std::round(emCount * imgui::getFontHeight(getRegularFont())); }

}  // namespace bloomlab::ui
