#pragma once

#include <chrono>

#include "app/ui/workbench_window.h"

namespace bloomlab::ui {

/// Redraws the window when its contents change, and otherwise blocks waiting for events.
class MainLoop {
public:
    /// Draws the first frame. If `widgetBounds` is not null, each frame records its widgets there.
    MainLoop(const GlWindow& glWindow, Workbench& workbench, WidgetBoundsMap* widgetBounds = nullptr)
        : glWindow_(glWindow), workbench_(workbench), window_(glWindow, workbench, widgetBounds) {
        drawFrame(0);
    }

    /// Blocks for at most the idle timeout. Returns whether a frame was drawn.
    bool runIteration();
    /// Draws the controls, renders the viewport with their edits applied, and presents both.
    void drawFrame(float elapsedSeconds);

    WorkbenchWindow& getWindow() { return window_; }

private:
    using Clock = std::chrono::steady_clock;

    bool handleEvents();

    const GlWindow& glWindow_;
    Workbench& workbench_;
    WorkbenchWindow window_;
    /// Frames still to be drawn: ImGui's layout needs several frames to converge after input.
    int pendingFrameCount_ = 2;
    Clock::time_point lastFrameTime_ = Clock::now();
};

}  // namespace bloomlab::ui
