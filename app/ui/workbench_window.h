#pragma once

#include "app/actions/actions.h"
#include "app/platform/imgui_session.h"
#include "app/platform/input/input_devices.h"
#include "app/ui/dialogs/modal_dialog.h"
#include "app/ui/tools/tool_drawer.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

/// Connects a workbench to a window: dispatches its events and draws the panels.
class WorkbenchWindow {
public:
    /// `widgetBounds` may be null.
    WorkbenchWindow(const GlWindow& window, Workbench& workbench, WidgetBoundsMap* widgetBounds)
        : window_(window), workbench_(workbench), widgetBounds_(widgetBounds), imgui_(window) {}

    void handleEvent(const SDL_Event& event);
    /// Applies keyboard and gamepad input over `elapsedSeconds`. Returns whether the input is moving the camera.
    bool applySceneInput(float elapsedSeconds);

    /// Draws the controls and applies their input. Returns what the viewport must display.
    ViewportRequest beginFrame(float elapsedSeconds);
    /// Draws `images` in the viewport, and presents the frame.
    void endFrame(const std::vector<SlotImage>& images);

private:
    /// Returns the bounds of the viewport.
    Rect drawPanels();

    const GlWindow& window_;
    Workbench& workbench_;
    WidgetBoundsMap* widgetBounds_;
    ImGuiSession imgui_;
    InputDevices inputDevices_;
    ToolDrawer toolDrawer_;
    ModalDialog dialog_;
    Rect viewportBounds_;
    const Action* pendingAction_ = nullptr;
    std::string title_;
    float displayScale_ = 0;
};

}  // namespace bloomlab::ui
