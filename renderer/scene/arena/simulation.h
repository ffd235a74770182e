#pragma once

#include <map>
#include <vector>

#include "renderer/scene/scene.h"

// The arena simulation, in VirtualCanvas units. It has a fixed time step, so it depends only on the seed and the
// recorded stick input.
namespace bloomlab::arena {

constexpr glm::vec2 arenaMin = {6, 9};
constexpr glm::vec2 arenaMax = {154, 84};
constexpr float stepSeconds = 1 / 60.0f;
constexpr float burstSeconds = 1.6f;
constexpr float spawnSeconds = 0.5f;

struct Body {
    glm::vec2 position;
    glm::vec2 velocity{0};
};

enum class EnemyType { Chaser, Weaver, Spinner, Dart };
constexpr int enemyTypeCount = 4;

struct Enemy {
    Body body;
    EnemyType type = EnemyType::Chaser;
    float age = 0;
};

struct Burst {
    glm::vec2 position;
    EnemyType type = EnemyType::Chaser;
    int id = 0;
    float age = 0;
};

struct SimulationState {
    /// The simulation starts 5 s before time 0, so that the first frame already has enemies.
    int step = -300;
    Body ship = {(arenaMin + arenaMax) / 2.0f};
    glm::vec2 heading = {1, 0};
    /// The recent ship positions, oldest first.
    std::vector<glm::vec2> trail;
    bool isUserControlled = false;
    std::vector<Enemy> enemies;
    std::vector<Body> projectiles;
    std::vector<Burst> bursts;
};

/// Stores a checkpoint every few seconds, so that seeking backward is fast.
class ArenaSimulation {
public:
    /// Returns the state at the last step before `parameters.seconds`.
    const SimulationState& computeState(const SceneRenderParameters& parameters);

private:
    int seed_ = 0;
    std::map<double, StickState> stickInputs_;
    std::map<int, SimulationState> checkpoints_;
    SimulationState currentState_;
};

}  // namespace bloomlab::arena
