#include <fmt/core.h>

#include "app/actions/actions.h"
#include "app/ui/panels/panels.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

void drawRecentFilesMenu(Workbench& workbench) {
    if (!ImGui::BeginMenu("Open recent", !workbench.getPreferences().recentFiles.empty()))
        return registerWidgetBounds("Open recent");
    for (const FilePath path : StringList(workbench.getPreferences().recentFiles)) {
        const std::string name = path.filename().string();
        ImGui::PushID(path.string().c_str());
        if (drawListItem(name)) workbench.openFile(path);
        ImGui::PopID();
        ImGui::SameLine(std::max(getEmPixels(12), ImGui::CalcTextSize(name.c_str()).x + getEmPixels(2)));
        drawDimText(path.parent_path().string());
    }
    ImGui::EndMenu();
}

void drawMenu(Workbench& workbench, const MenuDescriptor& menu) {
    if (!ImGui::BeginMenu(menu.label)) return registerWidgetBounds(menu.label);
    closePopupOnEscape();
    for (const Action& action : getActions()) {
        if (action.menu != menu.id) continue;
        if (action.hasSeparatorBefore) ImGui::Separator();
        if (ImGui::MenuItem(action.label.c_str(), action.formatShortcut().c_str(), action.isChecked(workbench),
                            action.isEnabled(workbench)))
            executeAction(workbench, action);
        registerWidgetBounds(action.label);
        if (action.hasRecentFilesAfter) drawRecentFilesMenu(workbench);
    }
    ImGui::EndMenu();
}

std::string formatStatusText(const Workbench& workbench) {
    std::string statusText;
    if (const Playback* playback = workbench.getSource().getPlayback(); playback != nullptr && playback->info.bounds) {
        const Camera& camera = playback->renderParameters.camera;
        statusText +=
            fmt::format("camera {:.1f}, {:.1f}, {:.2f}", camera.yawDegrees, camera.pitchDegrees, camera.distance);
        if (camera.target != playback->info.camera.target) {
            statusText += fmt::format(", {:.2f}, {:.2f}, {:.2f}", camera.target.x, camera.target.y, camera.target.z);
        }
    }
    return fmt::format("{}     {} passes", statusText, gl::getBackendName(workbench.getViewer().getBackend()));
}

}  // namespace

float drawMenuBar(Workbench& workbench) {
    if (!ImGui::BeginMainMenuBar()) return 0;
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {2 * spacing.x, 1.4f * spacing.y});
    for (const MenuDescriptor& menu : menuDescriptors) drawMenu(workbench, menu);
    ImGui::PopStyleVar();
    const std::string statusText = formatStatusText(workbench);
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - ImGui::CalcTextSize(statusText.c_str()).x - getEmPixels(0.75f));
    drawDimText(statusText);
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

}  // namespace bloomlab::ui
