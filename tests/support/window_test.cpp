#include "tests/support/window_test.h"

#include <imgui_internal.h>

#include "presets/common/error.h"
#include "presets/preset_file.h"
#include "renderer/image/image_file.h"

namespace bloomlab::test {

namespace {

std::string createInitialImageFile(const TemporaryDirectory& imageDirectory, Size size) {
    saveImage(imageDirectory / "lights.exr", createTestImage(size));
    return imageDirectory / "lights.exr";
}

}  // namespace

WindowTest::WindowTest()
    : workbench({{createInitialImageFile(directory, initialImageSize)}, configDirectory.getPath(), {}, [this] {
                     return currentTime;
                 }}) {
    sendEvent({});
}

void WindowTest::dispatchEvent(SDL_Event event) {
    // Mouse, key and text events store `windowID` at the same offset as window events.
    if (event.type != SDL_DROPFILE) event.window.windowID = SDL_GetWindowID(context.getSdlWindow());
    window.handleEvent(event);
}

void WindowTest::sendEvent(const SDL_Event& event) {
    dispatchEvent(event);
    // A dialog needs one frame to open and another to get its size and focus. The time step is fixed, so that key
    // repeat and double-click detection do not depend on machine speed.
    for (int frame = 0; frame < 3; ++frame) {
        workbench.processUpdates();
        if (shouldWaitForJobs && !workbench.getJobScheduler().getActiveJobs().empty()) {
            workbench.getJobScheduler().waitForAllJobs();
            frame = 0;
        }
        loop.drawFrame(1 / 60.0f);
#if IMGUI_VERSION_NUM >= 19200
        EXPECT_EQ(GImGui->DebugDrawIdConflictsId, 0) << "The hovered widget has the same ImGui ID as another widget.";
        EXPECT_EQ(GImGui->ErrorCountCurrentFrame, 0);
#endif
    }
}

void WindowTest::triggerFilePoll() {
    currentTime += Workbench::filePollInterval;
    sendEvent({});
}

ui::Rect WindowTest::getWidgetBounds(const std::string& widgetName) const {
    if (!isWidgetVisible(widgetName)) throw Error("widget '{}' is not visible", widgetName);
    return widgetBounds.at(widgetName);
}

void WindowTest::sendMouseEvent(Uint32 eventType, const ui::Rect& bounds, glm::vec2 position, Uint8 button) {
    const auto x = static_cast<int>((bounds.min.x + position.x * bounds.getWidth()) / context.getPixelsPerPoint());
    const auto y = static_cast<int>((bounds.min.y + position.y * bounds.getHeight()) / context.getPixelsPerPoint());
    sendEvent(eventType == SDL_MOUSEMOTION
                  ? SDL_Event{.motion = {.type = eventType, .x = x, .y = y}}
                  : SDL_Event{.button = {.type = eventType, .button = button, .x = x, .y = y}});
}

void WindowTest::dragWidget(const std::string& widgetName, const std::vector<glm::vec2>& path, Uint8 button) {
    const ui::Rect bounds = getWidgetBounds(widgetName);
    sendMouseEvent(SDL_MOUSEBUTTONDOWN, bounds, path.front(), button);
    for (const glm::vec2 position : std::span(path).subspan(1))
        sendMouseEvent(SDL_MOUSEMOTION, bounds, position, button);
    sendMouseEvent(SDL_MOUSEBUTTONUP, bounds, path.back(), button);
}

void WindowTest::hoverWidget(const std::string& widgetName, glm::vec2 position) {
    sendMouseEvent(SDL_MOUSEMOTION, getWidgetBounds(widgetName), position, 0);
}

void WindowTest::scrollWheel(int notchCount) {
    sendEvent({.wheel = {.type = SDL_MOUSEWHEEL, .y = notchCount, .preciseY = static_cast<float>(notchCount)}});
}

void WindowTest::selectItem(const std::string& listName, const std::string& itemLabel) {
    clickWidget(listName);
    clickWidget(itemLabel);
}

void WindowTest::setKeyState(SDL_Keycode key, bool isDown, Uint16 modifiers) {
    const SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = modifiers};
    sendEvent({.key = {.type = isDown ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void WindowTest::pressKey(SDL_Keycode key, Uint16 modifiers) {
    setKeyState(key, true, modifiers);
    setKeyState(key, false);
}

void WindowTest::typeText(const std::string& text) {
    for (const char character : text) dispatchEvent({.text = {.type = SDL_TEXTINPUT, .text = {character}}});
    sendEvent({});
}

void WindowTest::submitText(const std::string& text) {
    typeText(text);
    pressKey(SDLK_RETURN);
}

void WindowTest::dropFile(const std::filesystem::path& path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    event.drop.file = SDL_strdup(path.c_str());  // The window's event handler frees `event.drop.file`.
    sendEvent(event);
}  // NOLINT(clang-analyzer-unix.Malloc)

void WindowTest::openImage(const Image& image) {
    saveImage(directory / "opened.exr", image);
    dropFile(directory / "opened.exr");
}

DisplayImage WindowTest::readViewedPass() {
    return workbench.getViewer().renderSlot(workbench.getSlots().getDisplayedIndex()).texture->readEncodedPixels();
}

DisplayImage WindowTest::readViewportPixels() {
    // Redraw into a texture, because the framebuffer contents of a hidden window are undefined.
    const gl::RenderTarget renderTarget(context.getSizeInPixels(), PixelFormat::Rgba8);
    renderTarget.bindFramebuffer();
    ImGuiSession::renderDrawData();
    const DisplayImage windowPixels = renderTarget.getTexture().readEncodedPixels();
    const ui::Rect bounds = getWidgetBounds("image");
    DisplayImage viewportPixels({static_cast<int>(bounds.getWidth()), static_cast<int>(bounds.getHeight())});
    for (int y = 0; y < viewportPixels.size.height; ++y) {
        std::copy_n(&windowPixels.getPixel(static_cast<int>(bounds.min.x), static_cast<int>(bounds.min.y) + y),
                    viewportPixels.size.width, viewportPixels.getRow(y).begin());
    }
    return viewportPixels;
}

DisplayImage WindowTest::renderInitialImage(const Preset& preset) {
    return PostProcessor().renderPass(gl::Texture(createTestImage(initialImageSize)), preset).readEncodedPixels();
}

PresetFileTest::PresetFileTest() {
    savePreset(presetPath, createPreset("haze"));
    dropFile(presetPath);
}

}  // namespace bloomlab::test
