#include "app/ui/viewport/overlays.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

constexpr ImU32 overlayBackgroundColor = IM_COL32(0, 0, 0, 190);
constexpr std::size_t maxRingCount = 200;

std::string getLegendTitle(const VisualizationOptions& options) {
    if (options.mode == VisualizationMode::Stops) return "Stops from white, by the largest channel";
    if (options.mode == VisualizationMode::Threshold) return "Radiance above the threshold, in stops from white";
    if (options.mode == VisualizationMode::Flicker) return "Bloom variation under image motion";
    return options.textureView.isEncoded ? "Error against 32-bit levels, in 8-bit code values"
                                         : "Error against 32-bit levels";
}

std::string formatLegendLabel(const VisualizationOptions& options, float value) {
    if (options.mode == VisualizationMode::Stops || options.mode == VisualizationMode::Threshold)
        return value == 1 ? "0" : fmt::format("{:+.0f}", std::log2(value));
    if (options.mode == VisualizationMode::Precision && options.textureView.isEncoded)
        return fmt::format("{:.0f}", std::ceil(value));
    return fmt::format("{:g}%", roundToSignificantDigits(100 * value, 2));
}

}  // namespace

void drawOverlayLabel(const std::string& name, const std::string& text, ImVec2 position, ImVec2 pivot) {
    const ImVec2 padding = {getEmPixels(0.45f), getEmPixels(0.2f)};
    const ImVec2 textSize = ImGui::CalcTextSize(text.c_str());
    const ImVec2 size = {textSize.x + 2 * padding.x, textSize.y + 2 * padding.y};
    const ImVec2 topLeft = {std::round(position.x - pivot.x * size.x), std::round(position.y - pivot.y * size.y)};
    const Rect bounds = {topLeft, {topLeft.x + size.x, topLeft.y + size.y}};
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(bounds.min, bounds.max, overlayBackgroundColor, ImGui::GetStyle().FrameRounding);
    drawList.AddText({topLeft.x + padding.x, topLeft.y + padding.y}, colors::text, text.c_str());
    registerWidgetBounds(name, bounds);
}

void drawTexelValues(const Viewport& viewport, const PassTextureView& passView) {
    const glm::vec2 texelScreenSize = viewport.imageTransform.size / passView.extent;
    if (std::min(texelScreenSize.x, texelScreenSize.y) < getEmPixels(3.6f)) return;
    const Rect imageBounds = viewport.getImageBounds();
    const glm::ivec2 firstTexel =
        passView.convertNormalizedToTexel(viewport.convertScreenToNormalized(imageBounds.min));
    const glm::ivec2 lastTexel = passView.convertNormalizedToTexel(viewport.convertScreenToNormalized(imageBounds.max));
    const Image values =
        passView.texture->readPixels(firstTexel, {lastTexel.x - firstTexel.x + 1, lastTexel.y - firstTexel.y + 1});
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    imgui::pushFont(getSmallFont());
    const float lineHeight = ImGui::GetFontSize();
    for (int y = 0; y < values.size.height; ++y) {
        for (int x = 0; x < values.size.width; ++x) {
            const ImVec2 center =
                viewport.convertNormalizedToScreen(passView.convertTexelToNormalized(firstTexel + glm::ivec2(x, y)));
            const ImVec2 topLeft = {std::round(center.x - 2 * lineHeight), std::round(center.y - 1.5f * lineHeight)};
            drawList.AddRectFilled(topLeft, {topLeft.x + 4 * lineHeight, topLeft.y + 3 * lineHeight + 1},
                                   overlayBackgroundColor, 3);
            for (int channel = 0; channel < 3; ++channel) {
                const std::string text = formatChannel(values.getPixel(x, y)[channel], passView.isEncoded, 3);
                drawList.AddText(
                    {std::round(center.x - ImGui::CalcTextSize(text.c_str()).x / 2), topLeft.y + channel * lineHeight},
                    colors::channels.at(channel), text.c_str());
            }
        }
    }
    ImGui::PopFont();
    registerWidgetBounds("texel.values", imageBounds);
}

