#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <vector>

// A building is stored as a surface mesh of zero-thickness walls and floors, which is simple to cut. The mesh that is
// drawn is extruded from it after each explosion.
namespace bloomlab {

using PointIndex = std::uint32_t;

struct SurfaceTriangle {
    /// The winding is counterclockwise, seen from the positive end of `axis`.
    std::array<PointIndex, 3> corners;
    /// The axis of the normal in building space: 0, 1 or 2 for x, y or z.
    std::int16_t axis = 0;
    /// The exterior side along `axis`: 1 or -1, or 0 for an interior wall or floor.
    std::int16_t outwardSign = 0;
};

/// Adjacent triangles share complete edges, up to four per edge where walls and floors cross. The ground is at y = 0.
struct SurfaceMesh {
    std::vector<glm::vec3> points;
    std::vector<SurfaceTriangle> triangles;
};

/// A sphere with a noisy surface, whose radius varies between `innerRadiusFraction * radius` and `radius`.
struct CutVolume {
    glm::vec3 center;
    float radius = 1;

    static constexpr float innerRadiusFraction = 0.72f;
    bool operator==(const CutVolume&) const = default;
};

/// Removes the part of `mesh` inside `volume`, and splits the triangles that cross its boundary.
void subtractVolume(SurfaceMesh& mesh, const CutVolume& volume);

/// Removes the connected components that do not touch the ground from `mesh`, and returns them.
std::vector<SurfaceMesh> detachUnsupportedComponents(SurfaceMesh& mesh);

/// A closed mesh: each directed edge has an opposite edge in another triangle. The winding is counterclockwise from
/// outside.
struct SolidMesh {
    std::vector<glm::vec3> vertices;
    /// The exterior faces, then the interior faces, then the rims of the cuts.
    std::vector<std::uint32_t> indices;
    std::size_t firstInteriorIndex = 0;
    std::size_t firstRimIndex = 0;
};

SolidMesh extrudeMesh(const SurfaceMesh& mesh, float halfThickness);

}  // namespace bloomlab
