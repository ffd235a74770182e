#include <cmath>

#include "renderer/scene/built_in_scenes.h"
#include "renderer/scene/destruction/explosion_renderer.h"
#include "renderer/scene/yard/layout.h"

namespace bloomlab {

namespace yard {

namespace {

constexpr double firstExplosionSeconds = 1.5;
constexpr double cycleSeconds = 6;
constexpr int sparkCount = 1400;
constexpr int lightmapSize = 384;

/// Returns the most recent explosion. Before the first one, it returns an explosion that has already ended.
Explosion getLatestExplosion(const SceneRenderParameters& parameters) {
    const auto explosionId = static_cast<int>(std::floor((parameters.seconds - firstExplosionSeconds) / cycleSeconds));
    return {explosiveBox.center, 1.5f, firstExplosionSeconds + cycleSeconds * explosionId, explosionId,
            parameters.getExplosionCamera(explosionId)};
}

std::vector<glm::vec4> packBoxes(const std::vector<Box>& boxes) {
    std::vector<glm::vec4> packedBoxes;
    for (const Box& box : boxes) {
        packedBoxes.insert(packedBoxes.end(),
                           {{box.center, glm::radians(box.yawDegrees)}, {box.halfSize, 0}, {box.color, 0}});
    }
    return packedBoxes;
}

/// The time-dependent values of a frame. All are continuous at the start of an explosion.
struct AnimationState {
    AnimationState(double seconds, const Explosion& explosion) : isExploding(explosion.isActiveAt(seconds)) {
        const float age = explosion.computeAge(seconds);
        const float riseProgress = glm::smoothstep(Explosion::lifetime, Explosion::lifetime + 1, age);
        animatedBox.center.y -= 2.01f * explosiveBox.halfSize.y * (1 - riseProgress);
        const float fadeOutWeight = 1 - glm::smoothstep(0.0f, 0.4f, age);
        boxShadowStrength = riseProgress + fadeOutWeight;
        boxHeat = glm::smoothstep(4.2f, static_cast<float>(cycleSeconds), age);

        const auto flicker = static_cast<float>(1 + 0.07 * std::sin(23 * seconds) + 0.05 * std::sin(37 * seconds));
        lights = {{fountainPosition + glm::vec3(0, 1.1f, 0), 0.8f, flicker * glm::vec3(4, 1.7f, 0.45f)},
                  explosion.computeFlashLight(seconds)};
        lights.back().intensity += (boxHeat + fadeOutWeight) * glm::vec3(1.5f, 0.4f, 0.05f);
    }

    bool isExploding;
    Box animatedBox = explosiveBox;
    float boxShadowStrength = 0;
    float boxHeat = 0;
    std::vector<PointLight> lights;
};

class YardScene : public Scene {
public:
    explicit YardScene(const gl::RenderDevice& device) : Scene(device) { bakeLightmap(); }

    std::vector<int> getActiveExplosionIds(double seconds) const override {
        const Explosion explosion = getLatestExplosion({.seconds = seconds});
        return explosion.isActiveAt(seconds) ? std::vector{explosion.id} : std::vector<int>{};
    }

    gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) override {
        const Explosion explosion = getLatestExplosion(parameters);
        explosionRenderer_.updateActiveExplosions(
            parameters, {explosion}, frameTarget_,
            [&](const SceneRenderParameters& snapshotParameters, Explosion previous) {
                previous.startSeconds -= cycleSeconds;
                drawWithReflection(snapshotParameters, AnimationState(snapshotParameters.seconds, previous));
            });
        drawWithReflection(parameters, AnimationState(parameters.seconds, explosion));
        const ViewUniforms view(parameters);
        drawSparks(view, parameters);
        return explosionRenderer_.applyShockwaves(view, parameters, frameTarget_.resolveColor());
    }

private:
    gl::Program createBoxProgram(const std::string& shadingFunction) const {
        return device_.createMeshProgram("scene/yard/box.glsl", {{"SHADE_MATERIAL", shadingFunction}});
    }

    /// Bakes the ground's shadows and static lighting once, because the ground covers half of the frame.
    void bakeLightmap() const {
        std::vector<Box> shadowCasters = layout_.crates;
        shadowCasters.append_range(layout_.containers);
        const gl::Program bakeProgram = device_.createFullscreenProgram("scene/yard/lightmap.glsl");
        bakeProgram.bindProgram();
        setLightUniforms(bakeProgram, layout_.lights);
        bakeProgram.setUniform("boxes", packBoxes(shadowCasters));
        bakeProgram.setUniform("boxCount", shadowCasters.size());
        bakeProgram.setUniform("lightmapSize", lightmapSize);
        lightmap_.bindFramebuffer();
        bakeProgram.drawFullscreen();
    }

