#pragma once

#include <SDL.h>

#include "app/ui/main_loop.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {

/// Runs the workbench window on a small image, and simulates user input with SDL events.
class WindowTest : public GpuTest {
protected:
    WindowTest();

    bool isWidgetVisible(const std::string& widgetName) const { return widgetBounds.contains(widgetName); }
    ui::Rect getWidgetBounds(const std::string& widgetName) const;
    /// Positions are normalized to the widget's bounds, from its top-left corner. A scalar is an x position at half
    /// height.
    void clickWidget(const std::string& widgetName, float normalizedX = 0.5f) {
        clickWidget(widgetName, {normalizedX, 0.5f});
    }
    void clickWidget(const std::string& widgetName, glm::vec2 position) { dragWidget(widgetName, {position}); }
    void dragWidget(const std::string& widgetName, float startX, float endX) {
        dragWidget(widgetName, {{startX, 0.5f}, {endX, 0.5f}});
    }
    void dragWidget(const std::string& widgetName, const std::vector<glm::vec2>& path, Uint8 button = SDL_BUTTON_LEFT);
    void hoverWidget(const std::string& widgetName, glm::vec2 position);
    void scrollWheel(int notchCount);
    void pressKey(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);
    void setKeyState(SDL_Keycode key, bool isDown, Uint16 modifiers = KMOD_NONE);
    void typeText(const std::string& text);
    /// Types `text` and presses Enter.
    void submitText(const std::string& text);
    /// Selects `itemLabel` in the drop-down list or menu `listName`.
    void selectItem(const std::string& listName, const std::string& itemLabel);
    void dropFile(const std::filesystem::path& path);
    /// Saves `image` as an EXR file and drops the file on the window.
    void openImage(const Image& image);
    /// Dispatches `event`, then draws frames until all jobs that it started have finished.
    void sendEvent(const SDL_Event& event);
    /// Advances the workbench's clock by one file poll interval, then draws frames.
    void triggerFilePoll();

    const Preset& getCurrentPreset() const { return workbench.getActiveDocument().getPreset(); }
    /// Returns the viewed pass's pixels, which are the viewport's input.
    DisplayImage readViewedPass();
    /// Returns the image as displayed in the viewport, including overlays.
    DisplayImage readViewportPixels();
    /// Returns the output of `render` for the initial image and `preset`.
    static DisplayImage renderInitialImage(const Preset& preset);

    static constexpr Size initialImageSize = {160, 540};
    TemporaryDirectory directory;
    TemporaryDirectory configDirectory;
    std::chrono::steady_clock::time_point currentTime;
    Workbench workbench;
    ui::WidgetBoundsMap widgetBounds;
    ui::MainLoop loop{context, workbench, &widgetBounds};
    ui::WorkbenchWindow& window = loop.getWindow();
    /// Set to false by tests that need jobs to remain in progress.
    bool shouldWaitForJobs = true;

private:
    void dispatchEvent(SDL_Event event);
    void sendMouseEvent(Uint32 eventType, const ui::Rect& bounds, glm::vec2 position, Uint8 button);
};

/// Starts with the `haze` preset opened from `presetPath`.
class PresetFileTest : public WindowTest {
protected:
    PresetFileTest();

    FilePath presetPath = directory / "preset.json";
};

}  // namespace bloomlab::test
