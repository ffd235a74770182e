#include <limits>
#include <map>

#include "renderer/scene/destruction/disjoint_sets.h"
#include "renderer/scene/destruction/surface_mesh.h"

namespace bloomlab {

std::vector<SurfaceMesh> detachUnsupportedComponents(SurfaceMesh& mesh) {
    // Member 0 is the ground, and member n + 1 is point n.
    DisjointSets sets(mesh.points.size() + 1);
    for (PointIndex point = 0; point < mesh.points.size(); ++point) {
        if (mesh.points[point].y <= 0) sets.mergeRoots(0, point + 1);
    }
    for (const SurfaceTriangle& triangle : mesh.triangles) {
        const auto [a, b, c] = triangle.corners;
        sets.mergeRoots(sets.mergeRoots(sets.findRoot(a + 1), sets.findRoot(b + 1)), sets.findRoot(c + 1));
    }

    constexpr PointIndex unmappedIndex = std::numeric_limits<PointIndex>::max();
    std::vector<PointIndex> remappedIndices(mesh.points.size(), unmappedIndex);
    std::map<std::uint32_t, SurfaceMesh> componentsByRoot;
    std::erase_if(mesh.triangles, [&](SurfaceTriangle triangle) {
        const std::uint32_t root = sets.findRoot(triangle.corners[0] + 1);
        if (root == 0) return false;
        SurfaceMesh& component = componentsByRoot[root];
        for (PointIndex& corner : triangle.corners) {
            if (remappedIndices[corner] == unmappedIndex) {
                remappedIndices[corner] = component.points.size();
                component.points.push_back(mesh.points[corner]);
            }
            corner = remappedIndices[corner];
        }
        component.triangles.push_back(triangle);
        return true;
    });

    std::vector<SurfaceMesh> detachedComponents;
    detachedComponents.reserve(componentsByRoot.size());
    for (auto& [root, component] : componentsByRoot) detachedComponents.push_back(std::move(component));
    return detachedComponents;
}

}  // namespace bloomlab
