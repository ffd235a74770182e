#include <fmt/core.h>

#include "app/ui/tools/tools.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/plot.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"

namespace bloomlab::ui {

namespace {

void drawLevelHandle(Document& document, Size frameSize, const Plot& plot, int level) {
    const Preset& preset = document.getPreset();
    const float radius = getEmPixels(0.5f);
    ImVec2 center = plot.convertValueToScreen(computeLevelControlPoint(preset, level, frameSize));
    const bool isPressed = drawDragHandle(
        fmt::format("falloff.{}", level),
        {{center.x - radius, center.y - radius}, {center.x + radius, center.y + radius}}, ImGuiMouseCursor_ResizeNS);
    if (isPressed && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) && ImGui::GetIO().MouseDelta.y != 0) {
        document.applyEdit(
            setLevelBrightness(preset, level, plot.convertScreenToValue(ImGui::GetMousePos()).y, frameSize),
            EditMode::Continuous);
        center = plot.convertValueToScreen(computeLevelControlPoint(preset, level, frameSize));
    }
    ImGui::GetWindowDrawList()->AddCircleFilled(center, radius,
                                                isPressed || ImGui::IsItemHovered() ? colors::text : colors::accent);
    drawSmallLabel(std::to_string(level), center, {0.5f, 0.5f}, colors::insetBackground);
}

}  // namespace

void drawFalloffTool(ComparisonSlots& slots, const Viewer& viewer, Inspector& inspector) {
    Plot plot("falloff", falloffDistanceRange, falloffStopRange, true, getEmPixels(13));
    plot.drawGrid({{0.5f, "0.5%"}, {1, "1%"}, {2, "2%"}, {5, "5%"}, {10, "10%"}, {20, "20%"}, {50, "50%"}},
                  {{0, "0"}, {-6, "-6"}, {-12, "-12"}, {-18, "-18"}, {-24, "-24"}});
    // Request the edited slot's curve first so that it is computed first, and draw it last so that it is on top.
    const CurvePoints* editedCurve = inspector.getFalloff(slots.activeIndex);
    if (const CurvePoints* otherCurve = inspector.getFalloff(1 - slots.activeIndex))
        plot.drawCurve(*otherCurve, colors::inactiveSlot, 1.5f);
    if (editedCurve) plot.drawCurve(*editedCurve, colors::accent, 2);
    plot.drawLegendEntry(ComparisonSlots::getSlotName(slots.activeIndex) + ": " + slots.getActiveDocument().getName(),
                         colors::accent);
    plot.drawLegendEntry(
        ComparisonSlots::getSlotName(1 - slots.activeIndex) + ": " + slots.getInactiveDocument().getName(),
        colors::inactiveSlot);

    const Preset& preset = slots.getActiveDocument().getPreset();
    for (int level = 1; hasLevels(preset) && level <= preset.bloom.levelCount; ++level)
        drawLevelHandle(slots.getActiveDocument(), viewer.getFullSize(), plot, level);
    plot.beginSidebar();
    drawWrappedDimText("Bloom around a small emitter, in stops below it, by distance in screen heights.");
    drawWrappedDimText(hasLevels(preset) ? "Drag a level up or down. The other levels keep their brightness."
                                         : "This method has no levels to drag.");
    ImGui::EndGroup();
}

}  // namespace bloomlab::ui
