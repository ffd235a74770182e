#include <glm/glm.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "renderer/scene/city/building.h"
#include "renderer/scene/random_generator.h"

namespace bloomlab::test {
namespace {

constexpr float halfThickness = Building::halfWallThickness;

/// Returns the number of edges of `mesh` that have no matching edge in the opposite direction.
int countOpenEdges(const SolidMesh& mesh) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> edgeBalance;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint32_t startIndex = mesh.indices[i];
        const std::uint32_t endIndex = mesh.indices[i % 3 == 2 ? i - 2 : i + 1];
        edgeBalance[std::minmax(startIndex, endIndex)] += startIndex < endIndex ? 1 : -1;
    }
    return static_cast<int>(std::ranges::count_if(edgeBalance, [](const auto& edge) { return edge.second != 0; }));
}

double computeSolidVolume(const SolidMesh& mesh) {
    double volume = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto getVertex = [&](std::size_t cornerIndex) {
            return glm::dvec3(mesh.vertices[mesh.indices[i + cornerIndex]]);
        };
        volume += dot(getVertex(0), cross(getVertex(1), getVertex(2))) / 6;
    }
    return volume;
}

double computeSurfaceArea(const SurfaceMesh& surface) {
    double area = 0;
    for (const SurfaceTriangle& triangle : surface.triangles) {
        const auto [a, b, c] = triangle.corners;
        area += cross(surface.points[b] - surface.points[a], surface.points[c] - surface.points[a])[triangle.axis] / 2;
    }
    return area;
}

Building createBoxBuilding(glm::ivec3 roomCounts, int style = 0) {
    return {.tiers = {{{{0, 0, 0}, roomCounts}}}, .id = style};
}

TEST(SurfaceMeshTest, SingleRoomExtrudesToHollowBoxWithSquareCorners) {
    const SolidMesh solid = extrudeMesh(createSurfaceMesh(createBoxBuilding({1, 1, 1})), halfThickness);
    EXPECT_EQ(solid.vertices.size(), 16U);
    EXPECT_EQ(solid.firstRimIndex, solid.indices.size());
    const glm::vec3 outerSize = Building::cellSize + 2 * halfThickness;
    const glm::vec3 innerSize = Building::cellSize - 2 * halfThickness;
    EXPECT_NEAR(computeSolidVolume(solid),
                outerSize.x * outerSize.y * outerSize.z - innerSize.x * innerSize.y * innerSize.z, 1e-3);
}

TEST(SurfaceMeshTest, WallKeepsThicknessAtFloorJunction) {
    // The mesh is a 4 x 4 floor of eight triangles, and a 2 x 3 wall from the floor's edge to its center.
    SurfaceMesh surface;
    for (int i = 0; i < 9; ++i) surface.points.emplace_back(2 * (i % 3), 0, i - i % 3 - i / 3);
    for (const PointIndex i : {0, 1, 3, 4}) {
        surface.triangles.insert(surface.triangles.end(), {{{i, i + 3, i + 4}, 1}, {{i, i + 4, i + 1}, 1}});
    }
    surface.points.insert(surface.points.end(), {{0, 3, 2}, {2, 3, 2}});
    surface.triangles.insert(surface.triangles.end(), {{{3, 4, 10}, 2}, {{3, 10, 9}, 2}});
    const SolidMesh solid = extrudeMesh(surface, halfThickness);
    EXPECT_EQ(countOpenEdges(solid), 0);
    EXPECT_NEAR(computeSolidVolume(solid), (4 * 4 + 2 * (3 - halfThickness)) * 2 * halfThickness, 1e-4);
}

