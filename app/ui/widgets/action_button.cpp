#include "app/ui/widgets/action_button.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"

namespace bloomlab::ui {

void drawActionButton(Workbench& workbench, const Action& action, const std::string& label, float width,
                      bool isHighlighted) {
    ImGui::BeginDisabled(!action.isEnabled(workbench));
    if (drawToggleButton(action.id, label, isHighlighted, width)) executeAction(workbench, action);
    ImGui::EndDisabled();
    if (ImGui::IsItemHovered() && !action.shortcuts.empty())
        drawTooltip(action.label + "   " + action.formatShortcut());
}

void drawActionButton(Workbench& workbench, const std::string& actionId, const std::string& label, float width) {
    const Action& action = findAction(actionId);
    drawActionButton(workbench, action, label, width, action.isChecked(workbench));
}

}  // namespace bloomlab::ui
