#include "app/actions/actions.h"
#include "app/ui/dialogs/modal_dialog.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

/// A row with empty `keys` is a heading.
struct ShortcutRow {
    std::string keys;
    std::string description;
};

std::vector<ShortcutRow> createShortcutRows() {
    std::vector<ShortcutRow> rows;
    for (std::optional<MenuId> menu; const Action& action : getActions()) {
        if (action.shortcuts.empty()) continue;
        if (std::exchange(menu, action.menu) != action.menu) rows.push_back({"", action.getMenuLabel()});
        rows.push_back({action.formatShortcut(), action.label});
    }
    rows.insert(rows.end(), {{"", "In the viewport"},
                             {"Drag", "Pan, or rotate the camera"},
                             {"Wheel", "Zoom, or dolly the camera"},
                             {"Right drag", "Pan"},
                             {"Ctrl+wheel", "Zoom"},
                             {"Click", "Pin the probe, or add an explosion"},
                             {"WASD, Q, E", "Move the camera or the ship"},
                             {"", "On a setting"},
                             {"Click its dot", "Revert to the saved value"},
                             {"Right-click", "Open the reset menu"}});
    return rows;
}

}  // namespace

void drawShortcutList() {
    const std::vector<ShortcutRow> rows = createShortcutRows();
    constexpr std::size_t columnCount = 3;
    // A column ends at the first heading after `minRowCount` rows.
    const std::size_t minRowCount = rows.size() / columnCount - 3;
    const float lineHeight = getEmPixels(1.15f);
    ImGui::BeginChild("keys",
                      {0, std::min((minRowCount + 8) * lineHeight, ImGui::GetIO().DisplaySize.y - getEmPixels(4))});
    const float columnWidth = ImGui::GetContentRegionAvail().x / columnCount;
    float columnLeft = 0;
    for (std::size_t rowIndex = 0; const ShortcutRow& row : rows) {
        if (row.keys.empty() && rowIndex >= minRowCount && columnLeft < (columnCount - 1.5f) * columnWidth) {
            columnLeft += columnWidth;
            rowIndex = 0;
        }
        ImGui::SetCursorPos({columnLeft, static_cast<float>(rowIndex++) * lineHeight});
        if (row.keys.empty()) {
            drawBoldText(row.description);
            continue;
        }
        drawColoredText(row.keys, colors::accent);
        ImGui::SameLine(columnLeft + getEmPixels(5.8f));
        drawText(row.description);
        registerWidgetBounds("help." + row.description);
    }
    ImGui::EndChild();
}

}  // namespace bloomlab::ui