TEST(SurfaceMeshTest, ExtrudedMeshIsWatertightAfterRandomExplosions) {
    for (int seed = 0; seed < 40; ++seed) {
        RandomGenerator random{seed};
        Building building = createBoxBuilding(
            {random.generateInteger(3, 5), random.generateInteger(2, 6), random.generateInteger(3, 5)}, seed);
        building.tiers[1] = {{1, building.tiers[0].maxCell.y, random.generateInteger(0, 1)}, {3, 9, 2}};
        building.tierCount = random.generateInteger(1, 2);
        SurfaceMesh surface = createSurfaceMesh(building);
        ASSERT_EQ(countOpenEdges(extrudeMesh(surface, halfThickness)), 0) << seed;
        for (int explosionIndex = 0; explosionIndex < 8; ++explosionIndex) {
            // Every third explosion is centered on a lattice point, where walls intersect.
            const glm::vec3 position = {random.generateFloat(-2, 30), random.generateFloat(0, 25),
                                        random.generateFloat(-2, 30)};
            subtractVolume(surface, {explosionIndex % 3 == 0 ? round(position / Building::cellSize) * Building::cellSize
                                                             : position,
                                     random.generateFloat(1, 12)});
            std::vector<SurfaceMesh> fragments = detachUnsupportedComponents(surface);
            fragments.push_back(surface);
            for (const SurfaceMesh& fragment : fragments)
                ASSERT_EQ(countOpenEdges(extrudeMesh(fragment, halfThickness)), 0) << seed << ", " << explosionIndex;
            // The surface area counts wall intersections twice, so the ratio is slightly below 1.
            ASSERT_NEAR(computeSolidVolume(extrudeMesh(surface, halfThickness)) /
                            (2 * halfThickness * computeSurfaceArea(surface)),
                        0.93, 0.07)
                << seed;
        }
    }
}

TEST(SurfaceMeshTest, HoleInLargeTrianglesMatchesCutVolumeWithoutCracks) {
    SurfaceMesh wall = {{{0, 0, 0}, {100, 0, 0}, {100, 100, 0}, {0, 100, 0}}, {{{0, 1, 2}, 2}, {{0, 2, 3}, 2}}};
    const CutVolume cutVolume = {{70, 20, 0}, 5};
    subtractVolume(wall, cutVolume);
    const double holeRadius = std::sqrt((100 * 100 - computeSurfaceArea(wall)) / 3.14159);
    EXPECT_GT(holeRadius, CutVolume::innerRadiusFraction * cutVolume.radius);
    EXPECT_LT(holeRadius, cutVolume.radius);
    const SolidMesh solid = extrudeMesh(wall, halfThickness);
    for (std::size_t i = solid.firstRimIndex; i < solid.indices.size(); ++i) {
        const glm::vec2 position = solid.vertices[solid.indices[i]];
        const bool isOnBorder = std::min(position.x, position.y) == 0 || std::max(position.x, position.y) == 100;
        const float relativeDistance = distance(position, glm::vec2(cutVolume.center)) / cutVolume.radius;
        ASSERT_TRUE(isOnBorder ||
                    (relativeDistance > 0.95f * CutVolume::innerRadiusFraction && relativeDistance < 1.05f))
            << position.x << ", " << position.y;
    }

    const double previousArea = computeSurfaceArea(wall);
    subtractVolume(wall, {{74, 20, 0}, 5});
    EXPECT_NEAR(previousArea - computeSurfaceArea(wall), 30, 15);
}

TEST(SurfaceMeshTest, UnsupportedRegionDetachesAsSingleFragment) {
    SurfaceMesh tower = createSurfaceMesh(createBoxBuilding({1, 10, 1}));
    subtractVolume(tower, {{0, 17, 0}, 4});
    for (const SurfaceMesh& smallFragment : detachUnsupportedComponents(tower))
        EXPECT_LT(computeSurfaceArea(smallFragment), 1);
    subtractVolume(tower, {{3, 17, 3}, 7});
    const double area = computeSurfaceArea(tower);
    std::vector<SurfaceMesh> detachedFragments = detachUnsupportedComponents(tower);
    std::erase_if(detachedFragments, [](const SurfaceMesh& fragment) { return computeSurfaceArea(fragment) < 1; });
    ASSERT_EQ(detachedFragments.size(), 1U);
    EXPECT_NEAR(computeSurfaceArea(detachedFragments[0]) + computeSurfaceArea(tower), area, 1);
    for (const glm::vec3 point : detachedFragments[0].points) ASSERT_GT(point.y, 17);
    for (const SurfaceTriangle& triangle : tower.triangles) ASSERT_LT(tower.points[triangle.corners[0]].y, 17);
}

}  // namespace
}  // namespace bloomlab::test
