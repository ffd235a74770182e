#include "renderer/scene/city/damaged_building.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace bloomlab {

namespace {

constexpr float gravity = 7.5f;
/// The capacity of `scorches` in shaders/scene/city/damaged_building.glsl.
constexpr std::size_t maxScorchCount = 12;

}  // namespace

DamagedBuilding::ExtrudedMesh::ExtrudedMesh(const SurfaceMesh& surfaceMesh) {
    const SolidMesh solidMesh = extrudeMesh(surfaceMesh, Building::halfWallThickness);
    mesh.setVertexData(solidMesh.vertices);
    mesh.setIndices(solidMesh.indices);
    indexOffsets = {0, solidMesh.firstInteriorIndex, solidMesh.firstRimIndex, solidMesh.indices.size()};
}

void DamagedBuilding::ExtrudedMesh::drawSurface(const gl::Program& program, Surface surface,
                                                const glm::mat4& localToWorld) const {
    program.setUniform("localToWorld", localToWorld);
    const auto index = static_cast<std::size_t>(surface);
    mesh.drawTriangles(indexOffsets.at(index), indexOffsets.at(index + 1));
}

DamagedBuilding::DetachedFragment::DetachedFragment(const SurfaceMesh& surfaceMesh, const CutVolume& cutVolume,
                                                    double explosionSeconds)
    : geometry(surfaceMesh), detachSeconds(explosionSeconds) {
    glm::vec3 minCorner = surfaceMesh.points.front();
    glm::vec3 maxCorner = minCorner;
    for (const glm::vec3 point : surfaceMesh.points) {
        minCorner = min(minCorner, point);
        maxCorner = max(maxCorner, point);
    }
    center = (minCorner + maxCorner) / 2.0f;
    radius = distance(minCorner, maxCorner) / 2 + Building::halfWallThickness;
    fallDirection = normalize((center - cutVolume.center) * glm::vec3(1, 0, 1) + glm::vec3(1e-3f, 0, 0));
}

void DamagedBuilding::applyExplosions(const std::vector<Explosion>& explosions) {
    std::vector<std::pair<CutVolume, double>> requestedCuts(explosions.size());
    std::ranges::transform(explosions, requestedCuts.begin(), [&](const Explosion& explosion) {
        return std::pair(CutVolume{explosion.center - building_.origin, explosion.radius}, explosion.startSeconds);
    });
    if (requestedCuts == cuts_) return;
    if (cuts_.empty() || std::ranges::mismatch(cuts_, requestedCuts).in1 != cuts_.end()) {
        cuts_.clear();
        fragments_.clear();
        surfaceMesh_ = createSurfaceMesh(building_);
    }
    while (cuts_.size() < requestedCuts.size()) {
        const auto& [cutVolume, seconds] = cuts_.emplace_back(requestedCuts[cuts_.size()]);
        subtractVolume(surfaceMesh_, cutVolume);
        for (const SurfaceMesh& component : detachUnsupportedComponents(surfaceMesh_))
            fragments_.emplace_back(component, cutVolume, seconds);
    }
    supportedMesh_.emplace(surfaceMesh_);
}

void DamagedBuilding::drawSurface(const gl::Program& program, Surface surface, double seconds) const {
    std::vector<glm::vec4> corners;
    for (int index = 0; index < Building::maxTierCount; ++index) {
        const Building::Tier& tier = building_.tiers.at(std::min(index, building_.tierCount - 1));
        corners.insert(corners.end(), {{tier.getMinCorner(), 0}, {tier.getMaxCorner(), 0}});
    }
    program.setUniform("tiers", corners);
    program.setUniform("buildingAppearance",
                       glm::vec3(building_.id, building_.signFloor, building_.floodlightIntensity));

    std::vector<glm::vec4> scorches;
    for (std::size_t index = cuts_.size() - std::min(cuts_.size(), maxScorchCount); index < cuts_.size(); ++index) {
        const auto& [cutVolume, cutSeconds] = cuts_[index];
        const auto age = static_cast<float>(seconds - cutSeconds);
        const float soot = glm::smoothstep(0.1f, 0.7f, age);
        scorches.insert(scorches.end(),
                        {{cutVolume.center, cutVolume.radius}, {soot, soot * (0.2f + std::exp(-0.3f * age)), 0, 0}});
    }
    program.setUniform("scorches", scorches);
    program.setUniform("scorchCount", scorches.size() / 2.0f);

    const glm::mat4 buildingToWorld = glm::translate(glm::mat4(1), building_.origin);
    program.setUniform("emissionScale", 1.0f);
    supportedMesh_->drawSurface(program, surface, buildingToWorld);
    for (const DetachedFragment& fragment : fragments_) {
        // A fragment eases into motion, tilts away from the explosion, and sinks below the ground as its emission
        // fades.
        const auto age = static_cast<float>(seconds - fragment.detachSeconds);
        const float easedAge = age * age * age / (age * age + 0.15f);
        const glm::vec3 displacement =
            fragment.fallDirection * 3.5f * easedAge - glm::vec3(0, gravity * easedAge * easedAge / 2, 0);
        if (fragment.center.y + displacement.y + fragment.radius < 0) continue;
        const glm::mat4 fragmentTransform = glm::rotate(glm::translate(buildingToWorld, fragment.center + displacement),
                                                        1.1f * easedAge * easedAge / fragment.radius,
                                                        cross(glm::vec3(0, 1, 0), fragment.fallDirection));
        program.setUniform("emissionScale", 1 - glm::smoothstep(0.9f, 2.0f, age));
        fragment.geometry.drawSurface(program, surface, glm::translate(fragmentTransform, -fragment.center));
    }
}

std::size_t DamagedBuilding::getByteCount() const {
    std::size_t byteCount = surfaceMesh_.points.capacity() * sizeof(glm::vec3) +
                            surfaceMesh_.triangles.capacity() * sizeof(SurfaceTriangle);
    for (const DetachedFragment& fragment : fragments_) byteCount += fragment.geometry.mesh.getByteSize();
    return byteCount + (supportedMesh_ ? supportedMesh_->mesh.getByteSize() : 0);
}

}  // namespace bloomlab
