#include "renderer/scene/city/building.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <optional>

#include "renderer/scene/random_generator.h"

namespace bloomlab {

namespace {

constexpr float interiorWallProbability = 0.35f;

bool containsCell(const Building& building, glm::ivec3 cell) {
    return std::ranges::any_of(building.getTiers(), [&](const Building::Tier& tier) {
        return all(greaterThanEqual(cell, tier.minCell)) && all(lessThan(cell, tier.maxCell));
    });
}

/// Returns the `outwardSign` of the wall between `cell` and the previous cell on `axis`, or nullopt if there is no
/// wall.
std::optional<std::int16_t> findWallOutwardSign(const Building& building, glm::ivec3 cell, int axis) {
    glm::ivec3 previousCell = cell;
    --previousCell[axis];
    if (containsCell(building, cell) != containsCell(building, previousCell))
        return containsCell(building, cell) ? -1 : 1;
    if (!containsCell(building, cell)) return std::nullopt;
    if (axis == 1 ||
        RandomGenerator{building.id, cell.x, cell.y, cell.z, axis}.generateUnitFloat() < interiorWallProbability)
        return 0;
    return std::nullopt;
}

}  // namespace

glm::vec3 Building::findNearestPoint(glm::vec3 position) const {
    glm::vec3 nearest = origin;
    for (const Tier& tier : getTiers()) {
        const glm::vec3 candidate = clamp(position, origin + tier.getMinCorner(), origin + tier.getMaxCorner());
        if (distance(candidate, position) < distance(nearest, position)) nearest = candidate;
    }
    return nearest;
}

SurfaceMesh createSurfaceMesh(const Building& building) {
    const glm::ivec3 gridSize =
        glm::ivec3(building.tiers[0].maxCell.x, building.getTiers().back().maxCell.y, building.tiers[0].maxCell.z) + 1;
    const std::array<PointIndex, 3> strides = {1, static_cast<PointIndex>(gridSize.x * gridSize.z),
                                               static_cast<PointIndex>(gridSize.x)};
    SurfaceMesh mesh;
    for (int index = 0; index < gridSize.x * gridSize.y * gridSize.z; ++index) {
        const glm::ivec3 cell = {index % gridSize.x, index / (gridSize.x * gridSize.z),
                                 index / gridSize.x % gridSize.z};
        mesh.points.push_back(glm::vec3(cell) * Building::cellSize);
        for (std::int16_t axis = 0; axis < 3; ++axis) {
            const std::optional<std::int16_t> outwardSign = findWallOutwardSign(building, cell, axis);
            if (!outwardSign) continue;
            const PointIndex baseIndex = index;
            const PointIndex uStride = strides.at((axis + 1) % 3);
            const PointIndex vStride = strides.at((axis + 2) % 3);
            mesh.triangles.push_back(
                {{baseIndex, baseIndex + uStride, baseIndex + uStride + vStride}, axis, *outwardSign});
            mesh.triangles.push_back(
                {{baseIndex, baseIndex + uStride + vStride, baseIndex + vStride}, axis, *outwardSign});
        }
    }
    return mesh;
}

}  // namespace bloomlab
