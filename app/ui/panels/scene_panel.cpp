#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/ui/panels/panels.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"
#include "renderer/gl/device.h"

namespace bloomlab::ui {

namespace {

/// Draws rows of a label and a widget, and writes the hovered row's description to `help`.
class FormLayout {
public:
    explicit FormLayout(HelpText& help) : help_(help) {}

    template <class Value>
    void drawChoiceRow(const std::string& label, Value& value, const ChoiceList<Value>& choices,
                       const std::string& description) {
        drawChoiceControl(label, value, choices, beginRow(label));
        finishRow(label, description);
    }

    /// Selects `value` among the powers of two from 1 to `maxValue`.
    void drawPowerOfTwoRow(const std::string& label, int& value, int maxValue, const std::string& description) {
        ChoiceList<int> choices = {{1, "off"}};
        for (int factor = 2; factor <= maxValue; factor *= 2) choices.emplace_back(factor, fmt::format("{}x", factor));
        drawChoiceRow(label, value, choices, description);
    }

    /// Returns `value`, or the dragged value rounded to a multiple of `step`.
    float drawSliderRow(const std::string& label, float value, Range range, float step, const std::string& caption,
                        const std::string& description) {
        const float width = beginRow(label);
        const float rangeLength = range.max - range.min;
        const auto draggedPosition =
            drawSlider(label, (value - range.min) / rangeLength, -range.min / rangeLength, caption, width);
        finishRow(label, description);
        return draggedPosition ? std::round((range.min + *draggedPosition * rangeLength) / step) * step : value;
    }

private:
    void finishRow(const std::string& label, const std::string& description) {
        if (endRow()) help_ = {label, description};
    }