void drawInvalidPixelRings(const Viewport& viewport, const PassTextureView& passView,
                           const InvalidPixelReport& report) {
    const float radius = std::max(getEmPixels(0.5f), 0.8f * viewport.imageTransform.size.x / passView.extent.x);
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    for (std::size_t typeIndex = 0; typeIndex < pixelErrorTypeCount; ++typeIndex) {
        if (report.at(typeIndex).totalCount > maxRingCount) continue;
        for (const InvalidPixel& pixel : report.at(typeIndex).pixels) {
            const ImVec2 center = viewport.convertNormalizedToScreen(passView.convertTexelToNormalized(pixel.position));
            drawList.AddCircle(center, radius, overlayBackgroundColor, 24, 5);
            drawList.AddCircle(center, radius, packColor(getPixelErrorStyles().at(typeIndex).color), 24, 3);
        }
    }
}

void drawProbeMarker(const Viewport& viewport, glm::vec2 normalizedPosition) {
    const ImVec2 center = viewport.convertNormalizedToScreen(normalizedPosition);
    const float gapRadius =
        viewport.imageTransform.size.y > 20 * viewport.bounds.getHeight() ? getEmPixels(2) : getEmPixels(0.3f);
    for (const auto& [color, thickness] : {std::pair(overlayBackgroundColor, 4.0f), {colors::accent, 2.0f}}) {
        for (const glm::vec2 direction : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const auto computeLinePoint = [&](float distance) {
                return ImVec2(center.x + direction.x * distance, center.y + direction.y * distance);
            };
            ImGui::GetWindowDrawList()->AddLine(computeLinePoint(gapRadius),
                                                computeLinePoint(gapRadius + getEmPixels(0.6f)), color, thickness);
        }
    }
}

void drawLegend(const Rect& bounds, const VisualizationOptions& options) {
    const ImVec2 bottomLeft = {bounds.min.x + getEmPixels(0.75f), bounds.max.y - getEmPixels(0.75f)};
    if (options.mode == VisualizationMode::Difference)
        return drawOverlayLabel("legend", "Difference between A and B, scaled by 4", bottomLeft, {0, 1});
    const std::optional<FalseColorScale> scale = getFalseColorScale(options.mode, options.textureView.isEncoded);
    if (!scale) return;
    const float bandWidth = getEmPixels(1.35f);
    const Rect legendBounds = {
        {bottomLeft.x, bottomLeft.y - getEmPixels(3.7f)},
        {bottomLeft.x + FalseColorScale::bandCount * bandWidth + getEmPixels(1.6f), bottomLeft.y}};
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(legendBounds.min, legendBounds.max, overlayBackgroundColor, ImGui::GetStyle().FrameRounding);
    registerWidgetBounds("legend", legendBounds);
    const ImVec2 topLeft = {legendBounds.min.x + getEmPixels(0.8f), legendBounds.min.y + getEmPixels(1.6f)};
    drawList.AddText({topLeft.x, legendBounds.min.y + getEmPixels(0.3f)}, colors::text,
                     getLegendTitle(options).c_str());
    for (int bandIndex = 0; bandIndex < FalseColorScale::bandCount; ++bandIndex) {
        const float x = topLeft.x + bandIndex * bandWidth;
        drawList.AddRectFilled({x, topLeft.y}, {x + bandWidth, topLeft.y + getEmPixels(0.8f)},
                               packColor(FalseColorScale::getBandColor(bandIndex)));
        if (bandIndex % 2 == 0)
            drawSmallLabel(formatLegendLabel(options, scale->getBandLowerBound(bandIndex)),
                           {x, topLeft.y + getEmPixels(0.95f)}, {bandIndex == 0 ? 0.2f : 0.5f, 0}, colors::text);
    }
}

}  // namespace bloomlab::ui
