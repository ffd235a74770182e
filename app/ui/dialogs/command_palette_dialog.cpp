#include "app/ui/dialogs/command_palette_dialog.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "app/actions/actions.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"

namespace bloomlab::ui {

namespace {

/// Actions whose label starts with `query` are ordered first.
std::vector<const Action*> findMatchingActions(const Workbench& workbench, const std::string& query) {
    std::vector<const Action*> matchingActions;
    for (const Action& action : getActions()) {
        if (action.isListedInPalette && action.isEnabled(workbench) &&
            matchesQuery(query, action.getMenuLabel() + " " + action.label))
            matchingActions.push_back(&action);
    }
    std::ranges::stable_partition(matchingActions, [&](const Action* action) {
        return convertToLowerCase(action->label).starts_with(convertToLowerCase(query));
    });
    return matchingActions;
}

}  // namespace

void CommandPaletteDialog::drawContents(Workbench& workbench) {
    if (std::exchange(shouldFocusQuery_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool isSubmitted = ImGui::InputTextWithHint("##query", "Command, preset, scene or size", &query_,
                                                      ImGuiInputTextFlags_EnterReturnsTrue);
    if (ImGui::IsItemEdited()) selectedIndex_ = 0;
    const std::vector<const Action*> matchingActions = findMatchingActions(workbench, query_);
    const int selectionDelta =
        static_cast<int>(isKeyPressed(ImGuiKey_DownArrow)) - static_cast<int>(isKeyPressed(ImGuiKey_UpArrow));
    selectedIndex_ =
        std::clamp(selectedIndex_ + selectionDelta, 0, std::max(static_cast<int>(matchingActions.size()) - 1, 0));

    const Action* selectedAction = isSubmitted && !matchingActions.empty() ? matchingActions[selectedIndex_] : nullptr;
    shouldFocusQuery_ = isSubmitted;
    ImGui::BeginChild("results", {0, getEmPixels(16)});
    if (matchingActions.empty()) drawDimText("No command matches.");
    for (int index = 0; const Action* action : matchingActions) {
        if (drawListItem(action->label, index == selectedIndex_, ImGuiSelectableFlags_DontClosePopups))
            selectedAction = action;
        if (index++ == selectedIndex_ && selectionDelta != 0) ImGui::SetScrollHereY();
        ImGui::SameLine(getEmPixels(18));
        drawDimText(action->getMenuLabel());
        ImGui::SameLine(getEmPixels(23));
        drawDimText(action->formatShortcut());
    }
    ImGui::EndChild();
    if (!selectedAction) return;
    workbench.getDialogs().cancelDialog();
    executeAction(workbench, *selectedAction);
}

}  // namespace bloomlab::ui
