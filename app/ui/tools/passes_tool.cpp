#include <fmt/core.h>

#include <algorithm>

#include "app/ui/tools/tools.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"
#include "presets/settings/settings.h"

namespace bloomlab::ui {

namespace {

std::string formatGpuTime(double microseconds) {
    return microseconds < 1000 ? fmt::format("{:.0f} µs", microseconds) : fmt::format("{:.1f} ms", microseconds / 1000);
}

void drawLevelToggles(ComparisonSlots& slots) {
    const int levelCount = slots.getActiveDocument().getPreset().bloom.levelCount;
    const auto drawToggleRow = [&](const std::string& label, const std::function<bool(int)>& isLevelChecked,
                                   const std::function<void(int)>& toggleLevel) {
        ImGui::AlignTextToFramePadding();
        drawDimText(label);
        for (int level = 1; level <= levelCount; ++level) {
            ImGui::SameLine(0, level == 1 ? getEmPixels(0.4f) : 1);
            if (drawToggleButton(fmt::format("{}.{}", convertToLowerCase(label), level), std::to_string(level),
                                 isLevelChecked(level), getEmPixels(1.25f)))
                toggleLevel(level);
        }
        ImGui::SameLine(0, getEmPixels(0.8f));
    };
    drawToggleRow(
        "Solo", [&](int level) { return slots.soloLevel == level; },
        [&](int level) { slots.soloLevel = slots.soloLevel == level ? std::nullopt : std::optional(level); });
    drawToggleRow(
        "Mute", [&](int level) { return slots.mutedLevels.contains(level); },
        [&](int level) {
            if (slots.mutedLevels.erase(level) == 0) slots.mutedLevels.insert(level);
        });
}

StringList formatPassStatistics(const PassInfo& pass, const PassCosts* costs) {
    StringList lines = {formatSize(pass.size) + "  " + getName(pass.format),
                        formatBytes(computeTextureBytes({pass.size, pass.format}))};
    if (costs == nullptr || !costs->tapCounts.contains(pass.name)) return lines;
    const int tapCount = costs->tapCounts.at(pass.name);
    lines.back() += fmt::format("  {} {}", tapCount, tapCount == 1 ? "tap" : "taps");
    const auto timing = costs->timings.find(pass.name);
    if (timing == costs->timings.end()) return concatenateLists({lines, {"not run each frame"}});
    const auto& [microseconds, fusedPassName] = timing->second;
    return concatenateLists(
        {lines, {formatGpuTime(microseconds) + (fusedPassName.empty() ? "" : " as " + fusedPassName)}});
}

/// Returns whether the node is hovered.
bool drawPassNode(Viewer& viewer, const PassInfo& pass, const gl::Texture* thumbnailTexture, const PassCosts* costs,
                  Size thumbnailSize) {
    if (ImGui::InvisibleButton(pass.name.c_str(),
                               {1.0f * thumbnailSize.width, thumbnailSize.height + getEmPixels(3.8f)}))
        viewer.passName = pass.name;
    registerWidgetBounds("node." + pass.name);
    const Rect bounds = getLastItemBounds();
    const bool isViewed = viewer.passName == pass.name;
    drawThumbnail(thumbnailTexture, {bounds.min, {bounds.max.x, bounds.min.y + thumbnailSize.height}}, isViewed);
    ImVec2 textPosition = {bounds.min.x, bounds.min.y + thumbnailSize.height + getEmPixels(0.15f)};
    ImGui::GetWindowDrawList()->AddText(getBoldFont(), imgui::getFontHeight(getBoldFont()), textPosition,
                                        isViewed ? colors::accent : colors::text, pass.name.c_str());
    textPosition.y += getEmPixels(0.2f);
    for (const std::string& line : formatPassStatistics(pass, costs))
        drawSmallLabel(line, {textPosition.x, textPosition.y += getEmPixels(0.85f)}, {0, 0}, colors::dimText);
    return ImGui::IsItemHovered();
}

/// Draws a straight arrow between adjacent nodes, and otherwise an arc over the nodes in between.
void drawPassEdge(const Rect& sourceBounds, const Rect& targetBounds, float thumbnailHeight, ImU32 color) {
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    const float arrowHalfSize = getEmPixels(0.22f);
    if (targetBounds.min.x - sourceBounds.max.x < sourceBounds.getWidth()) {
        const ImVec2 arrowTip = {targetBounds.min.x - 2, targetBounds.min.y + thumbnailHeight / 2};
        drawList.AddLine({sourceBounds.max.x, arrowTip.y - 0.5f}, {arrowTip.x - arrowHalfSize, arrowTip.y - 0.5f},
                         color, 1.5f);
        return drawList.AddTriangleFilled({arrowTip.x - 1.5f * arrowHalfSize, arrowTip.y - arrowHalfSize}, arrowTip,
                                          {arrowTip.x - 1.5f * arrowHalfSize, arrowTip.y + arrowHalfSize}, color);
    }
    const ImVec2 start = {sourceBounds.max.x - sourceBounds.getWidth() / 4, sourceBounds.min.y};
    const ImVec2 arrowTip = {targetBounds.min.x + targetBounds.getWidth() / 4, targetBounds.min.y};
    const float arcTop =
        start.y - std::min(getEmPixels(0.45f) + (arrowTip.x - start.x) / sourceBounds.getWidth() * getEmPixels(0.06f),
                           getEmPixels(1.25f));
    drawList.AddBezierCubic(start, {start.x, arcTop}, {start.x, arcTop}, {start.x + getEmPixels(1.5f), arcTop}, color,
                            1.5f);
    drawList.AddLine({start.x + getEmPixels(1.5f) - 0.5f, arcTop - 0.5f},
                     {arrowTip.x - getEmPixels(1.5f) - 0.5f, arcTop - 0.5f}, color, 1.5f);
    drawList.AddBezierCubic({arrowTip.x - getEmPixels(1.5f), arcTop}, {arrowTip.x, arcTop}, {arrowTip.x, arcTop},
                            {arrowTip.x, arrowTip.y - arrowHalfSize}, color, 1.5f);
    drawList.AddTriangleFilled({arrowTip.x - arrowHalfSize, arrowTip.y - 1.5f * arrowHalfSize},
                               {arrowTip.x + arrowHalfSize, arrowTip.y - 1.5f * arrowHalfSize}, arrowTip, color);
}

/// Draws the edges of `highlightedPass` last, so that they are on top.
void drawPassEdges(const std::vector<PassInfo>& passes, const std::map<std::string, Rect>& nodeBounds,
                   float thumbnailHeight, const std::string& highlightedPass) {
    for (const bool isHighlighted : {false, true}) {
        for (const PassInfo& pass : passes) {
            for (const std::string& input : pass.inputs) {
                if (isHighlighted == (pass.name == highlightedPass || input == highlightedPass))
                    drawPassEdge(nodeBounds.at(input), nodeBounds.at(pass.name), thumbnailHeight,
                                 isHighlighted ? colors::accent : colors::selected);
            }
        }
    }
}

void drawPassGraph(Viewer& viewer, Inspector& inspector, const PassCosts* costs) {
    const Size thumbnailSize = {static_cast<int>(getEmPixels(7.2f)), static_cast<int>(getEmPixels(3.9f))};
    const ThumbnailMap* thumbnails = inspector.getThumbnails(thumbnailSize);
    ImGui::BeginChild("graph", {}, {}, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::IsWindowHovered())
        ImGui::SetScrollX(ImGui::GetScrollX() -
                          getEmPixels(8) * (ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH));
    ImGui::Dummy({0, getEmPixels(1)});
    // Scroll to the viewed pass when it is selected outside the graph.
    const ImGuiID viewedPassId = ImGui::GetID(viewer.passName.c_str());
    const ImGuiID previousPassId =
        std::exchange(*ImGui::GetStateStorage()->GetIntRef(0, static_cast<int>(viewedPassId)), viewedPassId);
    std::map<std::string, Rect> nodeBounds;
    std::string highlightedPass = viewer.passName;
    for (const PassInfo& pass : viewer.getPasses()) {
        if (!nodeBounds.empty()) ImGui::SameLine(0, getEmPixels(0.9f));
        const bool hasThumbnail = thumbnails != nullptr && thumbnails->contains(pass.name);
        if (drawPassNode(viewer, pass, hasThumbnail ? thumbnails->at(pass.name).get() : nullptr, costs, thumbnailSize))
            highlightedPass = pass.name;
        if (pass.name == viewer.passName && previousPassId != viewedPassId && !ImGui::IsWindowHovered())
            ImGui::SetScrollHereX();
        nodeBounds[pass.name] = getLastItemBounds();
    }
    drawPassEdges(viewer.getPasses(), nodeBounds, thumbnailSize.height, highlightedPass);
    ImGui::EndChild();
}

}  // namespace

void drawPassesTool(Workbench& workbench) {
    const PassCosts* costs = workbench.getInspector().getPassCosts();
    if (hasLevels(workbench.getActiveDocument().getPreset())) drawLevelToggles(workbench.getSlots());
    drawActionButton(workbench, "pass.save", "Save as EXR...");
    if (costs) {
        ImGui::SameLine(0, getEmPixels(0.8f));
        drawDimText(fmt::format("{} passes, {}, {}", costs->resourceUsage.passCount,
                                formatBytes(costs->resourceUsage.memoryBytes),
                                formatGpuTime(costs->totalMicroseconds)));
    }
    drawPassGraph(workbench.getViewer(), workbench.getInspector(), costs);
}

}  // namespace bloomlab::ui
