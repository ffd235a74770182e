#include <fmt/core.h>

#include <cmath>

#include "app/actions/actions.h"
#include "app/ui/viewport/viewport_panel.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/theme.h"

namespace bloomlab::ui {

namespace {

void drawSourceSelector(Workbench& workbench, float width) {
    if (!beginDropDown("source", workbench.getSource().getName(), width)) return;
    for (const SceneInfo& scene : getBuiltInScenes()) {
        if (drawListItem(scene.name, scene.name == workbench.getSource().getName())) workbench.openScene(scene);
    }
    ImGui::Separator();
    if (drawListItem("Open image or model...")) executeAction(workbench, findAction("image.open"));
    if (drawListItem("Open image sequence...")) executeAction(workbench, findAction("sequence.open"));
    ImGui::EndCombo();
}

void drawLoadOptionsMenu(const LoadedImage& image, ImageLoadOptions& loadOptions) {
    const bool hasLayers = image.layerNames.size() > 1;
    const std::string layer =
        loadOptions.layerName.empty() && hasLayers ? image.layerNames.front() : loadOptions.layerName;
    ImGui::SameLine();
    if (!beginDropDown("load_options", hasLayers ? splitString(layer, '.').back() : "Input color space",
                       getEmPixels(9.5f)))
        return;
    if (drawListItem("Flip Y", loadOptions.flipY)) loadOptions.flipY = !loadOptions.flipY;
    ImGui::Separator();
    using enum ImageLoadOptions::TransferFunction;
    const ImageLoadOptions::TransferFunction transferFunction =
        loadOptions.transferFunction.value_or(image.isClipped ? Srgb : Linear);
    if (drawListItem("Linear values", transferFunction == Linear)) loadOptions.transferFunction = Linear;
    if (drawListItem("sRGB values", transferFunction == Srgb)) loadOptions.transferFunction = Srgb;
    if (hasLayers) ImGui::Separator();
    for (const std::string& name : hasLayers ? image.layerNames : StringList{}) {
        if (drawListItem(name, name == layer)) loadOptions.layerName = name;
    }
    ImGui::EndCombo();
}

void drawTimeline(Workbench& workbench, Playback& playback, float rightEdge) {
    const ImageSequenceSource* sequence = workbench.getSources().findSequenceSource();
    const double loopSeconds = playback.info.loopSeconds;
    drawActionButton(workbench, findAction("time.play"), playback.isPlaying() ? "Pause###play" : "Play###play",
                     getEmPixels(4), false);
    ImGui::SameLine();
    const double seconds = playback.renderParameters.seconds;
    const std::string caption =
        sequence ? fmt::format("frame {} of {}", sequence->getFrameIndex() + 1, sequence->getFrameCount())
                 : fmt::format("{:.2f} s", seconds);
    const auto draggedPosition =
        drawSlider("time", static_cast<float>(seconds / loopSeconds), 0, caption, rightEdge - ImGui::GetCursorPosX());
    if (!draggedPosition) return;
    playback.setPlaying(false);
    playback.seekToTime(sequence ? *draggedPosition * loopSeconds
                                 : std::round(*draggedPosition * loopSeconds * 100) / 100);
}

/// Shows warnings if the source image is clipped or contains NaN or infinite pixels.
void drawImageWarnings(Workbench& workbench) {
    if (workbench.getSource().isClipped()) {
        ImGui::SameLine();
        if (drawButton("Clipped at white")) workbench.getNotifications().showPersistent(clippedImageWarning);
    }
    if (workbench.getSources().findImageSource() == nullptr || workbench.getSources().isPlaying()) return;
    const PassInvalidPixelReport* passReport = workbench.getInspector().getSceneInvalidPixels();
    if (passReport == nullptr || passReport->sourceRevision != workbench.getSources().getRevision()) return;
    const auto& [nanPixels, infinitePixels, negativePixels, clippedPixels] = passReport->report;
    if (nanPixels.totalCount + infinitePixels.totalCount == 0) return;
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button, colors::error);
    if (drawButton(fmt::format("{} NaN or infinite", nanPixels.totalCount + infinitePixels.totalCount))) {
        workbench.getPreferences().activeTool = ToolId::InvalidPixels;
        workbench.getInspector().shouldScanViewedPass = false;
        workbench.getInspector().shouldMarkInvalidPixels = true;
    }
    ImGui::PopStyleColor();
}

}  // namespace

void drawSourceBar(Workbench& workbench, const Rect& bounds) {
    beginBar("source", bounds);
    const float screenshotWidth = getEmPixels(6.8f);
    const float rightGroupX = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - screenshotWidth;
    const float nameWidth = ImGui::CalcTextSize(workbench.getSource().getName().c_str()).x + getEmPixels(2.5f);
    drawSourceSelector(workbench,
                       std::clamp(nameWidth, getEmPixels(7.5f), std::max(getEmPixels(7.5f), rightGroupX / 3)));
    if (ImageSource* imageSource = workbench.getSources().findImageSource())
        drawLoadOptionsMenu(imageSource->getImage(), imageSource->loadOptions);
    drawImageWarnings(workbench);
    if (findAction("time.play").isEnabled(workbench)) {
        ImGui::SameLine();
        drawTimeline(workbench, *workbench.getSource().getPlayback(), rightGroupX - ImGui::GetStyle().ItemSpacing.x);
    }
    ImGui::SameLine(rightGroupX);
    drawActionButton(workbench, "screenshot.save", "Screenshot...", screenshotWidth);
    ImGui::End();
}

}  // namespace bloomlab::ui
