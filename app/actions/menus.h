#pragma once

#include "app/actions/actions.h"

// The sections of the action table, one per menu.
namespace bloomlab::menus {

using ActionList = std::vector<Action>;

ActionList createFileActions();
ActionList createEditActions();
ActionList createCompareActions();
ActionList createViewActions();
ActionList createSceneActions();
ActionList createToolActions();
ActionList createHelpActions();
/// Returns one action per built-in preset, scene and size. The window has drop-down lists for these instead of menus.
ActionList createPaletteOnlyActions();

inline Shortcut createCtrlShortcut(char key) { return {.key = key, .hasCtrl = true}; }
inline Shortcut createCtrlShiftShortcut(char key) { return {.key = key, .hasCtrl = true, .hasShift = true}; }

}  // namespace bloomlab::menus
