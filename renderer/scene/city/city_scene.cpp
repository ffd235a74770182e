#include <glm/glm.hpp>

#include "renderer/scene/built_in_scenes.h"
#include "renderer/scene/city/building_grid_scene.h"
#include "renderer/scene/random_generator.h"

namespace bloomlab {

namespace {

/// The city is 22.8 km per side, which is 200 square miles.
constexpr int cityBlocksPerSide = 356;
constexpr float cityHalfSizeMeters = cityBlocksPerSide * BuildingGridOptions::blockSizeMeters / 2;
/// The block of the initial camera, which is above low buildings and looks at a tower on block (0, 0).
constexpr glm::vec2 startBlock = {1.2f, 2.6f};

/// Returns the building density, from 0 (suburb) to 1 (downtown). It varies smoothly over about a kilometer.
float computeDensity(glm::ivec2 block, int seed) {
    const glm::vec2 noisePosition = glm::vec2(block + cityBlocksPerSide) / 14.0f;
    const glm::ivec2 cell = noisePosition;
    const glm::vec2 t = glm::smoothstep(0.0f, 1.0f, fract(noisePosition));
    const auto getLatticeValue = [&](int x, int y) {
        return RandomGenerator{seed, cell.x + x, cell.y + y, 1}.generateUnitFloat();
    };
    const float noise = glm::mix(glm::mix(getLatticeValue(0, 0), getLatticeValue(1, 0), t.x),
                                 glm::mix(getLatticeValue(0, 1), getLatticeValue(1, 1), t.x), t.y);
    return std::max(noise * noise, 0.85f - distance(glm::vec2(block), {-2, -6}) / 16);
}

Building generateBuilding(glm::ivec2 block, int seed) {
    RandomGenerator generator{seed, block.x, block.y};
    const float startDistance = distance(glm::vec2(block), startBlock);
    const float heightFactor = generator.generateUnitFloat();
    const bool isLandmark = block == glm::ivec2(0);
    const float randomFloorCount =
        std::min(3 + 5 * generator.generateUnitFloat() + 48 * computeDensity(block, seed) * heightFactor * heightFactor,
                 4 + 1.6f * startDistance * startDistance);
    const int floorCount = isLandmark ? 30 : static_cast<int>(randomFloorCount);

    Building building = {.id = (block.y + cityBlocksPerSide / 2) * cityBlocksPerSide + block.x + cityBlocksPerSide / 2};
    Building::Tier tier = {{0, 0, 0}, {generator.generateInteger(5, 7), 0, generator.generateInteger(5, 7)}};
    building.tierCount = floorCount < 10 ? 1 : generator.generateInteger(1, 3);
    if (isLandmark) {
        tier.maxCell = {5, 0, 5};
        building.tierCount = 1;
    }
    const glm::vec2 corner = (glm::vec2(block) + 0.5f) * BuildingGridOptions::blockSizeMeters -
                             glm::vec2(tier.maxCell.x, tier.maxCell.z) * Building::cellSize.x / 2.0f;
    building.origin = {corner.x, 0, corner.y};
    for (int index = 0; index < building.tierCount; ++index) {
        const int remainingTierCount = building.tierCount - index;
        tier.maxCell.y = remainingTierCount == 1
                             ? floorCount
                             : tier.minCell.y + 1 +
                                   static_cast<int>((floorCount - tier.minCell.y - remainingTierCount) *
                                                    generator.generateFloat(0.2f, 0.7f));
        building.tiers.at(index) = tier;
        tier.minCell = {tier.minCell.x + generator.generateInteger(0, 1), tier.maxCell.y,
                        tier.minCell.z + generator.generateInteger(0, 1)};
        tier.maxCell -= glm::ivec3(1, 0, 1);
        tier.minCell = min(tier.minCell, tier.maxCell - glm::ivec3(2, 0, 2));
    }
    if (isLandmark || generator.generateUnitFloat() < 0.3f) building.signFloor = floorCount - (isLandmark ? 8 : 1);
    building.floodlightIntensity = isLandmark ? 0.35f : 0.5f * std::pow(generator.generateUnitFloat(), 4.0f);
    return building;
}

}  // namespace

SceneInfo createCitySceneInfo() {
    return createBuildingGridSceneInfo(
        {.name = "city",
         .description = "A night city of 200 square miles. Click any building to trigger an explosion.",
         .loopSeconds = 180,
         .camera = {22, 6.5f, 165, {32, 68, 32}, 1800},
         .bounds = CameraBounds{{20, 900},
                                {-cityHalfSizeMeters, 1.5f, -cityHalfSizeMeters},
                                {cityHalfSizeMeters, 900, cityHalfSizeMeters}}},
        {.firstBlock = -cityBlocksPerSide / 2,
         .blocksPerSide = cityBlocksPerSide,
         .createBuilding = generateBuilding,
         .scriptedExplosions =
             {{.center = {27, 76, 47}, .radius = 11, .startSeconds = 2, .id = 0, .outwardDirection = {0, 0, 1}},
              {.center = {46, 52, 45}, .radius = 11, .startSeconds = 4, .id = 1, .outwardDirection = {0.7f, 0, 0.7f}}},
         .triggeredExplosionRadius = 11,
         .hasTraffic = true});
}

}  // namespace bloomlab
