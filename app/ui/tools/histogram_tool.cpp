#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/actions/analysis_actions.h"
#include "app/ui/tools/tools.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/plot.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "presets/runtime_parameters.h"

// The horizontal axis is radiance after exposure, in stops relative to white.
namespace bloomlab::ui {

namespace {

constexpr int histogramBarCount = 176;
/// Range of the logarithmic vertical axis, so that a few bright pixels remain visible beside large areas.
constexpr float histogramDecadeCount = 6;

/// Returns the position of the setting value `threshold` on the horizontal axis.
float convertThresholdToStops(float threshold, const Preset& preset) {
    return std::log2(threshold / computeThresholdGain(preset)) + getRuntimeParameters(preset).exposureStops;
}

void drawHistogramBars(const Plot& plot, const Histogram& histogram, const Preset& preset) {
    const RuntimeParameters parameters = getRuntimeParameters(preset);
    const float thresholdStops = convertThresholdToStops(parameters.threshold, preset);
    for (int index = 0; index < histogramBarCount; ++index) {
        const float minStops = toneCurveStopRange.interpolateValue(static_cast<float>(index) / histogramBarCount);
        const float maxStops = toneCurveStopRange.interpolateValue(static_cast<float>(index + 1) / histogramBarCount);
        // The last bar also counts all values above the plotted range.
        const float pixelFraction = histogram.getFractionBetween(
            minStops - parameters.exposureStops,
            index + 1 == histogramBarCount ? FLT_MAX : maxStops - parameters.exposureStops);
        if (pixelFraction <= 0) continue;
        const float height = std::max(1 + std::log10(pixelFraction) / histogramDecadeCount, 0.03f);
        ImGui::GetWindowDrawList()->AddRectFilled(
            plot.convertValueToScreen({minStops, height}), plot.convertValueToScreen({maxStops, 0}),
            (minStops + maxStops) / 2 > thresholdStops ? colors::dimAccent : colors::selected);
    }
}

void drawThresholdMarker(Plot& plot, const Preset& preset) {
    const float threshold = getRuntimeParameters(preset).threshold;
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    const auto computePlotPoint = [&](float value, float height) {
        return plot.convertValueToScreen({convertThresholdToStops(value, preset), height});
    };
    const float knee = findSetting("bloom.knee").isActive(preset) ? threshold * preset.bloom.knee : 0;
    drawList.AddRectFilled(computePlotPoint(threshold - knee, 1), computePlotPoint(threshold + knee, 0),
                           IM_COL32(232, 176, 96, 36));
    const ImVec2 top = computePlotPoint(threshold, 1);
    drawList.AddRectFilled({top.x - 1, top.y}, {top.x + 1, plot.getBounds().max.y}, colors::accent);
    drawList.AddTriangleFilled({top.x - getEmPixels(0.4f), top.y}, {top.x + getEmPixels(0.4f), top.y},
                               {top.x, top.y + getEmPixels(0.5f)}, colors::accent);
    drawSmallLabel(fmt::format("threshold {:.3g}{}", threshold, knee > 0 ? ", with its knee" : ""),
                   {top.x + getEmPixels(0.6f), top.y + 0.3f * plot.getBounds().getHeight()}, {0, 0}, colors::accent);
}

void drawHistogramControls(Workbench& workbench, const Histogram* histogram) {
    const float width = ImGui::GetContentRegionAvail().x;
    drawActionButton(workbench, "exposure.auto", "Auto exposure", width);
    drawActionButton(workbench, "threshold.pick", "Pick the threshold", width);
    drawActionButton(workbench, "view.threshold", "Show above threshold", width);
    const Preset& preset = workbench.getActiveDocument().getPreset();
    const RuntimeParameters parameters = getRuntimeParameters(preset);
    if (histogram != nullptr && parameters.threshold > 0) {
        const float pixelFraction = histogram->getFractionBetween(
            convertThresholdToStops(parameters.threshold, preset) - parameters.exposureStops, FLT_MAX);
        drawWrappedDimText(fmt::format("{:g}% of the pixels are above the threshold.",
                                       roundToSignificantDigits(100 * pixelFraction, 2)));
    } else {
        drawWrappedDimText("Drag in the plot to set the threshold.");
    }
    if (workbench.getSource().isClipped()) drawWrappedDimText("The image is clipped at white.");
}

}  // namespace

void drawHistogramTool(Workbench& workbench) {
    Document& document = workbench.getActiveDocument();
    const Preset& preset = document.getPreset();
    Plot plot("histogram", toneCurveStopRange, {0, 1}, false, getEmPixels(13));
    if (drawDragHandle("histogram", plot.getBounds(), ImGuiMouseCursor_ResizeEW)) {
        const float stops = plot.convertScreenToValue(ImGui::GetMousePos()).x;
        const float brightness =
            stops <= toneCurveStopRange.min ? 0 : std::exp2(stops - getRuntimeParameters(preset).exposureStops);
        document.applyEdit([&](Preset& editedPreset) { setThresholdFromSceneBrightness(editedPreset, brightness); },
                           EditMode::Continuous);
    }
    plot.drawGrid({{-10, "-10"},
                   {-8, "-8"},
                   {-6, "-6"},
                   {-4, "-4"},
                   {-2, "-2"},
                   {0, "white"},
                   {2, "+2"},
                   {4, "+4"},
                   {6, "+6"},
                   {8, "+8 stops"}},
                  {});
    const Histogram* histogram = workbench.getInspector().getHistogram();
    if (histogram) drawHistogramBars(plot, *histogram, preset);
    if (const CurvePoints* curve = workbench.getInspector().getToneCurve()) {
        plot.drawCurve(*curve, colors::text, 1.5f);
        drawSmallLabel("tone curve",
                       {plot.getBounds().max.x - getEmPixels(0.5f), plot.getBounds().min.y + getEmPixels(1)}, {1, 0},
                       colors::text);
    }
    if (preset.bloom.method != BloomMethod::None) drawThresholdMarker(plot, preset);
    plot.beginSidebar();
    drawHistogramControls(workbench, histogram);
    ImGui::EndGroup();
}

}  // namespace bloomlab::ui
