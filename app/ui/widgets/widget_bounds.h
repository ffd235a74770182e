#pragma once

#include <map>
#include <string>

#include "app/ui/widgets/drawing.h"

namespace bloomlab::ui {

/// The bounds of the named widgets in the latest frame, which tests use to click them.
using WidgetBoundsMap = std::map<std::string, Rect>;

/// Clears `widgetBounds`, and records into it in the current ImGui context. Null disables recording.
void beginWidgetBoundsRecording(WidgetBoundsMap* widgetBounds);
/// Records `bounds`, which default to those of the last drawn widget, under `name`.
void registerWidgetBounds(const std::string& name, const Rect& bounds = getLastItemBounds());

}  // namespace bloomlab::ui
