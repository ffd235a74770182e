#pragma once

#include <glm/ext/vector_int3.hpp>

#include <span>

#include "renderer/scene/destruction/surface_mesh.h"

namespace bloomlab {

/// A stack of boxes on a grid of room-sized cells. An intact building is drawn from these fields, without a mesh.
struct Building {
    /// A box in cell coordinates. Each tier rests on the previous one.
    struct Tier {
        glm::ivec3 minCell{0};
        glm::ivec3 maxCell{0};

        /// The corners of the tier's outer faces, in building space, in meters.
        glm::vec3 getMinCorner() const {
            return glm::vec3(minCell) * cellSize + halfWallThickness * glm::vec3(-1, minCell.y == 0 ? -1 : 1, -1);
        }
        glm::vec3 getMaxCorner() const { return glm::vec3(maxCell) * cellSize + halfWallThickness; }
        bool operator==(const Tier&) const = default;
    };

    /// These dimensions must match shaders/scene/city/facade.glsl.
    static constexpr glm::vec3 cellSize = {6, 3.5f, 6};
    static constexpr float halfWallThickness = 0.2f;
    static constexpr int maxTierCount = 3;

    /// The world position of the grid's origin.
    glm::vec3 origin{0};
    std::array<Tier, maxTierCount> tiers;
    int tierCount = 1;
    /// The unique ID, which also seeds the colors, windows and interior walls.
    int id = 0;
    /// The index of the floor that has a sign, or -1 for none.
    int signFloor = -1;
    float floodlightIntensity = 0;

    /// Returns the first `tierCount` tiers, from the ground up.
    std::span<const Tier> getTiers() const { return std::span(tiers).first(tierCount); }
    /// Returns the point of the building that is nearest to `position`. Both are in world space.
    glm::vec3 findNearestPoint(glm::vec3 position) const;
    bool operator==(const Building&) const = default;
};

/// Creates the exterior walls, floors and interior walls in building space. After extrusion, the exterior matches the
/// tiers.
SurfaceMesh createSurfaceMesh(const Building& building);

}  // namespace bloomlab
