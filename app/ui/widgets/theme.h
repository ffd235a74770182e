#pragma once

#include <array>

#include "app/platform/imgui_versions.h"

// The theme uses neutral grays, so that the UI around the viewport does not bias the perceived image color.
namespace bloomlab::ui {

namespace colors {
constexpr ImU32 background = IM_COL32(14, 14, 14, 255);
constexpr ImU32 panel = IM_COL32(31, 31, 31, 255);
constexpr ImU32 insetBackground = IM_COL32(21, 21, 21, 255);
constexpr ImU32 widgetBackground = IM_COL32(47, 47, 47, 255);
constexpr ImU32 hovered = IM_COL32(62, 62, 62, 255);
constexpr ImU32 selected = IM_COL32(84, 84, 84, 255);
constexpr ImU32 dimText = IM_COL32(146, 146, 146, 255);
constexpr ImU32 text = IM_COL32(226, 226, 226, 255);
constexpr ImU32 accent = IM_COL32(232, 176, 96, 255);
constexpr ImU32 error = IM_COL32(110, 36, 36, 255);
constexpr ImU32 dimAccent = IM_COL32(136, 106, 64, 255);
/// Color of the comparison slot that is not being edited.
constexpr ImU32 inactiveSlot = IM_COL32(110, 160, 214, 255);
constexpr ImU32 good = IM_COL32(124, 201, 138, 255);
constexpr ImU32 fair = IM_COL32(232, 200, 96, 255);
constexpr ImU32 poor = IM_COL32(240, 128, 112, 255);
constexpr std::array<ImU32, 3> channels = {IM_COL32(255, 150, 150, 255), IM_COL32(150, 230, 150, 255),
                                           IM_COL32(160, 190, 255, 255)};
}  // namespace colors

/// Replaces the style and the fonts. `scale` is 2 on a display at 200%.
void applyTheme(float scale);

ImFont* getRegularFont();
ImFont* getBoldFont();
ImFont* getSmallFont();

/// Converts `emCount` font heights to pixels. Lengths are specified in font heights so that they follow the display
/// scale.
float getEmPixels(float emCount);

}  // namespace bloomlab::ui
