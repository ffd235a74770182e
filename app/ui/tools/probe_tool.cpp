#include <fmt/core.h>

#include "app/ui/tools/tools.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

void drawProbeRow(Viewer& viewer, const PassInfo& pass, const TexelSample& sample, float columnLeft,
                  float columnWidth) {
    if (drawListItem(pass.name, pass.name == viewer.passName, 0, columnWidth - getEmPixels(0.8f)))
        viewer.passName = pass.name;
    registerWidgetBounds("probe." + pass.name);
    ImGui::SameLine(columnLeft + getEmPixels(5.6f));
    drawDimText(fmt::format("{}, {}", sample.texel.x, sample.texel.y));
    for (int channel = 0; channel < 3; ++channel) {
        ImGui::SameLine(columnLeft + getEmPixels(10.3f + 5.3f * channel));
        drawColoredText(formatChannel(sample.value[channel], pass.encoding == ColorEncoding::Display, 5),
                        colors::channels.at(channel));
    }
}

}  // namespace

void drawProbeTool(Viewer& viewer, Inspector& inspector) {
    ImGui::AlignTextToFramePadding();
    drawDimText(inspector.pinnedPosition
                    ? "Pinned. Texel coordinates have a top-left origin."
                    : "Hover over the image, and click to pin the probe. Zoom in to overlay texel values.");
    if (inspector.pinnedPosition) {
        ImGui::SameLine();
        if (drawButton("Unpin")) inspector.pinnedPosition.reset();
    }
    const auto* samples = inspector.getProbeSamples();
    if (!samples) return;
    ImGui::BeginChild("samples");
    const std::vector<PassInfo>& passes = viewer.getPasses();
    const float columnWidth = getEmPixels(26.8f);
    const auto columnCount = static_cast<std::size_t>(std::max(1.0f, ImGui::GetContentRegionAvail().x / columnWidth));
    const std::size_t rowCount = (passes.size() + columnCount - 1) / columnCount;
    for (std::size_t index = 0; index < passes.size(); ++index) {
        const std::size_t column = index / rowCount;
        const float columnLeft = static_cast<float>(column) * columnWidth;
        ImGui::SetCursorPos(
            {columnLeft + getEmPixels(0.2f), static_cast<float>(index % rowCount) * getEmPixels(1.15f)});
        const auto match = samples->find(passes[index].name);
        if (match != samples->end()) drawProbeRow(viewer, passes[index], match->second, columnLeft, columnWidth);
    }
    ImGui::EndChild();
}

}  // namespace bloomlab::ui
