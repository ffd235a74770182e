#pragma once

#include <string>

#include "app/ui/widgets/drawing.h"

namespace bloomlab::ui {

/// Begins an undecorated window that fills `bounds`. End it with ImGui::End.
void beginPane(const char* name, const Rect& bounds, ImGuiWindowFlags flags = 0);

/// Begins a pane for one row of widgets, whose height is `getBarHeight()`.
void beginBar(const char* name, const Rect& bounds);
float getBarHeight();

void drawHeading(const std::string& title);
/// Returns whether the header was clicked.
bool drawCollapsibleHeader(const std::string& title, bool isExpanded, bool hasHiddenChanges);

/// Draws `label` unless it is empty, and returns the width available for the row's widget.
float beginRow(const std::string& label, bool isLongLabel = false);
/// Returns whether the row is hovered or active.
bool endRow();

}  // namespace bloomlab::ui
