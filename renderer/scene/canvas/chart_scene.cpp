#include <fmt/core.h>

#include <array>
#include <cmath>

#include "renderer/scene/built_in_scenes.h"
#include "renderer/scene/canvas/virtual_canvas.h"

namespace bloomlab {

namespace {

struct ChartGeometry {
    explicit ChartGeometry(const SceneRenderParameters& parameters) {
        if (parameters.isLayerVisible("ramps")) addRamps();
        if (parameters.isLayerVisible("colours")) addColors();
        if (parameters.isLayerVisible("dots")) addDots();
        if (parameters.isLayerVisible("gradient")) {
            quads.push_back({{80, 84}, {72, 2.5f}, glm::vec3(0.002f), 3});
            labels.push_back({"A dim gradient, for banding", {8, 80.3f}});
        }
        if (parameters.isLayerVisible("box")) addBoxes();
        labels.insert(labels.end(), {{"HUD text", {125, 66.5f}, 4.2f}, {"stays crisp", {125, 71}, 4.2f}});
    }

    void addRamps() {
        constexpr int firstStop = -8;
        constexpr int lastStop = 4;
        const std::array<glm::vec3, 4> colors = {{{1, 1, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        for (float y = 9; const glm::vec3 color : colors) {
            quads.push_back({{80, y}, {72, 1.2f}, color * std::exp2(1.0f * firstStop), lastStop - firstStop});
            y += 3.4f;
        }
        for (int stop = firstStop; stop < lastStop; stop += 2) {
            const float x = 8 + 144.0f * (stop - firstStop) / (lastStop - firstStop);
            labels.push_back({stop == 0 ? "0: white" : fmt::format("{:+} stops", stop), {x, 6.5f}});
        }
    }

    void addColors() {
        const std::array<glm::vec3, 6> colors = {{{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 1, 1}, {0, 0, 1}, {1, 0, 1}}};
        for (int index = 0; const glm::vec3 color : colors) {
            const int row = index / 3;
            quads.push_back({{100 + 23 * (index++ % 3), 35 + 14 * row}, {2, 2}, 8.0f * color});
        }
        labels.push_back({"Pure colours, 8 x white", {96.5f, 28.5f}});
    }

    void addDots() {
        for (int row = 0; row < 4; ++row) {
            const float y = 35 + 12.0f * row;
            const float radiance = std::exp2(2.0f * row + 1);
            labels.push_back({fmt::format("{} x", radiance), {8, y + 0.6f}});
            for (int column = 0; column < 4; ++column) {
                quads.push_back(EmissiveQuad::createDisc({24 + 17 * column, y}, 0.08f * std::exp2(1.0f * column),
                                                         glm::vec3(radiance)));
            }
        }
        labels.push_back({"Dots of growing size and strength", {8, 28.5f}});
    }

    void addBoxes() {
        quads.push_back({.center = {101, 67}, .halfSize = {4.5f, 4.5f}, .radiance = {3, 3, 3}, .reflectedFraction = 1});
        quads.push_back({.center = {118, 67}, .halfSize = {4.5f, 4.5f}, .radiance = {6, 4.2f, 0}});
        labels.insert(labels.end(), {{"Lit", {96.5f, 59.5f}}, {"Emissive", {113.5f, 59.5f}}});
    }

    std::vector<EmissiveQuad> quads;
    std::vector<Label> labels;
};

class ChartScene : public CanvasScene {
public:
    using CanvasScene::CanvasScene;

    gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) override {
        const ChartGeometry geometry(parameters);
        target_.beginRendering(parameters.size, parameters.options.bufferFormat);
        return finishFrame(parameters, geometry.quads, geometry.labels, "text");
    }
};

}  // namespace

SceneInfo createChartSceneInfo() {
    return {.name = "chart",
            .description = "Ramps, pure colors, dots and a dim gradient, with text that is drawn after the tonemap.",
            .layers = {"ramps", "colours", "dots", "gradient", "box", "text"},
            .createScene = constructScene<ChartScene>};
}

}  // namespace bloomlab
