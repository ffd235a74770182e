// In a scene with a camera, dragging rotates the camera and the wheel dollies it; otherwise they pan and zoom. The
// right button always pans, and Ctrl+wheel always zooms. A click picks the threshold, pins the probe or triggers an
// explosion.
#include <glm/glm.hpp>

#include "app/actions/analysis_actions.h"
#include "app/ui/viewport/viewport.h"
#include "app/ui/viewport/viewport_panel.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

void handleViewportClick(Workbench& workbench, glm::vec2 normalizedPosition) {
    if (workbench.getUiState().isPickingThreshold) return pickThresholdFromPixel(workbench, normalizedPosition);
    if (workbench.getPreferences().activeTool == ToolId::Probe) {
        workbench.getInspector().pinnedPosition = normalizedPosition;
    } else if (Playback* playback = workbench.getSource().getPlayback()) {
        playback->triggerExplosion(normalizedPosition);
    }
}

/// Handles mouse input on the last drawn widget.
void handleViewportMouse(Workbench& workbench, const Viewport& viewport) {
    const ImGuiIO& io = ImGui::GetIO();
    Viewer& viewer = workbench.getViewer();
    Playback* playback = workbench.getSource().getPlayback();
    const bool hasCamera = playback != nullptr && playback->info.bounds;
    const glm::vec2 mouseDelta = {io.MouseDelta.x, io.MouseDelta.y};
    // Mouse movement below the drag threshold still counts as a click.
    const bool exceedsDragThreshold = io.MouseDragMaxDistanceSqr[0] > getEmPixels(0.25f) * getEmPixels(0.25f);
    const bool isDragging = io.MouseDown[0] && exceedsDragThreshold;

    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        if (isDragging && hasCamera) {
            playback->rotateCamera(mouseDelta * glm::vec2(1, -1) *
                                   (playback->cameraMode == CameraMode::Orbit ? 4.0f : 2.0f) / getEmPixels(1));
        } else if (isDragging || !io.MouseDown[0]) {
            viewer.zoom.panByPixels(mouseDelta, viewer.getFullSize(), viewport.getSize());
        }
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        if (hasCamera && !io.KeyCtrl) {
            playback->dollyCamera(io.MouseWheel);
        } else {
            viewer.zoom.zoomAtPixel(std::exp2(io.MouseWheel / 2), viewport.convertScreenToViewport(io.MousePos),
                                    viewer.getFullSize(), viewport.getSize());
        }
    }

    const glm::vec2 normalizedPosition = viewport.convertScreenToNormalized(io.MousePos);
    if (normalizedPosition != clamp(normalizedPosition, 0.0f, 1.0f)) return;
    if (ImGui::IsItemHovered()) workbench.getInspector().hoveredPosition = normalizedPosition;
    if (ImGui::IsItemDeactivated() && io.MouseReleased[0] && !exceedsDragThreshold)
        handleViewportClick(workbench, normalizedPosition);
}

/// Must precede the viewport's own widget, so that the handle receives mouse input first.
void drawWipeHandle(ComparisonSlots& slots, const Rect& bounds) {
    const float x = bounds.min.x + slots.wipeFraction * bounds.getWidth();
    if (drawDragHandle("wipe", {{x - getEmPixels(0.5f), bounds.min.y}, {x + getEmPixels(0.5f), bounds.max.y}},
                       ImGuiMouseCursor_ResizeEW)) {
        slots.wipeFraction = std::clamp((ImGui::GetMousePos().x - bounds.min.x) / bounds.getWidth(), 0.01f, 0.99f);
    }
}

}  // namespace

ViewportRequest handleViewportInput(Workbench& workbench, const Rect& bounds) {
    beginViewportPane(bounds);
    if (workbench.getSlots().comparisonMode == ComparisonMode::Wipe) drawWipeHandle(workbench.getSlots(), bounds);
    ImGui::SetCursorScreenPos(bounds.min);
    ImGui::InvisibleButton(
        "viewport", {std::max(bounds.getWidth(), 1.0f), std::max(bounds.getHeight(), 1.0f)},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    registerWidgetBounds("viewport");
    const std::vector<Viewport> viewports = computeViewports(workbench, bounds);
    const Viewport& hoveredViewport =
        ImGui::GetMousePos().x < viewports.back().bounds.min.x ? viewports.front() : viewports.back();
    workbench.getNotifications().runAndReportErrors([&] { handleViewportMouse(workbench, hoveredViewport); });
    const bool isDraggingControl =
        ImGui::IsAnyItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && !ImGui::IsItemActive();
    ImGui::End();
    return {viewports.front().getSize(), isDraggingControl};
}

}  // namespace bloomlab::ui