    HelpText& help_;
};

void drawLayerCheckboxes(Playback& playback) {
    drawHeading("Layers");
    constexpr int columnCount = 3;
    const float leftEdge = ImGui::GetCursorPosX();
    const float columnWidth = ImGui::GetContentRegionAvail().x / columnCount;
    for (int index = 0; const std::string& layer : playback.info.layers) {
        if (const int column = index++ % columnCount; column > 0) ImGui::SameLine(leftEdge + column * columnWidth);
        bool isVisible = playback.renderParameters.isLayerVisible(layer);
        if (ImGui::Checkbox(layer.c_str(), &isVisible) && playback.renderParameters.hiddenLayers.erase(layer) == 0)
            playback.renderParameters.hiddenLayers.insert(layer);
        registerWidgetBounds("layer." + layer);
    }
}

void drawSceneOptions(Playback& playback, FormLayout& form) {
    const SceneInfo& info = playback.info;
    SceneOptions& options = playback.renderParameters.options;
    form.drawChoiceRow("Buffer", options.bufferFormat, {{PixelFormat::Rgba16f, "HDR"}, {PixelFormat::Rgba8, "8-bit"}},
                       "An 8-bit buffer clips radiance at white and causes banding in shadows, as in pre-HDR games.");
    if (info.hasMeshes) {
        form.drawPowerOfTwoRow("MSAA", options.sampleCount, std::min(gl::getMaxSampleCount(), 8),
                               "Antialiases edges. Without it, thin emitters flicker in the bloom's input.");
    }
    if (info.hasTextures) {
        gl::SamplerState& sampling = options.sampling;
        using enum gl::TextureFilter;
        form.drawChoiceRow("Filtering", sampling.filter,
                           {{Nearest, "nearest"}, {Bilinear, "bilinear"}, {Trilinear, "trilinear"}},
                           "Texture filter. Nearest aliases; bilinear shows the transitions between mip levels.");
        if (sampling.filter == Trilinear) {
            form.drawPowerOfTwoRow("Anisotropy", sampling.anisotropy, static_cast<int>(gl::getMaxAnisotropy()),
                                   "Keeps textures sharp at grazing angles.");
        }
        sampling.lodBias =
            form.drawSliderRow("LOD bias", sampling.lodBias, SceneOptions::lodBiasRange, 0.25f,
                               fmt::format("{:+} levels", sampling.lodBias),
                               "A negative bias sharpens textures and adds aliasing; a positive bias blurs them.");
    }
    if (info.hasExplosions) {
        const float logShardCount = std::log10(static_cast<float>(options.shardCount));
        const float newLogShardCount = form.drawSliderRow(
            "Shards", logShardCount, {2, 6}, 0.1f, fmt::format("{} per explosion", options.shardCount),
            "Number of shards that an explosion splits the image into. Shards have no CPU cost.");
        if (newLogShardCount != logShardCount)
            options.shardCount = static_cast<int>(roundToSignificantDigits(std::pow(10.0, newLogShardCount), 2));
    }
    if (info.loopSeconds > 0) {
        const auto seed = static_cast<float>(playback.renderParameters.seed);
        playback.renderParameters.seed = static_cast<int>(form.drawSliderRow(
            "Seed", seed, {1, 100}, 1, fmt::format("{}", seed), "Seed of the scene's random generator."));
    }
}

void drawFrameRateRow(SourceManager& sources, FormLayout& form) {
    int frameRate = sources.getFramesPerSecond();
    form.drawChoiceRow("Frame rate", frameRate, {{12, "12"}, {24, "24"}, {30, "30"}, {60, "60"}},
                       "Frames that cannot be loaded in time are skipped.");
    if (frameRate != sources.getFramesPerSecond()) sources.setFramesPerSecond(frameRate);
}

/// Plots the stick's square range and dead zone, `rawPosition` as a ring, and the shaped position as a dot in the unit
/// disc.
void drawStickPlot(const std::string& name, glm::vec2 rawPosition, const StickResponse& response) {
    const float halfSize = getEmPixels(3.2f);
    ImGui::Dummy({2 * halfSize, 2 * halfSize});
    registerWidgetBounds(name);
    const ImVec2 topLeft = ImGui::GetItemRectMin();
    const auto convertStickToScreen = [&](glm::vec2 position) {
        return ImVec2(topLeft.x + halfSize * (1 + 0.92f * position.x), topLeft.y + halfSize * (1 - 0.92f * position.y));
    };
    const float deadZone = response.deadZone;
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(topLeft, ImGui::GetItemRectMax(), colors::insetBackground, ImGui::GetStyle().FrameRounding);
    drawList.AddRectFilled(convertStickToScreen({-1, deadZone}), convertStickToScreen({1, -deadZone}),
                           colors::widgetBackground);
    drawList.AddRectFilled(convertStickToScreen({-deadZone, 1}), convertStickToScreen({deadZone, -1}),
                           colors::widgetBackground);
    drawList.AddCircle(convertStickToScreen({0, 0}), 0.92f * halfSize, colors::selected, 48);
    drawList.AddCircle(convertStickToScreen(rawPosition), getEmPixels(0.3f), colors::text);
    drawList.AddCircleFilled(convertStickToScreen(applyStickResponse(rawPosition, response)), getEmPixels(0.2f),
                             colors::accent);
}

void drawInputOptions(UiState& uiState, Playback& playback, FormLayout& form) {
    drawHeading("Input");
    if (playback.info.bounds) {
        form.drawChoiceRow(
            "Camera", playback.cameraMode, {{CameraMode::Orbit, "orbit"}, {CameraMode::Fly, "fly"}},
            "Drag or use the arrow keys to rotate. WASD moves, Q and E move down and up. F toggles the mode.");
    }
    StickResponse& response = uiState.stickResponse;
    response.deadZone = form.drawSliderRow(
        "Dead zone", response.deadZone, StickResponse::deadZoneRange, 0.01f, fmt::format("{:.2f}", response.deadZone),
        "Stick deflection below this value is ignored. Increase it if the camera drifts.");
    response.exponent = form.drawSliderRow(
        "Curve", response.exponent, StickResponse::exponentRange, 0.1f, fmt::format("power {:.1f}", response.exponent),
        "Response exponent. 1 is linear; 3 uses most of the stick's range for fine movement.");
    drawStickPlot("stick.left", uiState.inputAxes.leftStick, response);
    ImGui::SameLine();
    drawStickPlot("stick.right", uiState.inputAxes.rightStick, response);
    ImGui::SameLine();
    drawWrappedDimText(
        fmt::format("Ring: raw\nDot: shaped\n\n{}", uiState.gamepadName.empty() ? "No gamepad" : uiState.gamepadName));
}

}  // namespace

void drawScenePanel(SourceManager& sources, UiState& uiState, HelpText& help) {
    Playback* playback = sources.getSource().getPlayback();
    if (!playback) return drawDimText("An image has no scene settings.");
    FormLayout form(help);
    if (sources.findSequenceSource()) return drawFrameRateRow(sources, form);
    drawSceneOptions(*playback, form);
    drawLayerCheckboxes(*playback);
    if (playback->info.bounds || playback->info.hasStickInput) drawInputOptions(uiState, *playback, form);
}

}  // namespace bloomlab::ui
