#pragma once

#include <imgui.h>

#include <map>
#include <optional>
#include <set>
#include <string>

#include "app/ui/widgets/drawing.h"
#include "presets/common/string_utils.h"

// Buttons, lists, sliders and text fields.
namespace bloomlab::ui {

bool isKeyPressed(ImGuiKey key);
/// Call inside an open drop-down list or menu.
void closePopupOnEscape();

/// Draws a list item whose `label` is shown literally, even if it contains ImGui's "##".
bool drawListItem(const std::string& label, bool isSelected = false, ImGuiSelectableFlags flags = 0, float width = 0);

bool drawButton(const std::string& label, float width = 0);
/// Draws a button whose `label` is shown literally and clipped to `width`.
bool drawLiteralButton(const std::string& name, const std::string& label, float width);
/// Draws a button that is highlighted while `isChecked` is true.
bool drawToggleButton(const std::string& name, const std::string& label, bool isChecked, float width);

/// Begins a drop-down list. If it returns true, the list is open and must be ended with ImGui::EndCombo.
bool beginDropDown(const std::string& name, const std::string& previewText, float width);

/// Draws a row of mutually exclusive buttons and returns the index of the clicked one. Buttons in `modifiedLabels` get
/// a modified indicator. `tooltips` is empty or has one element per label.
std::optional<int> drawSegmentedControl(const std::string& name, const StringList& labels, int selectedIndex,
                                        float width, const std::set<std::string>& modifiedLabels = {},
                                        const StringList& tooltips = {});

/// Values with their labels, in display order.
template <class Value>
using ChoiceList = std::vector<std::pair<Value, std::string>>;

/// Draws a segmented control that selects `value` among `choices`.
template <class Value>
void drawChoiceControl(const std::string& name, Value& value, const ChoiceList<Value>& choices, float width) {
    StringList labels;
    int selectedIndex = -1;
    for (const auto& [choice, label] : choices) {
        if (choice == value) selectedIndex = static_cast<int>(labels.size());
        labels.push_back(label);
    }
    if (const auto clickedIndex = drawSegmentedControl(name, labels, selectedIndex, width))
        value = choices[*clickedIndex].first;
}

/// Returns the minimum width of a segmented control with `labels`.
float computeSegmentedControlWidth(const StringList& labels);

/// Draws a slider filled from `origin` to `position`, both in [0, 1]. Returns the new position while it is dragged.
std::optional<float> drawSlider(const std::string& name, float position, float origin, const std::string& caption,
                                float width);

/// Adds an invisible button that covers `bounds`. Returns whether it is pressed.
bool drawDragHandle(const std::string& name, const Rect& bounds, ImGuiMouseCursor cursor);

/// Shows `value` for editing. Returns the entered text when editing ends. `pendingTextByName` stores the text until
/// then, because ImGui does not write it back when the field loses focus.
std::optional<std::string> drawTextField(const std::string& name, std::string value, float width,
                                         std::map<std::string, std::string>& pendingTextByName);

}  // namespace bloomlab::ui
