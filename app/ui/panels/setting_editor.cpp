#include "app/ui/panels/setting_editor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"
#include "presets/settings/setting_value.h"

namespace bloomlab::ui {

namespace {

/// Ratio of a logarithmic slider's rate of change at its maximum to that at its minimum.
constexpr float logarithmicRatio = 1e4f;

float convertValueToSliderPosition(const FloatType& floatType, float value) {
    const float fraction =
        std::max((value - floatType.sliderRange.min) / (floatType.sliderRange.max - floatType.sliderRange.min), 0.0f);
    return floatType.isLogarithmic ? std::log1p(fraction * (logarithmicRatio - 1)) / std::log(logarithmicRatio)
                                   : fraction;
}

/// Formats the value at `position` with few digits, so that preset files stay readable.
std::string formatSliderValue(const FloatType& floatType, float position) {
    const float fraction =
        floatType.isLogarithmic ? (std::pow(logarithmicRatio, position) - 1) / (logarithmicRatio - 1) : position;
    const float value = std::lerp(floatType.sliderRange.min, floatType.sliderRange.max, fraction);
    if (position == 1) return fmt::format("{}", floatType.sliderRange.max);
    return floatType.isLogarithmic ? fmt::format("{:.2g}", value) : fmt::format("{:.2f}", value);
}

class SettingEditor {
public:
    SettingEditor(Workbench& workbench, const Setting& setting, float width)
        : workbench_(workbench),
          setting_(setting),
          value_(setting.accessor.getValue(workbench.getActiveDocument().getPreset())),
          width_(width) {}

    void operator()(const FloatType& floatType) const {
        const auto draggedPosition =
            drawSliderWithField(convertValueToSliderPosition(floatType, std::get<float>(value_)),
                                convertValueToSliderPosition(floatType, 0));
        if (draggedPosition) setValueFromText(formatSliderValue(floatType, *draggedPosition), EditMode::Continuous);
    }

    void operator()(const IntegerType& integerType) const {
        const auto rangeLength = static_cast<float>(integerType.max - integerType.min);
        const auto draggedPosition =
            drawSliderWithField(static_cast<float>(std::get<int>(value_) - integerType.min) / rangeLength, 0);
        if (draggedPosition)
            setValue(integerType.min + integerType.step * static_cast<int>(std::lround(*draggedPosition * rangeLength /
                                                                                       integerType.step)),
                     EditMode::Continuous);
    }

    void operator()(const EnumType& enumType) const {
        const StringList labels = enumType.listDisplayNames();
        if (computeSegmentedControlWidth(labels) <= width_) {
            if (const auto clickedIndex =
                    drawSegmentedControl(setting_.key, labels, std::get<int>(value_), width_, {}, enumType.listKeys()))
                setValue(*clickedIndex);
            return;
        }
        if (!beginDropDown(setting_.key, labels.at(std::get<int>(value_)), width_)) return;
        for (int index = 0; const Choice& choice : enumType.choices) {
            if (drawListItem(choice.displayName, index == std::get<int>(value_))) setValue(index);
            if (ImGui::IsItemHovered()) drawTooltip(choice.key);
            ++index;
        }
        ImGui::EndCombo();
    }

    void operator()(BooleanType /*type*/) const {
        bool isChecked = std::get<bool>(value_);
        if (ImGui::Checkbox("##toggle", &isChecked)) setValue(isChecked);
        registerWidgetBounds(setting_.key);
    }

    void operator()(ColorType /*type*/) const {
        Rgb srgbColor = std::get<Rgb>(value_);
        std::ranges::transform(srgbColor, srgbColor.begin(), convertLinearToSrgb);
        if (ImGui::ColorEdit3(
                "##color", srgbColor.data(),
                ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoTooltip)) {
            setValueFromText(fmt::format("{:.3f},{:.3f},{:.3f}", convertSrgbToLinear(srgbColor[0]),
                                         convertSrgbToLinear(srgbColor[1]), convertSrgbToLinear(srgbColor[2])),
                             EditMode::Continuous);
        }
        registerWidgetBounds(setting_.key);
    }