    /// Draws the scene with sparks only in the reflection. Sparks are animated independently, and would appear twice if
    /// the shards' snapshot contained them.
    void drawWithReflection(const SceneRenderParameters& parameters, const AnimationState& animation) {
        const ViewUniforms view(parameters);
        const ViewUniforms reflectionView =
            view.createMirroredView({(parameters.size.width + 1) / 2, (parameters.size.height + 1) / 2});
        reflectionTarget_.beginRendering(reflectionView.size);
        drawOpaqueGeometry(reflectionView, parameters, animation);
        drawSky(reflectionView, parameters);
        drawSparks(reflectionView, parameters);
        const gl::Texture& reflectionTexture = reflectionTarget_.resolveMipmappedColor();

        frameTarget_.beginRendering(parameters.size, parameters.options.bufferFormat, parameters.options.sampleCount);
        drawOpaqueGeometry(view, parameters, animation);
        if (parameters.isLayerVisible("ground")) drawGround(view, animation, reflectionTexture);
        drawSky(view, parameters);
    }

    void drawOpaqueGeometry(const ViewUniforms& view, const SceneRenderParameters& parameters,
                            const AnimationState& animation) const {
        std::vector<PointLight> lights = layout_.lights;
        lights.append_range(animation.lights);
        const auto drawBoxes = [&](const gl::Program& program, const std::vector<Box>& boxes) {
            setLightUniforms(view.bindProgram(program), lights);
            program.setUniform("boxes", packBoxes(boxes));
            program.setUniform("heat", animation.boxHeat);
            program.drawQuads(3 * static_cast<int>(boxes.size()));
        };
        if (parameters.isLayerVisible("lamps")) drawBoxes(lampProgram_, layout_.lamps);
        if (parameters.isLayerVisible("boxes")) {
            if (!animation.isExploding) drawBoxes(explosiveBoxProgram_, {animation.animatedBox});
            drawBoxes(crateProgram_, layout_.crates);
            drawBoxes(metalProgram_, layout_.containers);
            drawBoxes(metalProgram_, layout_.steelFixtures);
        }
        explosionRenderer_.drawShardsAndDebris(view, parameters);
        if (parameters.isLayerVisible("buildings")) drawBoxes(buildingProgram_, layout_.buildings);
    }

    void drawGround(const ViewUniforms& view, const AnimationState& animation,
                    const gl::Texture& reflectionTexture) const {
        setLightUniforms(view.bindProgram(groundProgram_), animation.lights);
        groundProgram_.setUniform("lightmap", lightmap_.getTexture());
        groundProgram_.setUniform("reflectionTexture", reflectionTexture);
        groundProgram_.setUniform("boxFootprint", glm::vec4(explosiveBox.center.x, explosiveBox.center.z,
                                                            explosiveBox.halfSize.x, animation.boxShadowStrength));
        groundProgram_.drawTriangles(4);
    }

    void drawSky(const ViewUniforms& view, const SceneRenderParameters& parameters) const {
        if (parameters.isLayerVisible("sky")) view.bindProgram(skyProgram_).drawFullscreen();
    }

    void drawSparks(const ViewUniforms& view, const SceneRenderParameters& parameters) const {
        explosionRenderer_.drawSmokeAndFire(view, parameters);
        if (!parameters.isLayerVisible("sparks")) return;
        const gl::ScopedBlendState additiveBlending;
        view.bindProgram(fountainProgram_).setUniform("emitterPosition", fountainPosition);
        fountainProgram_.drawQuads(sparkCount);
    }

    Layout layout_ = createLayout();
    gl::Program crateProgram_ = createBoxProgram("shadeCrate");
    gl::Program metalProgram_ = createBoxProgram("shadeMetal");
    gl::Program buildingProgram_ = createBoxProgram("shadeBuilding");
    gl::Program lampProgram_ = createBoxProgram("shadeLamp");
    gl::Program explosiveBoxProgram_ = createBoxProgram("shadeExplosiveBox");
    gl::Program groundProgram_ = device_.createMeshProgram("scene/yard/ground.glsl");
    gl::Program skyProgram_ = device_.createMeshProgram("scene/sky.glsl");
    gl::Program fountainProgram_ = device_.createMeshProgram("scene/yard/fountain.glsl");
    ExplosionRenderer explosionRenderer_{device_};

    gl::RenderTarget lightmap_{{lightmapSize, lightmapSize}, PixelFormat::Rgba16f};
    gl::SceneRenderTarget frameTarget_;
    gl::SceneRenderTarget reflectionTarget_;
};

}  // namespace

}  // namespace yard

SceneInfo createYardSceneInfo() {
    return {.name = "yard",
            .description = "A wet yard at night, with emissive boxes, a fountain of sparks and a box that explodes.",
            .layers = concatenateLists(
                {{"sky", "ground", "buildings", "boxes", "lamps", "sparks"}, ExplosionRenderer::getLayerNames()}),
            .loopSeconds = 4 * yard::cycleSeconds,
            .bounds = CameraBounds{{3.5f, 15}, {-15, 0.45f, -15}, {15, 30, 15}},
            .hasMeshes = true,
            .hasExplosions = true,
            .createScene = constructScene<yard::YardScene>};
}

}  // namespace bloomlab
