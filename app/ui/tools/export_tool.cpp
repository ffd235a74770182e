#include "app/ui/tools/export_tool.h"

#include <fmt/format.h>

#include "app/actions/export_actions.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

void drawExactExportRow(Workbench& workbench, const ExportTarget& target, const PresetRequirements& requirements) {
    const StringList unsupportedFeatures = findUnsupportedFeatures(requirements, target.capabilities);
    ImGui::BeginDisabled(!unsupportedFeatures.empty());
    if (drawLiteralButton("export." + target.name, target.name + "...", getEmPixels(8)))
        showExportDialog(workbench, target);
    ImGui::EndDisabled();
    ImGui::SameLine(0, getEmPixels(0.8f));
    ImGui::PushTextWrapPos();
    if (unsupportedFeatures.empty()) {
        drawDimText(target.description);
        if (ImGui::IsItemHovered()) {
            const StringList sentences = target.describeRequirements(requirements);
            if (!sentences.empty()) drawTooltip(fmt::format("{}", fmt::join(sentences, "\n")));
        }
    } else {
        drawColoredText(fmt::format("Unsupported: {}.", fmt::join(unsupportedFeatures, "; ")), colors::fair);
        registerWidgetBounds("unsupported." + target.name);
    }
    ImGui::PopTextWrapPos();
}

/// Draws the button on the same line as the previous widget if the available width allows.
void drawFittedExportButton(Workbench& workbench, const ExportTarget& target) {
    const std::string label = target.name + "...";
    const float width = ImGui::CalcTextSize(label.c_str()).x + getEmPixels(1);
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
    if (drawLiteralButton("export." + target.name, label, width)) showExportDialog(workbench, target);
    if (ImGui::IsItemHovered()) drawTooltip(target.description);
}

}  // namespace

void ExportTool::drawContents(Workbench& workbench) {
    const ComparisonSlots& slots = workbench.getSlots();
    if (presetRevision_ != slots.getEffectiveRevision()) {
        requirements_ = findRequirements(slots.getEffectivePreset());
        presetRevision_ = slots.getEffectiveRevision();
    }
    for (const ExportTarget& target : getExportTargets()) {
        if (target.kind != ExportKind::Fitted) drawExactExportRow(workbench, target, requirements_);
    }
    ImGui::AlignTextToFramePadding();
    drawDimText("Or fit an engine's built-in bloom:");
    for (const ExportTarget& target : getExportTargets()) {
        if (target.kind == ExportKind::Fitted) drawFittedExportButton(workbench, target);
    }
}

}  // namespace bloomlab::ui
