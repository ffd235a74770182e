#include "app/platform/gl_window.h"

#include <SDL.h>
#include <glad/gl.h>

#include <algorithm>
#include <cmath>
#include <string_view>

#include "presets/common/error.h"

namespace bloomlab {

namespace {

constexpr Size defaultWindowSize = {1600, 900};
constexpr Size minWindowSize = {940, 500};

/// NVIDIA's driver creates exactly the requested version, so requesting only 3.3 would disable compute shaders.
SDL_GLContext createContext(SDL_Window* window) {
    for (const int majorVersion : {4, 3}) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, majorVersion);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        if (SDL_GLContext context = SDL_GL_CreateContext(window)) return context;
    }
    throw Error("bloomlab requires OpenGL 3.3, which this driver does not support ({})", SDL_GetError());
}

void showWindow(SDL_Window* window, float pointsPerUnit, std::optional<Size> sizePoints) {
    SDL_Rect displayBounds = {0, 0, defaultWindowSize.width, defaultWindowSize.height};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &displayBounds);
    const auto scaleExtent = [&](int requestedExtent, int maxExtent) {
        return std::min(static_cast<int>(requestedExtent * pointsPerUnit), maxExtent);
    };
    SDL_SetWindowMinimumSize(window, scaleExtent(minWindowSize.width, displayBounds.w),
                             scaleExtent(minWindowSize.height, displayBounds.h));
    SDL_SetWindowSize(window, scaleExtent(defaultWindowSize.width, displayBounds.w),
                      scaleExtent(defaultWindowSize.height, displayBounds.h));
    if (sizePoints)
        SDL_SetWindowSize(window, std::clamp(sizePoints->width, 1, displayBounds.w),
                          std::clamp(sizePoints->height, 1, displayBounds.h));
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(window);
}

}  // namespace

GlWindow::SdlVideoSubsystem::SdlVideoSubsystem(Mode mode) {
    // SDL would convert SIGINT into an event, which command-line runs never poll.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
#ifdef __linux__
    const auto isVariableSet = [](const char* name) {
        return SDL_getenv(name) != nullptr && *SDL_getenv(name) != '\0';
    };
    // Skips SDL's display probing, which prints warnings to standard error.
    if (!isVariableSet("DISPLAY") && !isVariableSet("WAYLAND_DISPLAY")) SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw Error("failed to initialize SDL video: {}", SDL_GetError());
    // Without a display, SDL falls back to an offscreen driver, and the window would be invisible.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (mode == Mode::OnScreen && (driver == "offscreen" || driver == "dummy")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw Error("no display is available for the window; commands such as 'bloomlab render' do not require one");
    }
}

GlWindow::SdlVideoSubsystem::~SdlVideoSubsystem() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

GlWindow::GlWindow(Mode mode, std::optional<Size> sizePoints)
    : videoSubsystem_(mode), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, mode == Mode::SharedContext ? 1 : 0);
    SDL_Window* const currentWindow = SDL_GL_GetCurrentWindow();
    SDL_GLContext currentContext = SDL_GL_GetCurrentContext();
    const Size size = mode == Mode::SharedContext ? Size{1, 1} : defaultWindowSize;
    window_.reset(SDL_CreateWindow(
        mode == Mode::SharedContext ? "" : "bloomlab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
        size.height, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window_) throw Error("failed to create an OpenGL window: {}", SDL_GetError());
    context_.reset(createContext(getSdlWindow()));
    if (mode == Mode::SharedContext) {
        if (SDL_GL_MakeCurrent(currentWindow, currentContext) != 0)
            throw Error("cannot restore the main thread's OpenGL context: {}", SDL_GetError());
        return;
    }
    if (gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) == 0)
        throw Error("failed to load OpenGL functions");
    if (mode == Mode::OnScreen) {
        showWindow(getSdlWindow(), getDisplayScale() / getPixelsPerPoint(), sizePoints);
        SDL_GL_SetSwapInterval(1);
    }
}

GlWindow::ScopedContext::ScopedContext(const GlWindow& sharedWindow) {
    if (SDL_GL_MakeCurrent(sharedWindow.getSdlWindow(), sharedWindow.context_.get()) != 0)
        throw Error("cannot make a worker thread's OpenGL context current: {}", SDL_GetError());
}

GlWindow::ScopedContext::~ScopedContext() { SDL_GL_MakeCurrent(nullptr, nullptr); }

void GlWindow::wakeEventLoop() {
    SDL_Event event = {.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

Size GlWindow::getSizeInPoints() const {
    Size size;
    SDL_GetWindowSize(getSdlWindow(), &size.width, &size.height);
    return size;
}

Size GlWindow::getSizeInPixels() const {
    Size size;
    SDL_GL_GetDrawableSize(getSdlWindow(), &size.width, &size.height);
    return size;
}

float GlWindow::getPixelsPerPoint() const {
    const int widthPoints = getSizeInPoints().width;
    return widthPoints > 0 ? static_cast<float>(getSizeInPixels().width) / static_cast<float>(widthPoints) : 1;
}

float GlWindow::getDisplayScale() const {
    if (const char* scaleOverride = SDL_getenv("BLOOMLAB_SCALE"))
        return std::clamp(static_cast<float>(SDL_atof(scaleOverride)), 1.0f, 4.0f);
    // Wayland and macOS scale by increasing the pixels per point; X11 and Windows report dots per inch.
    if (getPixelsPerPoint() > 1) return getPixelsPerPoint();
    float dotsPerInch = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(getSdlWindow()), nullptr, &dotsPerInch, nullptr);
    return std::clamp(std::floor(dotsPerInch / 24 + 0.25f) / 4, 1.0f, 4.0f);
}

}  // namespace bloomlab
