// Whether and where an edge is split depends only on that edge, so adjacent triangles agree and the mesh has no cracks.
#include <glm/glm.hpp>

#include <algorithm>
#include <unordered_map>

#include "renderer/scene/destruction/surface_mesh.h"

namespace bloomlab {

namespace {

/// Edges near the rim are split until they are at most this long, as a fraction of the cut radius.
constexpr float maxRimEdgeLength = 0.2f;

class MeshCutter {
public:
    MeshCutter(SurfaceMesh& mesh, const CutVolume& volume) : points_(mesh.points), volume_(volume) {}

    /// Returns whether the cut volume can intersect `triangle` or split one of its edges.
    bool isNearVolume(const SurfaceTriangle& triangle) const {
        const auto [a, b, c] = triangle.corners;
        const glm::vec3 minCorner = min(min(points_[a], points_[b]), points_[c]);
        const glm::vec3 maxCorner = max(max(points_[a], points_[b]), points_[c]);
        const glm::vec3 centerOffset = volume_.center - clamp(volume_.center, minCorner, maxCorner);
        const float influenceRadius =
            volume_.radius + (maxCorner.x - minCorner.x) + (maxCorner.y - minCorner.y) + (maxCorner.z - minCorner.z);
        return dot(centerOffset, centerOffset) < influenceRadius * influenceRadius;
    }

    /// Appends the part of `triangle` outside the cut volume to `outputTriangles`.
    void cutTriangle(const SurfaceTriangle& triangle, std::vector<SurfaceTriangle>& outputTriangles) {
        std::array<PointIndex, 3> pointIndices = triangle.corners;
        std::array<float, 3> lengths{};
        for (int k = 0; k < 3; ++k)
            lengths.at(k) = computeSplitLength(pointIndices.at(k), pointIndices.at((k + 1) % 3));
        const auto longestEdge = std::ranges::max_element(lengths) - lengths.begin();
        if (lengths.at(longestEdge) == 0) return clipTriangle(triangle, outputTriangles);

        std::ranges::rotate(pointIndices, pointIndices.begin() + longestEdge);
        const PointIndex midpoint = getOrCreateEdgePoint(pointIndices[0], pointIndices[1],
                                                         [](PointIndex /*a*/, PointIndex /*b*/) { return 0.5f; });
        cutTriangle({{pointIndices[0], midpoint, pointIndices[2]}, triangle.axis, triangle.outwardSign},
                    outputTriangles);
        cutTriangle({{midpoint, pointIndices[1], pointIndices[2]}, triangle.axis, triangle.outwardSign},
                    outputTriangles);
    }

private:
    /// Returns the edge length, or 0 if the edge is short enough or its triangles are entirely outside or inside the
    /// rim.
    float computeSplitLength(PointIndex a, PointIndex b) const {
        const float length = distance(points_[a], points_[b]);
        const float centerDistance = distance((points_[a] + points_[b]) / 2.0f, volume_.center);
        const bool isNearRim = centerDistance - length < volume_.radius &&
                               centerDistance + length > CutVolume::innerRadiusFraction * volume_.radius;
        return isNearRim && length > maxRimEdgeLength * volume_.radius ? length : 0;
    }

    /// Returns the distance to the cut volume's surface in units of its radius. It is negative inside.
    float computeSignedDistance(PointIndex point) const {
        const glm::vec3 p = (points_[point] - volume_.center) / volume_.radius;
        if (dot(p, p) > 2) return 1;
        const glm::vec3 lowFrequencyNoise = sin(4.1f * glm::vec3(p.y + p.z, p.z - p.x, p.x + p.y) + volume_.center);
        const float highFrequencyNoise = std::sin(dot(p, {171.3f, 113.9f, 137.7f}));
        const float roughness =
            0.6f * (lowFrequencyNoise.x + lowFrequencyNoise.y * lowFrequencyNoise.z) / 2 + 0.4f * highFrequencyNoise;
        return length(p) - glm::mix(CutVolume::innerRadiusFraction, 1.0f, 0.5f + 0.5f * roughness);
    }

    /// `computeFraction` receives the edge's point indices in ascending order.
    template <class FractionFunction>
    PointIndex getOrCreateEdgePoint(PointIndex a, PointIndex b, FractionFunction computeFraction) {
        if (a > b) std::swap(a, b);
        const auto [entry, isNew] = edgePoints_.try_emplace(std::uint64_t{a} << 32 | b, points_.size());
        // glm::mix could round a coordinate that both endpoints have in common, which would move the point off the
        // wall's plane.
        if (isNew) points_.push_back(points_[a] + (points_[b] - points_[a]) * computeFraction(a, b));
        return entry->second;
    }

    void clipTriangle(const SurfaceTriangle& triangle, std::vector<SurfaceTriangle>& outputTriangles) {
        const auto computeCrossingFraction = [&](PointIndex a, PointIndex b) {
            return std::clamp(computeSignedDistance(a) / (computeSignedDistance(a) - computeSignedDistance(b)), 0.2f,
                              0.8f);
        };
        std::array<bool, 3> isOutside{};
        std::ranges::transform(triangle.corners, isOutside.begin(),
                               [&](PointIndex point) { return computeSignedDistance(point) > 0; });
        std::array<PointIndex, 4> polygon{};
        std::size_t vertexCount = 0;
        for (int k = 0; k < 3; ++k) {
            const int next = (k + 1) % 3;
            if (isOutside.at(k)) polygon.at(vertexCount++) = triangle.corners.at(k);
            if (isOutside.at(k) != isOutside.at(next)) {
                polygon.at(vertexCount++) =
                    getOrCreateEdgePoint(triangle.corners.at(k), triangle.corners.at(next), computeCrossingFraction);
            }
        }
        for (std::size_t k = 2; k < vertexCount; ++k)
            outputTriangles.push_back(
                {{polygon[0], polygon.at(k - 1), polygon.at(k)}, triangle.axis, triangle.outwardSign});
    }

    std::vector<glm::vec3>& points_;
    CutVolume volume_;
    std::unordered_map<std::uint64_t, PointIndex> edgePoints_;
};

}  // namespace

void subtractVolume(SurfaceMesh& mesh, const CutVolume& volume) {
    MeshCutter cutter(mesh, volume);
    std::vector<SurfaceTriangle> remainingTriangles;
    std::erase_if(mesh.triangles, [&](const SurfaceTriangle& triangle) {
        if (!cutter.isNearVolume(triangle)) return false;
        cutter.cutTriangle(triangle, remainingTriangles);
        return true;
    });
    mesh.triangles.append_range(remainingTriangles);
}

}  // namespace bloomlab
