#include <fmt/core.h>
#include <glm/gtc/constants.hpp>

#include <array>

#include "presets/common/enum_table.h"
#include "renderer/scene/arena/simulation.h"
#include "renderer/scene/built_in_scenes.h"
#include "renderer/scene/canvas/virtual_canvas.h"
#include "renderer/scene/random_generator.h"

namespace bloomlab {

namespace arena {

namespace {

constexpr glm::ivec2 gridCellCounts = {50, 25};
constexpr int particlesPerBurst = 110;
constexpr float outlineWidth = 0.22f;

using Outline = std::vector<glm::vec2>;

glm::vec2 computeDirection(float angle) { return {std::cos(angle), std::sin(angle)}; }

glm::vec3 getEnemyColor(EnemyType type) {
    constexpr std::array<glm::vec3, enemyTypeCount> colors = {
        {{0.03f, 0.6f, 1}, {0.06f, 1, 0.12f}, {0.7f, 0.08f, 1}, {1, 0.22f, 0.02f}}};
    return getTableRow(colors, type);
}

const Outline& getEnemyOutline(EnemyType type) {
    static const std::array<Outline, enemyTypeCount> outlines = {{
        {{2.1f, 0}, {0, 1.4f}, {-2.1f, 0}, {0, -1.4f}},
        {{1.4f, 1.4f},
         {-1.4f, 1.4f},
         {-1.4f, -1.4f},
         {1.4f, -1.4f},
         {1.4f, 0},
         {0, 1.4f},
         {-1.4f, 0},
         {0, -1.4f},
         {1.4f, 0}},
        {{2, 0}, {1, 1}, {-1, -1}, {-2, 0}, {0, 0}, {0, 2}, {-1, 1}, {1, -1}, {0, -2}, {0, 0}},
        {{2.2f, 0}, {-1.4f, 1.4f}, {-0.5f, 0}, {-1.4f, -1.4f}},
    }};
    return getTableRow(outlines, type);
}

/// The line geometry of one frame. `extrapolationSeconds` is the time since the simulation step of `state`.
struct ArenaGeometry {
    const SimulationState& state;
    float extrapolationSeconds;
    std::vector<EmissiveQuad> quads;

    glm::vec2 extrapolatePosition(const Body& body) const {
        return body.position + body.velocity * extrapolationSeconds;
    }

    /// The direction of `orientation` rotates the outline, and its length scales it.
    void addOutline(const Outline& points, glm::vec2 position, glm::vec2 orientation, glm::vec3 radiance) {
        const glm::mat2 rotation = {orientation, {-orientation.y, orientation.x}};
        for (std::size_t i = 0; i < points.size(); ++i) {
            quads.push_back(EmissiveQuad::createLine(position + rotation * points[i],
                                                     position + rotation * points[(i + 1) % points.size()],
                                                     outlineWidth, radiance));
        }
    }

    /// Bursts add ripples to the grid, projectiles repel it, and the ship attracts it.
    glm::vec2 computeGridDisplacement(glm::vec2 position) const {
        glm::vec2 displacement(0);
        const auto addDisplacement = [&](glm::vec2 center, float strength, float radius) {
            const float falloff = std::max(1 - dot(position - center, position - center) / (radius * radius), 0.0f);
            displacement += (position - center) * strength * falloff * falloff;
        };
        addDisplacement(extrapolatePosition(state.ship), -0.45f, 11);
        for (const Body& projectile : state.projectiles) addDisplacement(extrapolatePosition(projectile), 0.4f, 5);
        for (const Burst& burst : state.bursts) {
            const float age = burst.age + extrapolationSeconds;
            const float radius = 6 + 26 * age;
            const float burstDistance = distance(position, burst.position);
            if (burstDistance < radius)
                addDisplacement(burst.position,
                                9 * std::sin(0.45f * (radius - 6 - 0.8f * burstDistance)) * std::min(8 * age, 1.0f) *
                                    std::max(1 - age / burstSeconds, 0.0f) / radius,
                                radius);
        }
        const glm::vec2 edgeDistance = min(position - arenaMin, arenaMax - position);
        return displacement * std::min(std::min(edgeDistance.x, edgeDistance.y) / 5, 1.0f);
    }

    void addGrid() {
        PixelBuffer<glm::vec3> vertices({gridCellCounts.x + 1, gridCellCounts.y + 1});
        forEachPixel(vertices.size, [&](int x, int y) {
            const glm::vec2 position = mix(arenaMin, arenaMax, glm::vec2(x, y) / glm::vec2(gridCellCounts));
            const glm::vec2 displacement = computeGridDisplacement(position);
            const glm::vec3 vertex = vertices.getPixel(x, y) = {position + displacement, length(displacement)};
            const auto addGridLine = [&](glm::vec3 neighbor, bool isMajor) {
                const float strain = std::min(vertex.z + neighbor.z, 4.0f);
                const glm::vec3 radiance = glm::vec3(0.03f, 0.05f, 0.4f) * (isMajor ? 1 : 0.35f) +
                                           strain * strain * glm::vec3(0.02f, 0.04f, 0.14f);
                quads.push_back(EmissiveQuad::createLine(vertex, neighbor, 0.09f, radiance));
            };
            if (x > 0) addGridLine(vertices.getPixel(x - 1, y), y % 5 == 0);
            if (y > 0) addGridLine(vertices.getPixel(x, y - 1), x % 5 == 0);
        });
        addOutline({arenaMin, {arenaMax.x, arenaMin.y}, arenaMax, {arenaMin.x, arenaMax.y}}, {0, 0}, {1, 0},
                   {1.6f, 2, 5});
    }

