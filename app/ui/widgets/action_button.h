#pragma once

#include "app/actions/actions.h"

namespace bloomlab::ui {

/// Draws a button that executes `action`, with its shortcut as a tooltip.
void drawActionButton(Workbench& workbench, const Action& action, const std::string& label, float width,
                      bool isHighlighted);
/// Draws the button of the action `actionId`, which is highlighted while the action is checked.
void drawActionButton(Workbench& workbench, const std::string& actionId, const std::string& label, float width = 0);

}  // namespace bloomlab::ui
