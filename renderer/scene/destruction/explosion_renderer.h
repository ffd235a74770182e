#pragma once

#include <functional>

#include "renderer/gl/scene_render_target.h"
#include "renderer/scene/view_uniforms.h"

namespace bloomlab {

struct Explosion {
    glm::vec3 center;
    float radius = 1;
    double startSeconds = 0;
    /// The ID is unique within the scene, and seeds the explosion's random values.
    int id = 0;
    Camera camera;
    /// The direction in which a wall ejects debris. It is zero for an explosion in the open, which also has no
    /// furniture.
    glm::vec3 outwardDirection{0};

    /// Returns the elapsed time divided by the square root of the scale, because debris of a larger explosion falls for
    /// longer.
    float computeAge(double timeSeconds) const;
    bool isActiveAt(double timeSeconds) const {
        return timeSeconds >= startSeconds && computeAge(timeSeconds) < lifetime;
    }
    /// Returns the point light that the explosion emits. Its intensity is zero at age 0.
    PointLight computeFlashLight(double timeSeconds) const;

    /// The age at which all effects have ended.
    static constexpr float lifetime = 3.4f;
    bool operator==(const Explosion&) const = default;
};

/// Draws explosions without a visible transition. Billboards fill the destroyed volume and are textured by projecting a
/// snapshot of the frame from the snapshot's camera, so at age 0 they reproduce the image that they replace.
class ExplosionRenderer {
public:
    explicit ExplosionRenderer(gl::RenderDevice device) : device_(std::move(device)) {}

    /// Returns the layers that control `drawShardsAndDebris`, `drawSmokeAndFire` and `applyShockwaves`.
    static StringList getLayerNames() { return {"shards", "debris", "fire", "smoke", "shockwave"}; }

    /// Draws into `target` the opaque geometry of the scene immediately before `explosion`.
    using SnapshotDrawFunction =
        std::function<void(const SceneRenderParameters& snapshotParameters, const Explosion& explosion)>;

    /// Selects the active elements of `explosions` for drawing. The snapshot of each is created by rendering its start
    /// time again, which allows seeking to any time.
    void updateActiveExplosions(const SceneRenderParameters& parameters, const std::vector<Explosion>& explosions,
                                const gl::SceneRenderTarget& target, const SnapshotDrawFunction& drawSnapshot);

    void drawShardsAndDebris(const ViewUniforms& view, const SceneRenderParameters& parameters) const;
    /// Draws smoke, flames and embers. They are blended, so call this after all opaque geometry.
    void drawSmokeAndFire(const ViewUniforms& view, const SceneRenderParameters& parameters) const;
    /// Returns `sourceTexture` distorted by the shockwaves.
    const gl::Texture& applyShockwaves(const ViewUniforms& view, const SceneRenderParameters& parameters,
                                       const gl::Texture& sourceTexture);

    std::size_t getSnapshotByteCount() const;

private:
    struct ActiveExplosion {
        Explosion explosion;
        SceneRenderParameters snapshotParameters;
        /// Transforms world space to the clip space of the snapshot's region.
        glm::mat4 worldToSnapshot;
        gl::ColorDepthSnapshot snapshot;
    };

    gl::RenderDevice device_;
    std::vector<ActiveExplosion> activeExplosions_;
    gl::Program shardProgram_ = device_.createGeometryProgram("scene/blast/shards.glsl");
    gl::Program debrisProgram_ = device_.createMeshProgram("scene/blast/debris.glsl");
    gl::Program smokeProgram_ = device_.createMeshProgram("scene/blast/smoke.glsl");
    gl::Program fireballProgram_ = device_.createMeshProgram("scene/blast/fireball.glsl");
    gl::Program emberProgram_ = device_.createMeshProgram("scene/blast/embers.glsl");
    gl::Program shockwaveProgram_ = device_.createFullscreenProgram("scene/blast/shockwave.glsl");
    std::optional<gl::RenderTarget> distortionTarget_;
};

}  // namespace bloomlab
