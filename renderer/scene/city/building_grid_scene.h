#pragma once

#include "renderer/scene/city/building.h"
#include "renderer/scene/destruction/explosion_renderer.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab {

/// Describes a square grid of blocks with destructible buildings and streets. Block (0, 0) starts at the origin.
struct BuildingGridOptions {
    /// The distance between street center lines. It must match shaders/scene/city/streets.glsl.
    static constexpr float blockSizeMeters = 64;

    int firstBlock = 0;
    int blocksPerSide = 1;
    /// Returns a building that lies within `block`. It is called for every frame, so intact buildings need no storage.
    std::function<Building(glm::ivec2 block, int seed)> createBuilding;
    /// The `camera` of each scripted explosion is set at render time.
    std::vector<Explosion> scriptedExplosions;
    float triggeredExplosionRadius = 9;
    bool hasTraffic = false;
};

/// Returns `info` with the fields that are common to all building grid scenes set.
SceneInfo createBuildingGridSceneInfo(SceneInfo info, const BuildingGridOptions& gridOptions);

}  // namespace bloomlab
