#pragma once

#include "renderer/gl/mesh.h"
#include "renderer/scene/city/building.h"
#include "renderer/scene/destruction/explosion_renderer.h"

namespace bloomlab {

/// A building that an explosion has hit. Only damaged buildings have meshes.
class DamagedBuilding {
public:
    explicit DamagedBuilding(const Building& building) : building_(building) {}

    /// Updates the meshes to match `explosions`, which is sorted by time. Removing an explosion rebuilds them from the
    /// intact building.
    void applyExplosions(const std::vector<Explosion>& explosions);

    enum class Surface { Exterior, Interior, Rim };
    /// `program` must be bound, and be the variant of shaders/scene/city/damaged_building.glsl for `surface`.
    void drawSurface(const gl::Program& program, Surface surface, double seconds) const;

    const Building& getBuilding() const { return building_; }
    std::size_t getByteCount() const;

private:
    struct ExtrudedMesh {
        explicit ExtrudedMesh(const SurfaceMesh& surfaceMesh);
        void drawSurface(const gl::Program& program, Surface surface, const glm::mat4& localToWorld) const;

        gl::Mesh mesh{{3}};
        /// The offset of each Surface in the index buffer, followed by the index count.
        std::array<std::size_t, 4> indexOffsets{};
    };

    /// A connected component that is no longer attached to the ground.
    struct DetachedFragment {
        DetachedFragment(const SurfaceMesh& surfaceMesh, const CutVolume& cutVolume, double explosionSeconds);

        ExtrudedMesh geometry;
        double detachSeconds;
        glm::vec3 center{0};
        float radius = 0;
        /// A horizontal unit vector that points away from the explosion.
        glm::vec3 fallDirection{0};
    };

    Building building_;
    std::vector<std::pair<CutVolume, double>> cuts_;
    SurfaceMesh surfaceMesh_;
    std::optional<ExtrudedMesh> supportedMesh_;
    std::vector<DetachedFragment> fragments_;
};

}  // namespace bloomlab