    void operator()(FileType /*type*/) const {
        const auto& file = std::get<FilePath>(value_);
        const float clearButtonWidth = file.empty() ? 0 : getEmPixels(3.9f);
        if (drawLiteralButton(setting_.key, file.empty() ? "Select..." : file.filename().string(),
                              width_ - clearButtonWidth)) {
            workbench_.getDocuments().showSettingFileDialog(setting_);
        }
        if (file.empty()) return;
        ImGui::SameLine(0, getEmPixels(0.2f));
        if (drawLiteralButton(setting_.key + ".clear", "Clear", clearButtonWidth - getEmPixels(0.2f)))
            setValue(FilePath{});
    }

private:
    void setValue(const SettingValue& value, EditMode mode = EditMode::Discrete) const {
        workbench_.getActiveDocument().applyEdit([&](Preset& preset) { setting_.accessor.setValue(preset, value); },
                                                 mode);
    }

    /// Applies the same validation to `text` as to a value in a preset file.
    void setValueFromText(const std::string& text, EditMode mode = EditMode::Discrete) const {
        const auto parseValue = [&](Preset& preset) { bloomlab::setValueFromText(preset, setting_, text); };
        if (workbench_.getNotifications().runAndReportErrors(
                [&] { workbench_.getActiveDocument().applyEdit(parseValue, mode); }))
            workbench_.getNotifications().dismissNotification();
    }

    std::optional<float> drawSliderWithField(float position, float origin) const {
        const float fieldWidth = getEmPixels(3.7f);
        const auto draggedPosition =
            drawSlider(setting_.key, position, origin, setting_.unit, width_ - fieldWidth - getEmPixels(0.2f));
        ImGui::SameLine(0, getEmPixels(0.2f));
        const auto text =
            drawTextField(setting_.key + ".field", formatValue(setting_, workbench_.getActiveDocument().getPreset()),
                          fieldWidth, workbench_.getUiState().pendingTextByName);
        if (text) setValueFromText(*text);
        return draggedPosition;
    }

    Workbench& workbench_;
    const Setting& setting_;
    SettingValue value_;
    float width_;
};

void resetSetting(Document& document, const Setting& setting, const Preset& sourcePreset) {
    document.applyEdit(
        [&](Preset& preset) { setting.accessor.setValue(preset, setting.accessor.getValue(sourcePreset)); });
}

/// Draws the indicator in the margin of a modified setting. Clicking it restores the saved value.
void drawRevertButton(Document& document, const Setting& setting) {
    const ImVec2 cursorPosition = ImGui::GetCursorScreenPos();
    const Rect bounds = {{cursorPosition.x - getEmPixels(0.75f), cursorPosition.y},
                         {cursorPosition.x, cursorPosition.y + ImGui::GetFrameHeight()}};
    registerWidgetBounds(setting.key + ".reset", bounds);
    const bool isHovered = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(bounds.min, bounds.max, false);
    ImGui::PushClipRect({bounds.min.x, std::max(bounds.min.y, ImGui::GetWindowPos().y)},
                        {bounds.max.x, std::min(bounds.max.y, ImGui::GetWindowPos().y + ImGui::GetWindowHeight())},
                        false);
    drawModifiedIndicator({(bounds.min.x + bounds.max.x) / 2, (bounds.min.y + bounds.max.y) / 2}, isHovered);
    ImGui::PopClipRect();
    if (!isHovered) return;
    drawTooltip("Modified. Click to revert to " + formatValue(setting, document.getSource().savedPreset));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) resetSetting(document, setting, document.getSource().savedPreset);
}

void drawResetMenu(Document& document, const Setting& setting) {
    if (!ImGui::BeginPopup("reset")) return;
    for (const auto& [sourceName, preset] :
         {std::pair("Saved in " + document.getName(), document.getSource().savedPreset), {"Default", Preset{}}}) {
        const std::string label = fmt::format("{}: {}", sourceName, formatValue(setting, preset));
        if (drawListItem(label, false, 0, ImGui::CalcTextSize(label.c_str()).x))
            resetSetting(document, setting, preset);
    }
    ImGui::EndPopup();
}

}  // namespace

bool isSettingModified(const Document& document, const Setting& setting) {
    return setting.accessor.getValue(document.getPreset()) !=
           setting.accessor.getValue(document.getSource().savedPreset);
}

bool drawSettingRow(Workbench& workbench, const Setting& setting, const std::string& label, float reservedWidth) {
    Document& document = workbench.getActiveDocument();
    ImGui::PushID(setting.key.c_str());
    if (isSettingModified(document, setting)) drawRevertButton(document, setting);
    const float width = beginRow(label, setting.category == SettingCategory::Engine) - reservedWidth;
    std::visit(SettingEditor(workbench, setting, width), setting.type);
    const bool isHovered = endRow();
    if (isHovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("reset");
    drawResetMenu(document, setting);
    ImGui::PopID();
    return isHovered;
}

}  // namespace bloomlab::ui
