#include <glm/gtc/constants.hpp>

#include <cmath>

#include "renderer/scene/built_in_scenes.h"
#include "renderer/scene/canvas/virtual_canvas.h"
#include "renderer/scene/random_generator.h"

namespace bloomlab {

namespace {

constexpr double loopSeconds = 24;
constexpr int firefliesPerFrame = 4;
constexpr int fireflyFramesPerSecond = 30;

/// Creates tiles with bright joints, whose fine detail aliases or blurs depending on the texture filter.
DisplayImage createFloorTexture() {
    DisplayImage image({256, 256});
    forEachPixel(image.size, [&](int x, int y) {
        const bool isJoint = x % 64 < 2 || y % 64 < 2;
        const bool isLightTile = (x / 16 + y / 16) % 2 == 0;
        const glm::u8vec4 tile = isLightTile ? glm::u8vec4(70, 74, 84, 255) : glm::u8vec4(22, 24, 30, 255);
        image.getPixel(x, y) = isJoint ? glm::u8vec4(255, 170, 70, 255) : tile;
    });
    return image;
}

/// Returns the animation phase in radians. All motion has a period of 2 pi.
float computeLoopAngle(double seconds) {
    return static_cast<float>(glm::two_pi<double>() * std::fmod(seconds / loopSeconds, 1.0));
}

std::vector<EmissiveQuad> createMotionQuads(const SceneRenderParameters& parameters, const VirtualCanvas& canvas) {
    const float loopAngle = computeLoopAngle(parameters.seconds);
    const float pixelSize = 1 / canvas.pixelsPerUnit;
    // The drift is at most a few pixels per second, at any resolution.
    const auto computeDrift = [&](int index) {
        return pixelSize * (2.0f + 2 * index) * glm::vec2(std::cos(loopAngle + index), std::sin(loopAngle + index));
    };
    std::vector<EmissiveQuad> quads;
    for (int index = 0; index < 6; ++index) {
        const int row = index / 3;
        if (parameters.isLayerVisible("dots")) {
            const glm::vec2 center = glm::vec2(12 + 13 * (index % 3), 15 + 15 * row) + computeDrift(index);
            quads.push_back({center, glm::vec2(0.5f + row) * pixelSize,
                             60 * std::exp2(1.5f * (index % 3)) * glm::vec3(1, 0.85f, 0.6f)});
        }
        if (parameters.isLayerVisible("lines")) {
            const glm::vec2 center = glm::vec2(58 + 14 * (index % 3), 15 + 15 * row) + computeDrift(index);
            const float angle =
                row * glm::half_pi<float>() + 0.25f * (index % 3) * (index % 3) * (1 + 0.1f * std::sin(loopAngle));
            const glm::vec2 halfSegment = 5.0f * glm::vec2(std::cos(angle), std::sin(angle));
            quads.push_back(EmissiveQuad::createLine(center - halfSegment, center + halfSegment, pixelSize,
                                                     24.0f * glm::vec3(0.2f, 0.7f, 1)));
        }
    }
    if (parameters.isLayerVisible("lamp")) {
        const float rightEdge = VirtualCanvas::size.x + canvas.origin.x * pixelSize;
        quads.push_back(
            EmissiveQuad::createDisc({rightEdge - 3 - 7 * std::cos(4 * loopAngle), 52}, 0.9f, {160, 130, 90}));
    }
    for (int index = 0; parameters.isLayerVisible("fireflies") && index < firefliesPerFrame; ++index) {
        RandomGenerator generator{parameters.seed, static_cast<int>(parameters.seconds * fireflyFramesPerSecond),
                                  index};
        const glm::vec2 pixelPosition =
            canvas.convertToPixels({generator.generateFloat(9, 42), generator.generateFloat(46, 58)});
        quads.push_back({(floor(pixelPosition) + 0.5f - canvas.origin) * pixelSize, glm::vec2(pixelSize / 2),
                         glm::vec3(std::exp2(generator.generateFloat(5, 10)))});
    }
    return quads;
}

class MotionScene : public CanvasScene {
public:
    using CanvasScene::CanvasScene;

    gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) override {
        const VirtualCanvas canvas(parameters.size);
        const ViewUniforms view(parameters);
        const auto bindCanvasProgram = [&](const gl::Program& program) -> const gl::Program& {
            view.bindProgram(program).setUniform("canvasTransform", glm::vec3(canvas.origin, canvas.pixelsPerUnit));
            program.setUniform("loopAngle", computeLoopAngle(parameters.seconds));
            return program;
        };
        target_.beginRendering(parameters.size, parameters.options.bufferFormat, parameters.options.sampleCount);
        if (parameters.isLayerVisible("floor")) {
            bindCanvasProgram(floorProgram_)
                .setUniform("floorTexture", floorTexture_.applySamplerState(parameters.options.sampling));
            floorProgram_.drawQuads(1);
        }
        if (parameters.isLayerVisible("box")) bindCanvasProgram(boxProgram_).drawQuads(6);
        if (parameters.isLayerVisible("highlights")) bindCanvasProgram(sphereProgram_).drawQuads(3);
        return finishFrame(parameters, createMotionQuads(parameters, canvas), labels_, "text");
    }

private:
    std::vector<Label> labels_ = {{"Lights of one and three pixels", {8, 6.5f}},
                                  {"One-pixel lines", {53, 6.5f}},
                                  {"Drifting highlights", {104, 6.5f}},
                                  {"Fireflies", {8, 43}},
                                  {"A rotating box", {72, 43}},
                                  {"A lamp that crosses the edge", {128, 43}}};
    gl::Program floorProgram_ = device_.createMeshProgram("scene/canvas/floor.glsl");
    gl::Program boxProgram_ = device_.createMeshProgram("scene/canvas/box.glsl");
    gl::Program sphereProgram_ = device_.createMeshProgram("scene/canvas/spheres.glsl");
    gl::SurfaceTexture floorTexture_{createFloorTexture()};
};

}  // namespace

SceneInfo createMotionSceneInfo() {
    return {.name = "motion",
            .description = "Lights, lines and highlights that drift by fractions of a pixel, over a textured floor.",
            .layers = {"dots", "lines", "highlights", "fireflies", "box", "lamp", "floor", "text"},
            .loopSeconds = loopSeconds,
            .hasMeshes = true,
            .hasTextures = true,
            .createScene = constructScene<MotionScene>};
}

}  // namespace bloomlab
