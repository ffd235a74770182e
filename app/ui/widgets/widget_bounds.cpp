#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

void beginWidgetBoundsRecording(WidgetBoundsMap* widgetBounds) {
    if (widgetBounds) widgetBounds->clear();
    ImGui::GetIO().UserData = widgetBounds;
}

void registerWidgetBounds(const std::string& name, const Rect& bounds) {
    if (auto* widgetBounds = static_cast<WidgetBoundsMap*>(ImGui::GetIO().UserData)) (*widgetBounds)[name] = bounds;
}

}  // namespace bloomlab::ui
