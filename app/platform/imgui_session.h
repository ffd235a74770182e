#pragma once

#include <imgui.h>

#include <array>

#include "app/platform/gl_window.h"

union SDL_Event;

namespace bloomlab {

/// Dear ImGui in an SDL window. All coordinates are in pixels, regardless of the display scale.
class ImGuiSession {
public:
    explicit ImGuiSession(const GlWindow& window);
    ImGuiSession(const ImGuiSession&) = delete;
    ~ImGuiSession();

    void handleEvent(const SDL_Event& event);

    /// ImGui 1.86 samples input once per frame, so a short click or key press would be lost on a slow renderer. If this
    /// returns true, draw a frame after `event` before handling the next event.
    static bool requiresSeparateFrame(const SDL_Event& event);

    /// Call between frames, after changing the fonts.
    static void uploadFonts();

    void beginFrame(float elapsedSeconds);
    void endFrame(ImU32 clearColor) const;
    /// Renders the most recent ImGui frame into the bound framebuffer.
    static void renderDrawData();

private:
    const GlWindow& window_;
    ImVec2 mousePosition_ = {-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> pressedButtons_{};
};

}  // namespace bloomlab
