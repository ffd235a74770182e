// Each surface triangle has two faces. Around each edge, the two faces that bound the same empty wedge are welded, and
// welded corners become one vertex. That vertex is offset along each normal of its faces, which miters the corners. A
// face's free edge is connected by a seam to a cap vertex at the surface point, where it meets the other seams. This
// closes the rims for any number of walls.
#include <algorithm>
#include <bit>

#include "renderer/scene/destruction/disjoint_sets.h"
#include "renderer/scene/destruction/surface_mesh.h"

namespace bloomlab {

namespace {

/// 3 * triangle + corner. It also identifies the edge from that corner to the next.
using CornerIndex = std::uint32_t;
/// 2 * CornerIndex + face.
using FaceCornerIndex = std::uint32_t;

constexpr int frontFace = 0;
constexpr int backFace = 1;

/// A set of axis directions, in which the bit index is 2 * axis + face.
using DirectionMask = std::uint8_t;
constexpr DirectionMask getFrontDirectionBit(int axis) { return 1U << (2 * axis); }
constexpr bool hasOppositeDirections(unsigned directions) { return (directions & (directions >> 1) & 0b010101U) != 0; }

CornerIndex getNextCorner(CornerIndex corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

/// An edge of one face, with flags for its endpoints that are not welded.
struct Seam {
    CornerIndex edge;
    int face;
    bool isStartFree;
    bool isEndFree;
};

class MeshExtruder {
public:
    explicit MeshExtruder(const SurfaceMesh& surfaceMesh)
        : surfaceMesh_(surfaceMesh), directions_(6 * surfaceMesh.triangles.size()), sets_(directions_.size()) {
        for (FaceCornerIndex faceCorner = 0; const SurfaceTriangle& triangle : surfaceMesh.triangles) {
            for (int k = 0; k < 6; ++k) directions_[faceCorner++] = getFrontDirectionBit(triangle.axis) << (k % 2);
        }
    }

    SolidMesh extrudeSurface(float halfThickness) {
        weldEdges();
        createVertices(halfThickness);
        addFaces();
        for (const Seam& seam : splitSeams_) addSeam(seam);
        mesh_.firstRimIndex = mesh_.indices.size();
        for (const Seam& seam : rimSeams_) addSeam(seam);
        return std::move(mesh_);
    }

private:
    PointIndex getPointIndex(CornerIndex corner) const {
        return surfaceMesh_.triangles[corner / 3].corners[corner % 3];
    }
    int getAxis(CornerIndex corner) const { return surfaceMesh_.triangles[corner / 3].axis; }
    std::uint32_t getVertexIndex(CornerIndex corner, int face) const { return vertexIndices_[2 * corner + face]; }

    /// Finds the triangles of each edge through a per-point list of the edges to points with higher indices.
    void weldEdges() {
        struct EdgeReference {
            PointIndex higherPoint;
            CornerIndex edge;
        };
        const auto forEachEdge = [&](auto visitEdge) {
            for (CornerIndex edge = 0; const SurfaceTriangle& triangle : surfaceMesh_.triangles) {
                const auto [a, b, c] = triangle.corners;
                visitEdge(std::min(a, b), EdgeReference{std::max(a, b), edge++});
                visitEdge(std::min(b, c), EdgeReference{std::max(b, c), edge++});
                visitEdge(std::min(c, a), EdgeReference{std::max(c, a), edge++});
            }
        };
        std::vector<std::uint32_t> offsets(surfaceMesh_.points.size() + 1);
        forEachEdge([&](PointIndex lowerPoint, EdgeReference /*reference*/) { ++offsets[lowerPoint]; });
        std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
        std::vector<EdgeReference> references(3 * surfaceMesh_.triangles.size());
        forEachEdge(
            [&](PointIndex lowerPoint, EdgeReference reference) { references[--offsets[lowerPoint]] = reference; });

        for (PointIndex point = 0; point < surfaceMesh_.points.size(); ++point) {
            for (std::uint32_t first = offsets[point]; first < offsets[point + 1];) {
                std::array<CornerIndex, 4> edges = {references[first].edge};
                std::size_t edgeCount = 1;
                for (std::uint32_t other = first + 1; other < offsets[point + 1]; ++other) {
                    if (references[other].higherPoint != references[first].higherPoint) continue;
                    edges.at(edgeCount) = references[other].edge;
                    references[other] = references[first + edgeCount++];
                }
                weldFacesAroundEdge(edges, edgeCount);
                first += edgeCount;
            }
        }
    }

    void weldFacesAroundEdge(const std::array<CornerIndex, 4>& edges, std::size_t edgeCount) {
        if (edgeCount == 1) {
            for (const int face : {frontFace, backFace}) rimSeams_.push_back({edges[0], face, true, true});
        } else if (edgeCount == 2 && getAxis(edges[0]) == getAxis(edges[1])) {
            weldFaces(edges[0], frontFace, edges[1], frontFace);
            weldFaces(edges[0], backFace, edges[1], backFace);
        } else {
            weldJunction(edges, edgeCount);
        }
    }

    /// Welds an axis-aligned edge, from which each triangle extends in one of four directions.
    void weldJunction(const std::array<CornerIndex, 4>& edges, std::size_t edgeCount) {
        const int edgeAxis = 3 - getAxis(edges[0]) - getAxis(edges[getAxis(edges[0]) == getAxis(edges[1]) ? 2 : 1]);
        const PointIndex start = getPointIndex(edges[0]);
        const bool isAscending = surfaceMesh_.points[getPointIndex(getNextCorner(edges[0]))][edgeAxis] >
                                 surfaceMesh_.points[start][edgeAxis];
        std::array<CornerIndex, 4> edgesByQuadrant{};
        unsigned occupiedMask = 0;
        for (std::size_t i = 0; i < edgeCount; ++i) {
            const bool isEdgeAscending = isAscending == (getPointIndex(edges[i]) == start);
            const int quadrant = (getAxis(edges[i]) == (edgeAxis + 2) % 3 ? 0 : 3) ^ (isEdgeAscending ? 0 : 2);
            edgesByQuadrant[quadrant] = edges[i];
            occupiedMask |= 0b10001U << quadrant;
        }
        constexpr std::array<int, 4> leadingFaces = {frontFace, backFace, backFace, frontFace};
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            if ((occupiedMask >> quadrant & 1U) == 0) continue;
            const int nextQuadrant = (quadrant + 1 + std::countr_zero(occupiedMask >> (quadrant + 1))) % 4;
            weldFaces(edgesByQuadrant[quadrant], leadingFaces[quadrant], edgesByQuadrant[nextQuadrant],
                      1 - leadingFaces[nextQuadrant]);
        }
    }

    void weldFaces(CornerIndex a, int faceOfA, CornerIndex b, int faceOfB) {
        // Welded faces traverse their edge in opposite directions, and a back face reverses its triangle's winding.
        const bool isSameDirection = faceOfA != faceOfB;
        const bool isStartFree =
            !tryMergeCorners(2 * a + faceOfA, 2 * (isSameDirection ? b : getNextCorner(b)) + faceOfB);
        const bool isEndFree =
            !tryMergeCorners(2 * getNextCorner(a) + faceOfA, 2 * (isSameDirection ? getNextCorner(b) : b) + faceOfB);
        if (!isStartFree && !isEndFree) return;
        splitSeams_.push_back({a, faceOfA, isStartFree, isEndFree});
        splitSeams_.push_back(
            {b, faceOfB, isSameDirection ? isStartFree : isEndFree, isSameDirection ? isEndFree : isStartFree});
    }

    /// Returns false if the merge would join both faces of a wall, as the floor at the wall's end would. That would
    /// collapse the wall's thickness.
    bool tryMergeCorners(FaceCornerIndex a, FaceCornerIndex b) {
        a = sets_.findRoot(a);
        b = sets_.findRoot(b);
        const DirectionMask mergedDirections = directions_[a] | directions_[b];
        if (hasOppositeDirections(mergedDirections)) return false;
        directions_[sets_.mergeRoots(a, b)] = mergedDirections;
        return true;
    }

    void createVertices(float halfThickness) {
        mesh_.vertices.reserve(6 * surfaceMesh_.points.size());
        vertexIndices_ = std::move(sets_).labelMembers([&](FaceCornerIndex root) {
            const auto getOffsetSign = [&](int axis) {
                return (directions_[root] >> (2 * axis) & 1) - (directions_[root] >> (2 * axis + 1) & 1);
            };
            mesh_.vertices.push_back(surfaceMesh_.points[getPointIndex(root / 2)] +
                                     halfThickness * glm::vec3(getOffsetSign(0), getOffsetSign(1), getOffsetSign(2)));
            return mesh_.vertices.size() - 1;
        });
    }

    void addFaces() {
        mesh_.firstInteriorIndex = 3 * std::ranges::count_if(surfaceMesh_.triangles, &SurfaceTriangle::outwardSign);
        mesh_.indices.reserve(vertexIndices_.size() + 6 * (splitSeams_.size() + rimSeams_.size()));
        mesh_.indices.resize(vertexIndices_.size());
        std::size_t exteriorOffset = 0;
        std::size_t interiorOffset = mesh_.firstInteriorIndex;
        const auto addFace = [&](bool isExterior, int face, std::array<CornerIndex, 3> corners) {
            std::size_t& writeOffset = isExterior ? exteriorOffset : interiorOffset;
            for (const CornerIndex corner : corners) mesh_.indices[writeOffset++] = getVertexIndex(corner, face);
        };
        for (CornerIndex first = 0; const SurfaceTriangle& triangle : surfaceMesh_.triangles) {
            addFace(triangle.outwardSign > 0, frontFace, {first, first + 1, first + 2});
            addFace(triangle.outwardSign < 0, backFace, {first + 2, first + 1, first});
            first += 3;
        }
    }

    /// Returns the cap vertex of `corner`, which is at the mean of the vertices whose seams meet there.
    std::uint32_t addToCapVertex(CornerIndex corner, std::uint32_t vertex) {
        CapVertex& cap = capVertices_[getPointIndex(corner)];
        if (cap.seamCount++ == 0) {
            cap.vertex = mesh_.vertices.size();
            mesh_.vertices.emplace_back(0);
        }
        mesh_.vertices[cap.vertex] += (mesh_.vertices[vertex] - mesh_.vertices[cap.vertex]) / cap.seamCount;
        return cap.vertex;
    }

    void addSeam(const Seam& seam) {
        const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            if (seam.face == backFace) std::swap(b, c);
            for (const std::uint32_t index : {a, b, c}) mesh_.indices.push_back(index);
        };
        std::uint32_t start = getVertexIndex(seam.edge, seam.face);
        const std::uint32_t end = getVertexIndex(getNextCorner(seam.edge), seam.face);
        if (seam.isStartFree) {
            const std::uint32_t cap = addToCapVertex(seam.edge, start);
            addTriangle(end, start, cap);
            start = cap;
        }
        if (seam.isEndFree) addTriangle(end, start, addToCapVertex(getNextCorner(seam.edge), end));
    }

    struct CapVertex {
        std::uint32_t vertex = 0;
        float seamCount = 0;
    };

    const SurfaceMesh& surfaceMesh_;
    /// Indexed by FaceCornerIndex. The mask of a root is the union over its set.
    std::vector<DirectionMask> directions_;
    DisjointSets sets_;
    std::vector<Seam> splitSeams_;
    std::vector<Seam> rimSeams_;
    std::vector<std::uint32_t> vertexIndices_;
    /// Indexed by PointIndex.
    std::vector<CapVertex> capVertices_{surfaceMesh_.points.size()};
    SolidMesh mesh_;
};

}  // namespace

SolidMesh extrudeMesh(const SurfaceMesh& mesh, float halfThickness) {
    return MeshExtruder(mesh).extrudeSurface(halfThickness);
}

}  // namespace bloomlab
