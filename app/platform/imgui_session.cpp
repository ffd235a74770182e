#include "app/platform/imgui_session.h"

#include <SDL.h>
#include <glad/gl.h>
#include <imgui_impl_opengl3.h>
#if IMGUI_VERSION_NUM >= 18930
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <algorithm>

namespace bloomlab {

ImGuiSession::ImGuiSession(const GlWindow& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;  // Prevents writing imgui.ini to the working directory.
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // The main loop uses `requiresSeparateFrame` instead.
#endif
    ImGui_ImplSDL2_InitForOpenGL(window.getSdlWindow(), SDL_GL_GetCurrentContext());
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiSession::~ImGuiSession() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiSession::handleEvent(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    // The backend polls the mouse and the modifier keys, whose state may be newer than `event`.
    const auto setMousePosition = [&](int x, int y) {
        mousePosition_ = {x * window_.getPixelsPerPoint(), y * window_.getPixelsPerPoint()};
    };
    if (event.type == SDL_MOUSEMOTION) {
        setMousePosition(event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        setMousePosition(event.button.x, event.button.y);
        const std::array<int, 3> buttonOrder = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
        const auto* button = std::ranges::find(buttonOrder, event.button.button);
        if (button != buttonOrder.end())
            pressedButtons_.at(button - buttonOrder.begin()) = event.type == SDL_MOUSEBUTTONDOWN;
        SDL_CaptureMouse(std::ranges::count(pressedButtons_, true) > 0 ? SDL_TRUE : SDL_FALSE);
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    }
}

bool ImGuiSession::requiresSeparateFrame(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) return true;
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
    // ImGui queues text input itself.
    const SDL_Keysym& key = event.key.keysym;
    const bool isTextInput = key.sym >= SDLK_SPACE && key.sym < SDLK_DELETE && (key.mod & KMOD_CTRL) == 0;
    return event.key.repeat == 0 && !isTextInput;
}

void ImGuiSession::uploadFonts() {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void ImGuiSession::beginFrame(float elapsedSeconds) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    const Size size = window_.getSizeInPixels();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DisplayFramebufferScale = {1, 1};
    // Clamp `DeltaTime`, so a slow frame neither triggers key repeat nor splits a double click.
    io.DeltaTime = std::clamp(elapsedSeconds, 1e-4f, 0.05f);
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(mousePosition_.x, mousePosition_.y);
#else
    io.MousePos = mousePosition_;
    std::ranges::copy(pressedButtons_, std::begin(io.MouseDown));
#endif
    ImGui::NewFrame();
}

void ImGuiSession::renderDrawData() {
    // The backend restores the previous bindings, which is a GL error if a bound object has been deleted.
    glUseProgram(0);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void ImGuiSession::endFrame(ImU32 clearColor) const {
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const ImVec4 clearRgba = ImGui::ColorConvertU32ToFloat4(clearColor);
    glClearColor(clearRgba.x, clearRgba.y, clearRgba.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    renderDrawData();
    SDL_GL_SwapWindow(window_.getSdlWindow());
}

}  // namespace bloomlab
