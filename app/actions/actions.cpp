#include "app/actions/actions.h"

#include <algorithm>
#include <utility>

#include "app/actions/menus.h"
#include "presets/common/error.h"

namespace bloomlab {

namespace {

menus::ActionList createMenuActions(MenuId menu) {
    switch (menu) {
        case MenuId::File: return menus::createFileActions();
        case MenuId::Edit: return menus::createEditActions();
        case MenuId::Compare: return menus::createCompareActions();
        case MenuId::View: return menus::createViewActions();
        case MenuId::Scene: return menus::createSceneActions();
        case MenuId::Tools: return menus::createToolActions();
        case MenuId::Help: return menus::createHelpActions();
    }
    std::unreachable();
}

}  // namespace

std::string Action::getMenuLabel() const {
    return menu ? std::ranges::find(menuDescriptors, *menu, &MenuDescriptor::id)->label : "";
}

std::string Shortcut::formatLabel() const {
    std::string keyName = convertToUpperCase({&key, 1});
    if (key == ' ') keyName = "Space";
    if (key == f1Key) keyName = "F1";
    return fmt::format("{}{}{}", hasCtrl ? "Ctrl+" : "", hasShift ? "Shift+" : "", keyName);
}

const std::vector<Action>& getActions() {
    static const std::vector<Action> table = [] {
        using namespace menus;
        ActionList allActions;
        for (const MenuDescriptor& menu : menuDescriptors) {
            for (const Action& action : createMenuActions(menu.id)) allActions.emplace_back(action).menu = menu.id;
        }
        allActions.append_range(createPaletteOnlyActions());
        return allActions;
    }();
    return table;
}

const Action& findAction(std::string_view id) {
    const auto match = std::ranges::find(getActions(), id, &Action::id);
    if (match == getActions().end()) throw Error("unknown action id '{}'", id);
    return *match;
}

const Action* findAction(Shortcut shortcut) {
    const auto match = std::ranges::find_if(
        getActions(), [&](const Action& action) { return std::ranges::contains(action.shortcuts, shortcut); });
    return match == getActions().end() ? nullptr : &*match;
}

void executeAction(Workbench& workbench, const Action& action) {
    if (action.isEnabled(workbench))
        workbench.getNotifications().runAndReportErrors([&] { action.onExecute(workbench); });
}

void handleKeyRelease(Workbench& workbench, char key) {
    if (const Action* action = findAction(Shortcut{key}); action != nullptr && action->onRelease)
        action->onRelease(workbench);
}

bool matchesQuery(const std::string& query, const std::string& text) {
    const std::string lowerCaseText = convertToLowerCase(text);
    return std::ranges::all_of(splitString(convertToLowerCase(query), ' '),
                               [&](const std::string& token) { return lowerCaseText.contains(token); });
}

}  // namespace bloomlab
