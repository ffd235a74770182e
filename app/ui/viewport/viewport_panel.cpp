#include "app/ui/viewport/viewport_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/ui/viewport/overlays.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

std::string formatSlotLabel(const ComparisonSlots& slots, int slotIndex) {
    if (slots.isMixing() && slotIndex == slots.activeIndex)
        return fmt::format("A mixed with {:.0f}% of B", 100 * slots.mixFactor);
    return fmt::format("{}: {}", ComparisonSlots::getSlotName(slotIndex), slots.documents.at(slotIndex).getName());
}

/// Labels each condition that makes the displayed image differ from the output of `render`.
void drawPreviewWarnings(const Workbench& workbench, const Rect& bounds) {
    ImVec2 position = {bounds.max.x - getEmPixels(0.75f), bounds.max.y - getEmPixels(0.75f)};
    const auto drawWarning = [&](const std::string& name, const std::string& text) {
        drawOverlayLabel(name, text, position, {1, 1});
        position.y -= getEmPixels(1.6f);
    };
    if (workbench.getViewer().isDownsampled()) {
        drawWarning("preview.downsampled",
                    fmt::format("Reduced preview, {}, while {}", formatSize(workbench.getViewer().getFrameSize()),
                                workbench.getSources().isPlaying() ? "playing" : "dragging"));
    }
    const ComparisonSlots& slots = workbench.getSlots();
    if (slots.hasLevelOverrides() && hasLevels(slots.getActiveDocument().getPreset())) {
        drawWarning("levels.muted",
                    slots.soloLevel ? fmt::format("Level {} solo", *slots.soloLevel) : "Some levels are muted");
    }
}

void drawSlotImage(const SlotImage& image, const Viewport& viewport, std::optional<glm::vec2> pinnedPosition) {
    drawTexture(*image.texture, viewport.getImageBounds());
    if (image.invalidPixels) drawInvalidPixelRings(viewport, image.options.validatedView, *image.invalidPixels);
    drawTexelValues(viewport, image.options.textureView);
    if (pinnedPosition) drawProbeMarker(viewport, *pinnedPosition);
    drawLegend(viewport.bounds, image.options);
}

void drawSlotImages(const ComparisonSlots& slots, const std::vector<SlotImage>& images,
                    const std::vector<Viewport>& viewports, std::optional<glm::vec2> pinnedPosition) {
    const Rect& firstBounds = viewports.front().bounds;
    const float margin = getEmPixels(0.75f);
    if (images.size() == 1) {
        drawSlotImage(images.front(), viewports.front(), pinnedPosition);
        if (slots.isSwapped || slots.isMixing())
            drawOverlayLabel("slot.name", formatSlotLabel(slots, images.front().slotIndex),
                             {firstBounds.min.x + margin, firstBounds.min.y + margin});
        return;
    }
    const float dividerX = viewports.size() == 2
                               ? firstBounds.max.x + 1
                               : std::round(firstBounds.min.x + slots.wipeFraction * firstBounds.getWidth());
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    for (const int side : {0, 1}) {
        const Viewport& viewport = side == 0 ? viewports.front() : viewports.back();
        drawList.PushClipRect({side == 0 ? firstBounds.min.x : dividerX, firstBounds.min.y},
                              {side == 0 ? dividerX : viewport.bounds.max.x, firstBounds.max.y}, true);
        drawSlotImage(images.at(side), viewport, pinnedPosition);
        drawOverlayLabel("slot.name." + std::to_string(side), formatSlotLabel(slots, images.at(side).slotIndex),
                         {dividerX + (side == 0 ? -margin : margin), firstBounds.min.y + margin}, {1.0f - side, 0});
        drawList.PopClipRect();
    }
    if (viewports.size() == 2) return;
    drawList.AddRectFilled({dividerX - 1, firstBounds.min.y}, {dividerX, firstBounds.max.y}, colors::text);
    drawList.AddCircleFilled({dividerX - 0.5f, (firstBounds.min.y + firstBounds.max.y) / 2}, getEmPixels(0.4f),
                             colors::text);
}

}  // namespace

void drawViewportImages(Workbench& workbench, const Rect& bounds, const std::vector<SlotImage>& images) {
    if (images.empty()) return;
    beginViewportPane(bounds);
    const std::vector<Viewport> viewports = computeViewports(workbench, bounds);
    registerWidgetBounds("image", viewports.front().getImageBounds());
    workbench.getNotifications().runAndReportErrors(
        [&] { drawSlotImages(workbench.getSlots(), images, viewports, workbench.getInspector().pinnedPosition); });
    drawPreviewWarnings(workbench, bounds);
    ImGui::End();
}

}  // namespace bloomlab::ui
