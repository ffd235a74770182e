#pragma once

#include "app/workbench/workbench.h"
#include "presets/settings/settings.h"

namespace bloomlab::ui {

/// Returns whether `setting` has changed since the preset was opened or saved.
bool isSettingModified(const Document& document, const Setting& setting);

/// Draws `label`, unless it is empty, and the widget for the type of `setting`. Returns whether the row is hovered.
bool drawSettingRow(Workbench& workbench, const Setting& setting, const std::string& label, float reservedWidth = 0);

}  // namespace bloomlab::ui
