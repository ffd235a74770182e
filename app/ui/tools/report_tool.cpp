#include <fmt/core.h>

#include <algorithm>

#include "app/ui/tools/tools.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"
#include "presets/settings/setting_value.h"
#include "renderer/report/metric_result.h"

namespace bloomlab::ui {

namespace {

ImU32 getRatingColor(Rating rating) {
    switch (rating) {
        case Rating::Unrated: return colors::text;
        case Rating::Good: return colors::good;
        case Rating::Fair: return colors::fair;
        case Rating::Poor: return colors::poor;
    }
    std::unreachable();
}

void drawSuggestionButton(Workbench& workbench, const MetricResult& metric) {
    const auto& [assignment, reason] = metric.suggestion;
    if (assignment.empty()) return;
    ImGui::SameLine();
    ImGui::PushID(metric.key.c_str());
    const auto applySuggestion = [&](Preset& preset) { applyAssignment(preset, metric.suggestion.assignment); };
    if (ImGui::SmallButton(assignment.c_str()))
        workbench.getNotifications().runAndReportErrors(
            [&] { workbench.getActiveDocument().applyEdit(applySuggestion); });
    ImGui::PopID();
    registerWidgetBounds("suggestion." + metric.key);
    if (ImGui::IsItemHovered()) drawTooltip(reason + " Click to apply.");
}

/// Also shows the other slot's metrics, if its report is up to date.
void drawMetricTable(Workbench& workbench, const QualityReport& report) {
    const int otherSlot = 1 - workbench.getSlots().activeIndex;
    const std::vector<MetricResult> otherMetrics = workbench.getReports().hasCurrentReport(otherSlot)
                                                       ? evaluateMetrics(*workbench.getReports().getReport(otherSlot))
                                                       : std::vector<MetricResult>{};
    const std::vector<MetricResult> metrics = evaluateMetrics(report);
    float labelWidth = 0;
    for (const MetricResult& metric : metrics)
        labelWidth = std::max(labelWidth, ImGui::CalcTextSize(metric.label.c_str()).x);
    ImGui::BeginChild("metrics", {}, {}, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {getEmPixels(0.5f), getEmPixels(0.15f)});
    for (std::size_t index = 0; const MetricResult& metric : metrics) {
        drawText(metric.label);
        registerWidgetBounds("metric." + metric.key);
        ImGui::SameLine(labelWidth + getEmPixels(0.8f));
        drawColoredText(metric.formattedValue, getRatingColor(metric.rating));
        if (!otherMetrics.empty()) {
            ImGui::SameLine(labelWidth + getEmPixels(10));
            drawColoredText(ComparisonSlots::getSlotName(otherSlot) + ": " + otherMetrics[index].formattedValue,
                            getRatingColor(otherMetrics[index].rating));
            ++index;
        }
        ImGui::SameLine(labelWidth + getEmPixels(otherMetrics.empty() ? 10 : 20.4f));
        drawDimText(metric.assessment);
        drawSuggestionButton(workbench, metric);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace

void drawReportTool(Workbench& workbench) {
    const std::optional<QualityReport>& report = workbench.getReports().getReport(workbench.getSlots().activeIndex);
    drawActionButton(workbench, "report.start", "Measure");
    ImGui::SameLine();
    drawActionButton(workbench, "report.save", "Export HTML report...");
    ImGui::SameLine();
    if (!report) return drawDimText("Rates the preset's temporal stability, shape, banding and cost.");
    if (workbench.getReports().hasCurrentReport(workbench.getSlots().activeIndex)) {
        drawDimText(fmt::format("{} at {}", report->name, formatSize(report->falloffAtRequestedSize.size)));
    } else {
        drawColoredText("The preset or the size has changed since the report. Measure again.", colors::fair);
        registerWidgetBounds("report.stale");
    }
    drawMetricTable(workbench, *report);
}

}  // namespace bloomlab::ui
