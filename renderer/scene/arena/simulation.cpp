#include "renderer/scene/arena/simulation.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

#include "renderer/scene/random_generator.h"

namespace bloomlab::arena {

namespace {

constexpr float shipSpeed = 42;
constexpr float projectileSpeed = 120;
constexpr float hitRadius = 2.2f;
constexpr int stepsPerProjectile = 7;
constexpr int stepsPerEnemySpawn = 9;
constexpr std::size_t maxEnemyCount = 34;
constexpr std::size_t trailLength = 24;
constexpr int stepsPerCheckpoint = 300;
/// The autopilot resumes this long after the sticks are released.
constexpr double inputTimeoutSeconds = 2;

glm::vec2 normalizeSafely(glm::vec2 vector) { return vector / std::max(length(vector), 1e-6f); }
glm::vec2 computePerpendicular(glm::vec2 vector) { return {-vector.y, vector.x}; }
bool isInsideArena(glm::vec2 position) { return position == clamp(position, arenaMin, arenaMax); }

/// Returns the stick state in canvas coordinates (y down), or nullopt while the autopilot is active.
std::optional<StickState> findStickState(const std::map<double, StickState>& stickInputs, double seconds) {
    const auto nextEntry = stickInputs.upper_bound(seconds);
    if (nextEntry == stickInputs.begin()) return std::nullopt;
    const auto& [startSeconds, sticks] = *std::prev(nextEntry);
    if (sticks == StickState{} && seconds > startSeconds + inputTimeoutSeconds) return std::nullopt;
    return StickState{sticks.move * glm::vec2(1, -1), sticks.aim * glm::vec2(1, -1)};
}

glm::vec2 computeAutopilotMovement(const SimulationState& state) {
    const glm::vec2 centerOffset = (state.ship.position - (arenaMin + arenaMax) / 2.0f) / (arenaMax - arenaMin) * 2.0f;
    glm::vec2 movement = normalizeSafely(computePerpendicular(centerOffset + 1e-3f)) * glm::vec2(1, 0.55f) +
                         normalizeSafely(centerOffset) * 3.0f * (0.6f - length(centerOffset));
    for (const Enemy& enemy : state.enemies) {
        const glm::vec2 enemyOffset = state.ship.position - enemy.body.position;
        movement += normalizeSafely(enemyOffset) * 60.0f / (20 + dot(enemyOffset, enemyOffset));
    }
    return movement / std::max(length(movement), 1.0f);
}

glm::vec2 computeAutopilotAim(const SimulationState& state) {
    const auto computeShipDistance = [&](const Enemy& enemy) {
        return distance(enemy.body.position, state.ship.position);
    };
    const auto nearest = std::ranges::min_element(state.enemies, {}, computeShipDistance);
    if (nearest == state.enemies.end()) return state.heading;
    return nearest->body.position + nearest->body.velocity * computeShipDistance(*nearest) / projectileSpeed -
           state.ship.position;
}

void moveShip(SimulationState& state, const std::optional<StickState>& sticks) {
    Body& ship = state.ship;
    ship.velocity = mix(ship.velocity, shipSpeed * (sticks ? sticks->move : computeAutopilotMovement(state)), 0.12f);
    ship.position = clamp(ship.position + ship.velocity * stepSeconds, arenaMin + 2.0f, arenaMax - 2.0f);
    if (length(ship.velocity) > 1) state.heading = normalizeSafely(ship.velocity);
    state.isUserControlled = sticks.has_value();
    state.trail.push_back(ship.position);
    if (state.trail.size() > trailLength) state.trail.erase(state.trail.begin());

    if (state.step % stepsPerProjectile != 0) return;
    const glm::vec2 aim =
        normalizeSafely(sticks && sticks->aim != glm::vec2(0) ? sticks->aim : computeAutopilotAim(state));
    for (const float side : {-1.0f, 1.0f}) {
        state.projectiles.push_back({ship.position + 2.0f * aim + 0.5f * side * computePerpendicular(aim),
                                     projectileSpeed * (aim + 0.03f * side * computePerpendicular(aim))});
    }
}

void moveEnemy(Enemy& enemy, glm::vec2 shipPosition) {
    enemy.age += stepSeconds;
    if (enemy.age < spawnSeconds) return;
    Body& body = enemy.body;
    const glm::vec2 toShip = normalizeSafely(shipPosition - body.position);
    switch (enemy.type) {
        case EnemyType::Chaser: body.velocity = mix(body.velocity, 15.0f * toShip, 0.05f); break;
        case EnemyType::Weaver:
            body.velocity = 10.0f * toShip + 22 * std::sin(3 * enemy.age) * computePerpendicular(toShip);
            break;
        case EnemyType::Spinner:
            body.velocity = mix(body.velocity, 3.0f * toShip + 14.0f * computePerpendicular(toShip), 0.03f);
            break;
        case EnemyType::Dart: body.velocity = 26.0f * normalizeSafely(body.velocity + 0.3f * toShip); break;
    }
    body.position = clamp(body.position + body.velocity * stepSeconds, arenaMin + 2.0f, arenaMax - 2.0f);
}

void stepSimulation(SimulationState& state, int seed, const std::map<double, StickState>& stickInputs) {
    moveShip(state, findStickState(stickInputs, static_cast<double>(state.step) * stepSeconds));
    for (Body& projectile : state.projectiles) projectile.position += projectile.velocity * stepSeconds;
    for (Enemy& enemy : state.enemies) moveEnemy(enemy, state.ship.position);
    for (Burst& burst : state.bursts) burst.age += stepSeconds;
    std::erase_if(state.projectiles, [](const Body& projectile) { return !isInsideArena(projectile.position); });
    std::erase_if(state.bursts, [](const Burst& burst) { return burst.age >= burstSeconds; });
    std::erase_if(state.enemies, [&](const Enemy& enemy) {
        const auto collidesWithEnemy = [&](const Body& other) {
            return distance(other.position, enemy.body.position) < hitRadius;
        };
        if (enemy.age < spawnSeconds ||
            (std::erase_if(state.projectiles, collidesWithEnemy) == 0 && !collidesWithEnemy(state.ship)))
            return false;
        state.bursts.push_back({enemy.body.position, enemy.type, state.step + static_cast<int>(state.bursts.size())});
        return true;
    });

    if (state.step % stepsPerEnemySpawn == 0 && state.enemies.size() < maxEnemyCount) {
        RandomGenerator generator{seed, state.step};
        const glm::vec2 position = mix(arenaMin + 3.0f, arenaMax - 3.0f,
                                       glm::vec2{generator.generateUnitFloat(), generator.generateUnitFloat()});
        if (distance(position, state.ship.position) > 25)
            state.enemies.push_back(
                {{position}, static_cast<EnemyType>(generator.generateInteger(0, enemyTypeCount - 1))});
    }
    ++state.step;
}

}  // namespace

const SimulationState& ArenaSimulation::computeState(const SceneRenderParameters& parameters) {
    // States before the first difference in the stick input remain valid.
    double firstChangeSeconds = parameters.seed == seed_ ? maxSceneSeconds + 1 : -maxSceneSeconds;
    const auto [cachedInput, requestedInput] = std::ranges::mismatch(stickInputs_, parameters.stickInputs);
    if (cachedInput != stickInputs_.end()) firstChangeSeconds = std::min(firstChangeSeconds, cachedInput->first);
    if (requestedInput != parameters.stickInputs.end())
        firstChangeSeconds = std::min(firstChangeSeconds, requestedInput->first);
    const auto lastValidStep = static_cast<int>(std::floor(firstChangeSeconds / stepSeconds));
    checkpoints_.erase(checkpoints_.upper_bound(lastValidStep), checkpoints_.end());
    seed_ = parameters.seed;
    stickInputs_ = parameters.stickInputs;

    const auto requestedStep = static_cast<int>(std::floor(parameters.seconds / stepSeconds));
    if (currentState_.step > std::min(requestedStep, lastValidStep)) currentState_ = {};
    if (const auto nextEntry = checkpoints_.upper_bound(requestedStep);
        nextEntry != checkpoints_.begin() && std::prev(nextEntry)->first > currentState_.step) {
        currentState_ = std::prev(nextEntry)->second;
    }
    while (currentState_.step < requestedStep) {
        stepSimulation(currentState_, seed_, stickInputs_);
        if (currentState_.step % stepsPerCheckpoint == 0) checkpoints_[currentState_.step] = currentState_;
    }
    return currentState_;
}

}  // namespace bloomlab::arena
