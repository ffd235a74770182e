#include "app/ui/main_loop.h"

#include <SDL.h>

#include <algorithm>

#include "app/ui/application.h"

namespace bloomlab::ui {

namespace {

using Seconds = std::chrono::duration<double>;

constexpr int layoutFrameCount = 3;
/// Interval at which an idle loop polls files for changes and updates progress bars.
constexpr int idleTimeoutMilliseconds = 200;
/// Clamps the time step, so that a stall such as a shader compilation does not skip scene time.
constexpr double maxTimeStepSeconds = 0.25;

}  // namespace

/// Returns whether any user input event was processed.
bool MainLoop::handleEvents() {
    bool hasInput = false;
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;) {
        // Defer the release: the last motion of a drag needs a frame with the button still pressed.
        if (event.type == SDL_MOUSEBUTTONUP && hasInput) break;
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        if (event.type == SDL_USEREVENT || event.type == SDL_POLLSENTINEL) continue;
        hasInput = true;
        window_.handleEvent(event);
        if (ImGuiSession::requiresSeparateFrame(event)) break;
    }
    return hasInput;
}

void MainLoop::drawFrame(float elapsedSeconds) {
    const ViewportRequest request = window_.beginFrame(elapsedSeconds);
    window_.endFrame(workbench_.renderViewport(request));
}

bool MainLoop::runIteration() {
    const bool isMinimized = (SDL_GetWindowFlags(glWindow_.getSdlWindow()) & SDL_WINDOW_MINIMIZED) != 0;
    const bool isAnimating =
        workbench_.getSources().isPlaying() && !isMinimized && !workbench_.getDialogs().hasOpenDialog();
    const bool shouldWait = !isAnimating && pendingFrameCount_ == 0;
    if (shouldWait) SDL_WaitEventTimeout(nullptr, idleTimeoutMilliseconds);

    const Clock::time_point now = Clock::now();
    if (handleEvents()) pendingFrameCount_ = layoutFrameCount;
    const double elapsedSeconds = Seconds(now - lastFrameTime_).count();
    // Time spent blocked before a key event must not count as time that the key was pressed.
    const double timeStepSeconds = shouldWait ? 0 : std::min(elapsedSeconds, maxTimeStepSeconds);
    if (window_.applySceneInput(static_cast<float>(timeStepSeconds))) pendingFrameCount_ = layoutFrameCount;
    if (isAnimating && workbench_.getSources().isPlaying())
        workbench_.getSource().getPlayback()->advanceTime(timeStepSeconds);
    if (workbench_.processUpdates()) pendingFrameCount_ = std::max(pendingFrameCount_, 2);
    const bool hasLabeledJobs = std::ranges::any_of(workbench_.getJobScheduler().getActiveJobs(),
                                                    [](const auto& job) { return !job->label.empty(); });
    if (!isAnimating && !hasLabeledJobs && pendingFrameCount_ == 0) return false;

    pendingFrameCount_ = std::max(pendingFrameCount_ - 1, 0);
    lastFrameTime_ = now;
    drawFrame(static_cast<float>(elapsedSeconds));
    return true;
}

void runWorkbench(const StringList& files, const FilePath& shaderDirectory) {
    const Preferences savedPreferences = Preferences::loadFromDirectory(getUserConfigurationDirectory());
    const Size sizeInPoints = {savedPreferences.windowWidth, savedPreferences.windowHeight};
    const GlWindow glWindow(GlWindow::Mode::OnScreen,
                            sizeInPoints.getPixelCount() > 0 ? std::optional(sizeInPoints) : std::nullopt);
    Workbench workbench({files, getUserConfigurationDirectory(), shaderDirectory});
    MainLoop loop(glWindow, workbench);
    while (!workbench.shouldExit()) loop.runIteration();
    workbench.getPreferences().windowWidth = glWindow.getSizeInPoints().width;
    workbench.getPreferences().windowHeight = glWindow.getSizeInPoints().height;
    workbench.endInteraction();
}

}  // namespace bloomlab::ui