    void addShips() {
        static const Outline shipOutline = {{2.2f, 0.9f},  {0, 2},     {-1.7f, 0}, {0, -2},
                                            {2.2f, -0.9f}, {0.3f, -1}, {-0.5f, 0}, {0.3f, 1}};
        addOutline(shipOutline, extrapolatePosition(state.ship), state.heading, {14, 13, 11});
        for (std::size_t i = 1; i + 2 < state.trail.size(); ++i) {
            const float trailWeight = static_cast<float>(i) / static_cast<float>(state.trail.size());
            const auto interpolateTrail = [&](std::size_t index) {
                return mix(state.trail[index], state.trail[index + 1], extrapolationSeconds / stepSeconds);
            };
            quads.push_back(EmissiveQuad::createLine(interpolateTrail(i - 1), interpolateTrail(i), 0.5f * trailWeight,
                                                     9 * trailWeight * trailWeight * glm::vec3(1, 0.3f, 0.04f)));
        }
        for (const Enemy& enemy : state.enemies) {
            const float spawnProgress = std::min((enemy.age + extrapolationSeconds) / spawnSeconds, 1.0f);
            const glm::vec2 velocity = enemy.body.velocity;
            const bool isSpinning = enemy.type == EnemyType::Spinner || enemy.type == EnemyType::Weaver;
            const glm::vec2 orientation = computeDirection(isSpinning ? 3 * (enemy.age + extrapolationSeconds)
                                                                      : std::atan2(velocity.y, velocity.x));
            addOutline(getEnemyOutline(enemy.type), extrapolatePosition(enemy.body),
                       orientation * (3 - 2 * spawnProgress),
                       12 * spawnProgress * spawnProgress * getEnemyColor(enemy.type));
        }
    }

    void addProjectiles() {
        for (const Body& projectile : state.projectiles) {
            quads.push_back(EmissiveQuad::createLine(extrapolatePosition(projectile),
                                                     extrapolatePosition(projectile) - 0.014f * projectile.velocity,
                                                     0.25f, {26, 16, 3}));
        }
    }

    void addParticles(int seed) {
        for (const Burst& burst : state.bursts) {
            RandomGenerator generator{seed, burst.id, 1};
            for (int index = 0; index < particlesPerBurst; ++index) {
                const glm::vec2 direction = computeDirection(generator.generateFloat(0, glm::two_pi<float>()));
                const float range = 3 + 24 * generator.generateUnitFloat();
                const float remainingLife =
                    1 - (burst.age + extrapolationSeconds) / (burstSeconds * generator.generateFloat(0.4f, 1));
                if (remainingLife <= 0) continue;
                // The particle slows with linear drag, and is reflected at the arena bounds.
                const auto computeParticlePosition = [&](float age) {
                    const glm::vec2 unboundedPosition =
                        burst.position + direction * range * (1 - std::exp(-3.5f * std::max(age, 0.0f)));
                    return 2.0f * clamp(unboundedPosition, arenaMin, arenaMax) - unboundedPosition;
                };
                const glm::vec3 radiance = 14 * remainingLife * remainingLife *
                                           (getEnemyColor(burst.type) + 0.4f * std::pow(remainingLife, 8.0f));
                quads.push_back(EmissiveQuad::createLine(
                    computeParticlePosition(burst.age + extrapolationSeconds),
                    computeParticlePosition(burst.age + extrapolationSeconds - 0.05f), 0.13f, radiance));
            }
        }
    }
};

class ArenaScene : public CanvasScene {
public:
    using CanvasScene::CanvasScene;

    gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) override {
        const SimulationState& state = simulation_.computeState(parameters);
        ArenaGeometry geometry = {
            state, static_cast<float>(parameters.seconds - static_cast<double>(state.step) * stepSeconds)};
        if (parameters.isLayerVisible("grid")) geometry.addGrid();
        if (parameters.isLayerVisible("ships")) geometry.addShips();
        if (parameters.isLayerVisible("shots")) geometry.addProjectiles();
        if (parameters.isLayerVisible("particles")) geometry.addParticles(parameters.seed);

        target_.beginRendering(parameters.size, parameters.options.bufferFormat);
        const auto elapsedSeconds = static_cast<int>(parameters.seconds);
        const std::vector<Label> hudLabels = {
            {state.isUserControlled ? "MANUAL" : "AUTOPILOT", {6, 6.6f}, 3.6f},
            {fmt::format("{:02}:{:02}", elapsedSeconds / 60, elapsedSeconds % 60), {145.5f, 6.6f}, 3.6f},
            {"Move: WASD or the left stick      Aim: arrows or the right stick", {6, 87.8f}}};
        return finishFrame(parameters, geometry.quads, hudLabels, "hud");
    }

private:
    ArenaSimulation simulation_;
};

}  // namespace

}  // namespace arena

SceneInfo createArenaSceneInfo() {
    return {.name = "arena",
            .description =
                "A twin-stick neon arena of thin lines and particles. It runs on autopilot until you control the ship.",
            .layers = {"grid", "ships", "shots", "particles", "hud"},
            .loopSeconds = 120,
            .hasStickInput = true,
            .createScene = constructScene<arena::ArenaScene>};
}

}  // namespace bloomlab
