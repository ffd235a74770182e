#include "renderer/scene/built_in_scenes.h"
#include "renderer/scene/city/building_grid_scene.h"

namespace bloomlab {

SceneInfo createBlastSceneInfo() {
    // A six-story hotel with a turret. The first explosion opens its facade, and the second detaches the turret.
    const Building hotel = {.origin = {14, 0, 29},
                            .tiers = {{{{0, 0, 0}, {6, 6, 3}}, {{5, 6, 2}, {6, 10, 3}}}},
                            .tierCount = 2,
                            .id = 6,
                            .signFloor = 3,
                            .floodlightIntensity = 0.6f};
    const glm::vec3 frontNormal = {0, 0, 1};
    return createBuildingGridSceneInfo(
        {.name = "blast",
         .description = "A lit hotel. An explosion at 1 s opens its facade, and one at 3 s detaches its turret.",
         .loopSeconds = 12,
         .camera = {-14, -11, 52, {34, 16.5f, 47}, 900},
         .bounds = CameraBounds{{20, 150}, {-200, 1, -200}, {264, 200, 264}}},
        {.createBuilding = [hotel](glm::ivec2 /*block*/, int /*seed*/) { return hotel; },
         .scriptedExplosions =
             {{.center = {28, 10.5f, 46}, .radius = 10, .startSeconds = 1, .id = 0, .outwardDirection = frontNormal},
              {.center = {46.4f, 21.5f, 43.8f},
               .radius = 7,
               .startSeconds = 3,
               .id = 1,
               .outwardDirection = frontNormal}},
         .triggeredExplosionRadius = 6});
}

}  // namespace bloomlab
