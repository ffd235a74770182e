#pragma once

#include <imgui.h>

#include <string>

namespace bloomlab::ui {

/// Draw user-supplied text with these functions, never as a format string.
void drawText(const std::string& text);
void drawDimText(const std::string& text);
void drawBoldText(const std::string& text);
void drawSmallText(const std::string& text);
void drawWrappedDimText(const std::string& text);
void drawColoredText(const std::string& text, ImU32 color);
void drawTooltip(const std::string& text);

}  // namespace bloomlab::ui
