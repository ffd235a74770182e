#include <fmt/core.h>

#include "app/ui/panels/panels.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "presets/engines/engine_registry.h"
#include "presets/library.h"

namespace bloomlab::ui {

namespace {

void drawPresetSelector(Workbench& workbench, HelpText& help) {
    const Document& document = workbench.getActiveDocument();
    if (!beginDropDown("preset", document.getName() + (document.isModified() ? "  (edited)" : ""),
                       ImGui::GetContentRegionAvail().x))
        return;
    for (bool isInMethodSection = false; const BuiltInPreset& builtInPreset : getBuiltInPresets()) {
        if (std::exchange(isInMethodSection, builtInPreset.isMethodPreset) != builtInPreset.isMethodPreset) {
            ImGui::Separator();
            drawDimText("Methods");
        }
        if (builtInPreset.preset.bloom.method == listEngineMethods().front()) drawDimText("Engines");
        if (drawListItem(builtInPreset.name, !document.getPath() && builtInPreset.name == document.getName()))
            workbench.getDocuments().openBuiltInPreset(builtInPreset.name);
        if (ImGui::IsItemHovered()) help = {builtInPreset.name, builtInPreset.description};
    }
    ImGui::EndCombo();
}

void drawMixRow(Workbench& workbench) {
    ComparisonSlots& slots = workbench.getSlots();
    if (!slots.canMix()) {
        ImGui::AlignTextToFramePadding();
        return drawDimText("Mixing requires presets with the same method.");
    }
    const float applyButtonWidth = getEmPixels(6.2f);
    const float width = ImGui::GetContentRegionAvail().x - applyButtonWidth - ImGui::GetStyle().ItemSpacing.x;
    if (const auto draggedPosition =
            drawSlider("mix", slots.mixFactor, 0, fmt::format("{:.0f}% B", 100 * slots.mixFactor), width)) {
        slots.mixFactor = std::round(*draggedPosition * 100) / 100;
    }
    ImGui::SameLine();
    drawActionButton(workbench, "mix.apply", "Apply to " + ComparisonSlots::getSlotName(slots.activeIndex),
                     applyButtonWidth);
}

}  // namespace

void drawSlotBar(Workbench& workbench, HelpText& help) {
    ComparisonSlots& slots = workbench.getSlots();
    ImGui::BeginGroup();
    imgui::pushFont(getBoldFont());
    slots.activeIndex =
        drawSegmentedControl("slot", {"A", "B"}, slots.activeIndex, getEmPixels(4)).value_or(slots.activeIndex);
    ImGui::PopFont();
    ImGui::EndGroup();
    if (ImGui::IsItemHovered()) {
        help = {fmt::format("A: {}    B: {}", slots.documents[0].getName(), slots.documents[1].getName()),
                "Two presets with any methods. Select the slot to edit, and hold B to show the other."};
    }
    ImGui::SameLine();
    drawPresetSelector(workbench, help);

    const float width = ImGui::GetContentRegionAvail().x;
    const float quarterWidth = (width - 3 * ImGui::GetStyle().ItemSpacing.x) / 4;
    drawActionButton(workbench, "preset.open", "Open...", quarterWidth - getEmPixels(0.4f));
    ImGui::SameLine();
    drawActionButton(workbench, "preset.save", "Save", quarterWidth - getEmPixels(1));
    ImGui::SameLine();
    drawActionButton(workbench, "preset.save_as", "Save as...", quarterWidth + getEmPixels(0.5f));
    ImGui::SameLine();
    drawActionButton(workbench, "slot.copy", "Copy to " + ComparisonSlots::getSlotName(1 - slots.activeIndex),
                     -FLT_MIN);

    using enum ComparisonMode;
    drawChoiceControl(
        "compare", slots.comparisonMode,
        {{Single, "single"}, {Wipe, "wipe"}, {SideBySide, "side by side"}, {Difference, "difference"}, {Mix, "mix"}},
        width);
    if (slots.comparisonMode == Mix) drawMixRow(workbench);
}

}  // namespace bloomlab::ui
