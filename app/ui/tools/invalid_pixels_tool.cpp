#include <fmt/core.h>

#include <algorithm>

#include "app/ui/tools/tools.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

/// Centers the viewport on `texel`, at a zoom level high enough to show texel values.
void zoomToTexel(Workbench& workbench, const std::string& passName, glm::ivec2 texel) {
    workbench.getSources().pausePlayback();
    workbench.getViewer().passName = passName;
    workbench.getViewer().texelZoomRequest = {texel, getEmPixels(4.5f)};
}

void drawInvalidPixelList(Workbench& workbench, const PassInvalidPixelReport& report, const PixelErrorStyle& style,
                          const InvalidPixelList& pixels, float width) {
    ImGui::BeginGroup();
    const std::string title = fmt::format("{} {}", pixels.totalCount, style.name);
    drawColoredText(title, pixels.totalCount > 0 ? packColor(style.color) : colors::dimText);
    registerWidgetBounds(title);
    if (pixels.totalCount > pixels.pixels.size()) {
        ImGui::SameLine();
        drawDimText(fmt::format("(first {})", pixels.pixels.size()));
    }
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colors::insetBackground);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {getEmPixels(0.4f), getEmPixels(0.3f)});
    imgui::beginPaddedChild(style.name.c_str(), {width, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(pixels.pixels.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const InvalidPixel& pixel = pixels.pixels[i];
            if (drawListItem(fmt::format("{}, {}", pixel.position.x, pixel.position.y)))
                zoomToTexel(workbench, report.passName, pixel.position);
            for (int channel = 0; channel < 3; ++channel) {
                ImGui::SameLine(channel == 0 ? getEmPixels(5.4f) : 0);
                drawColoredText(formatChannel(pixel.value[channel], report.encoding == ColorEncoding::Display, 3),
                                colors::channels.at(channel));
            }
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::EndGroup();
}

}  // namespace

void drawInvalidPixelsTool(Workbench& workbench) {
    Inspector& inspector = workbench.getInspector();
    if (const auto clickedIndex = drawSegmentedControl("scan", {"in the scene", "in the viewed pass"},
                                                       inspector.shouldScanViewedPass ? 1 : 0, getEmPixels(16))) {
        inspector.shouldScanViewedPass = clickedIndex == 1;
    }
    ImGui::SameLine();
    drawActionButton(workbench, "invalid_pixels.mark", "Highlight");
    ImGui::SameLine();
    drawWrappedDimText("Click a pixel to zoom to it. NaN, infinite and negative values produce no bloom.");
    const PassInvalidPixelReport* passReport = inspector.getInvalidPixels();
    if (!passReport) return;
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float availableWidth = ImGui::GetContentRegionAvail().x + spacing;
    // In a narrow window, empty lists get less width, so that the other lists can show their values.
    const auto getWidthWeight = [&](const InvalidPixelList& pixels) {
        return pixels.totalCount == 0 && availableWidth < getEmPixels(56) ? 0.45f : 1.0f;
    };
    float totalWeight = 0;
    for (const InvalidPixelList& pixels : passReport->report) totalWeight += getWidthWeight(pixels);
    for (std::size_t typeIndex = 0; typeIndex < pixelErrorTypeCount; ++typeIndex) {
        if (typeIndex > 0) ImGui::SameLine();
        const InvalidPixelList& pixels = passReport->report.at(typeIndex);
        drawInvalidPixelList(workbench, *passReport, getPixelErrorStyles().at(typeIndex), pixels,
                             availableWidth * getWidthWeight(pixels) / totalWeight - spacing);
    }
}

}  // namespace bloomlab::ui
