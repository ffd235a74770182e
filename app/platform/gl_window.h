#pragma once

#include <memory>
#include <optional>

#include "renderer/image/size.h"

struct SDL_Window;

namespace bloomlab {

/// An SDL window with a current OpenGL context: 4.3 or later if the driver supports it, and otherwise 3.3. It must
/// outlive every GL object.
class GlWindow {
public:
    enum class Mode {
        /// A visible window. The constructor throws an Error if no display is available.
        OnScreen,
        /// Provides only a context, and requires no display.
        Hidden,
        /// A hidden window for a worker thread. It shares textures with the current context, which stays current.
        SharedContext,
    };

    /// `sizePoints` is the window size on screen; if unset, the default size is used.
    explicit GlWindow(Mode mode, std::optional<Size> sizePoints = std::nullopt);

    /// Makes the context of `sharedWindow` current on the calling thread for this object's lifetime.
    class ScopedContext {
    public:
        explicit ScopedContext(const GlWindow& sharedWindow);
        ScopedContext(const ScopedContext&) = delete;
        ~ScopedContext();
    };

    /// Interrupts the event loop's wait. Thread-safe.
    static void wakeEventLoop();

    SDL_Window* getSdlWindow() const { return window_.get(); }
    Size getSizeInPoints() const;
    Size getSizeInPixels() const;
    /// Returns the number of pixels per unit of SDL's mouse coordinates.
    float getPixelsPerPoint() const;
    /// Returns the UI scale factor, such as 2 at 200%.
    float getDisplayScale() const;

private:
    struct SdlVideoSubsystem {
        explicit SdlVideoSubsystem(Mode mode);
        SdlVideoSubsystem(const SdlVideoSubsystem&) = delete;
        ~SdlVideoSubsystem();
    };

    SdlVideoSubsystem videoSubsystem_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace bloomlab
