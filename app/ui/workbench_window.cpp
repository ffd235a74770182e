#include "app/ui/workbench_window.h"

#include <SDL.h>
#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "app/ui/panels/panels.h"
#include "app/ui/viewport/viewport_panel.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

Shortcut createShortcut(const SDL_Keysym& keysym) {
    const char character = keysym.sym >= SDLK_SPACE && keysym.sym < SDLK_DELETE ? static_cast<char>(keysym.sym) : '\0';
    return {.key = keysym.sym == SDLK_F1 ? Shortcut::f1Key : character,
            .hasCtrl = (keysym.mod & KMOD_CTRL) != 0,
            .hasShift = (keysym.mod & KMOD_SHIFT) != 0};
}

/// Draws a splitter between two panels. Returns whether it is being dragged.
bool drawSplitter(const char* name, const Rect& bounds) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::SetNextWindowPos(bounds.min);
    ImGui::SetNextWindowSize({bounds.getWidth(), bounds.getHeight()});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
    const bool isDragged = drawDragHandle(
        name, bounds, bounds.getWidth() < bounds.getHeight() ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (isDragged || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(bounds.min, bounds.max, colors::selected);
    ImGui::End();
    return isDragged;
}

}  // namespace

void WorkbenchWindow::handleEvent(const SDL_Event& event) {
    imgui_.handleEvent(event);
    inputDevices_.handleEvent(event);
    // SDL sends no quit event while the workers' hidden windows are open.
    if (event.type == SDL_QUIT || (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)) {
        while (workbench_.getDialogs().hasOpenDialog()) workbench_.getDialogs().cancelDialog();
        workbench_.requestQuit();
    }
    if (event.type == SDL_DROPFILE) {
        workbench_.getNotifications().runAndReportErrors([&] { workbench_.openFile(event.drop.file); });
        SDL_free(event.drop.file);
    }
    if (event.type == SDL_KEYUP) handleKeyRelease(workbench_, createShortcut(event.key.keysym).key);
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)
        workbench_.getUiState().isPickingThreshold = false;
    if (event.type != SDL_KEYDOWN || workbench_.getDialogs().hasOpenDialog()) return;
    const Shortcut shortcut = createShortcut(event.key.keysym);
    const Action* action = findAction(shortcut);
    if (action == nullptr || event.key.repeat != 0) return;
    // View shortcuts, such as slot swapping and zoom, remain available during a drag.
    if (!ImGui::GetIO().WantTextInput &&
        (ImGui::GetActiveID() == 0 || action->menu == MenuId::View || action->onRelease))
        return executeAction(workbench_, *action);
    // Defer the action by one frame, so that a value being typed is committed to the preset before Ctrl+S saves it.
    if (shortcut.hasCtrl) {
        ImGui::ClearActiveID();
        pendingAction_ = action;
    }
}

Rect WorkbenchWindow::drawPanels() {
    const ImVec2 displaySize = ImGui::GetIO().DisplaySize;
    Preferences& preferences = workbench_.getPreferences();
    const float menuBarBottom = drawMenuBar(workbench_);
    const float panelLeft = displaySize.x - std::clamp(getEmPixels(preferences.panelWidth), getEmPixels(21),
                                                       std::max(getEmPixels(21), displaySize.x - getEmPixels(33)));
    const float maxToolHeight =
        std::max(getEmPixels(6), displaySize.y - menuBarBottom - 3 * getBarHeight() - getEmPixels(9));
    const float drawerTop =
        displaySize.y - getBarHeight() -
        (!preferences.activeTool ? 0
                                 : std::clamp(getEmPixels(preferences.toolPanelHeight), getEmPixels(6), maxToolHeight));
    const Rect viewportBounds = {{0, menuBarBottom + getBarHeight()}, {panelLeft, drawerTop - getBarHeight()}};
    drawSettingsPanel(workbench_, {{panelLeft, menuBarBottom}, displaySize});
    drawViewBar(workbench_, {{0, menuBarBottom}, {panelLeft, viewportBounds.min.y}});
    drawSourceBar(workbench_, {{0, viewportBounds.max.y}, {panelLeft, drawerTop}});
    toolDrawer_.drawPanel(workbench_, {{0, drawerTop}, {panelLeft, displaySize.y}});
    if (drawSplitter("split.panel", {{panelLeft - getEmPixels(0.2f), menuBarBottom},
                                     {panelLeft + getEmPixels(0.1f), displaySize.y}})) {
        preferences.panelWidth = (displaySize.x - ImGui::GetMousePos().x) / getEmPixels(1);
    }
    if (preferences.activeTool && drawSplitter("split.tools", {{0, drawerTop - getEmPixels(0.15f)},
                                                               {panelLeft, drawerTop + getEmPixels(0.15f)}})) {
        preferences.toolPanelHeight = (displaySize.y - getBarHeight() - ImGui::GetMousePos().y) / getEmPixels(1);
    }
    dialog_.drawDialog(workbench_);
    if (pendingAction_) executeAction(workbench_, *std::exchange(pendingAction_, nullptr));
    return viewportBounds;
}

bool WorkbenchWindow::applySceneInput(float elapsedSeconds) {
    UiState& uiState = workbench_.getUiState();
    if (workbench_.getDialogs().hasOpenDialog() || ImGui::GetIO().WantTextInput) inputDevices_.releaseKeys();
    uiState.inputAxes = inputDevices_.getAxes();
    uiState.gamepadName = inputDevices_.getGamepadName();
    Playback* playback = workbench_.getSource().getPlayback();
    return playback != nullptr && !workbench_.getDialogs().hasOpenDialog() &&
           playback->applyInput(uiState.inputAxes, uiState.stickResponse, elapsedSeconds);
}

ViewportRequest WorkbenchWindow::beginFrame(float elapsedSeconds) {
    if (const float scale = window_.getDisplayScale(); scale != displayScale_) {
        applyTheme(displayScale_ = scale);
        ImGuiSession::uploadFonts();
    }
    const Document& document = workbench_.getActiveDocument();
    if (auto title = fmt::format("{}{} - bloomlab", document.getName(), document.isModified() ? "*" : "");
        title != title_) {
        title_ = std::move(title);
        SDL_SetWindowTitle(window_.getSdlWindow(), title_.c_str());
    }
    beginWidgetBoundsRecording(widgetBounds_);
    imgui_.beginFrame(elapsedSeconds);
    viewportBounds_ = drawPanels();
    return handleViewportInput(workbench_, viewportBounds_);
}

void WorkbenchWindow::endFrame(const std::vector<SlotImage>& images) {
    drawViewportImages(workbench_, viewportBounds_, images);
    drawBanners(workbench_, viewportBounds_);
    if (!ImGui::IsAnyMouseDown()) workbench_.endInteraction();
    imgui_.endFrame(colors::background);
}

}  // namespace bloomlab::ui
