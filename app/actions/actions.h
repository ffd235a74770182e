#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/workbench/workbench.h"

// The action table defines each window command once. Menus, buttons, shortcuts, the command palette and the shortcut
// dialog all read it.
namespace bloomlab {

struct Shortcut {
    /// The character that the key produces without Shift, or `f1Key`.
    char key = 0;
    bool hasCtrl = false;
    bool hasShift = false;

    static constexpr char f1Key = 1;
    /// Returns text such as "Ctrl+Shift+S".
    std::string formatLabel() const;
    bool operator==(const Shortcut&) const = default;
};

enum class MenuId { File, Edit, Compare, View, Scene, Tools, Help };

struct MenuDescriptor {
    MenuId id;
    const char* label;
};

/// In display order.
inline constexpr auto menuDescriptors = std::to_array<MenuDescriptor>({{MenuId::File, "File"},
                                                                       {MenuId::Edit, "Edit"},
                                                                       {MenuId::Compare, "Compare"},
                                                                       {MenuId::View, "View"},
                                                                       {MenuId::Scene, "Scene"},
                                                                       {MenuId::Tools, "Tools"},
                                                                       {MenuId::Help, "Help"}});

/// A set of mutually exclusive actions that one control lists.
enum class ActionGroup { None, Comparison, Visualization, Size, Tool };

struct Action {
    std::string id;
    std::string label;
    /// If `menu` is unset, no menu lists the action.
    std::optional<MenuId> menu;
    ActionGroup group = ActionGroup::None;
    bool hasSeparatorBefore = false;
    bool hasRecentFilesAfter = false;
    bool isListedInPalette = true;
    /// Menus display the first shortcut.
    std::vector<Shortcut> shortcuts;
    std::function<void(Workbench&)> onExecute;
    /// Called on key release. Set only for actions that are active while their key is pressed.
    std::function<void(Workbench&)> onRelease;
    std::function<bool(const Workbench&)> isEnabled = [](const Workbench& /*workbench*/) { return true; };
    std::function<bool(const Workbench&)> isChecked = [](const Workbench& /*workbench*/) { return false; };

    /// Returns an empty string if `menu` is unset.
    std::string getMenuLabel() const;
    std::string formatShortcut() const { return shortcuts.empty() ? "" : shortcuts.front().formatLabel(); }
};

/// Returns all actions in menu order.
const std::vector<Action>& getActions();

const Action& findAction(std::string_view id);
/// Returns null if `shortcut` is unbound.
const Action* findAction(Shortcut shortcut);

/// Executes `action` if it is enabled, and reports an exception as a notification.
void executeAction(Workbench& workbench, const Action& action);
/// Calls `onRelease` of the action bound to `key`, if any.
void handleKeyRelease(Workbench& workbench, char key);

/// Returns whether `text` contains every token of `query`, ignoring case.
bool matchesQuery(const std::string& query, const std::string& text);

}  // namespace bloomlab
