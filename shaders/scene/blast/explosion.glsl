// Effects are computed for an explosion of radius 1.5 at the origin, and transformed by `convertExplosionToWorld`.
#include "scene/view.glsl"

uniform vec3 explosionCenter;
uniform float explosionScale;
uniform vec3 explosionDirection;
uniform int explosionId;
uniform float explosionAge;
uniform float explosionLifetime;

const float referenceRadius = 1.5;

vec3 convertExplosionToWorld(vec3 localPosition) {
    return explosionCenter + explosionScale * localPosition;
}

// Returns `explosionAge` with an ease-in, so that an explosion's first frame is almost equal to the previous frame.
float computeDebrisTime() {
    return explosionAge * explosionAge * explosionAge / (explosionAge * explosionAge + 0.04);
}

#ifdef VERTEX_STAGE
struct TrajectoryState {
    vec3 position;
    float time;
};

// Evaluates a ballistic trajectory that stops at `restHeight`.
TrajectoryState evaluateTrajectory(vec3 start, vec3 velocity, float restHeight) {
    const float debrisGravity = 6.5;  // Reduced gravity keeps the debris trackable.
    float dropHeight = max(start.y + explosionCenter.y / explosionScale - restHeight, 0.0);
    float time = min(computeDebrisTime(),
                     (velocity.y + sqrt(velocity.y * velocity.y + 2.0 * debrisGravity * dropHeight)) / debrisGravity);
    return TrajectoryState(start + velocity * time - vec3(0.0, 0.5 * debrisGravity * time * time, 0.0), time);
}

// Returns a clip-space corner of a particle billboard. It is moved toward the eye at constant apparent size, so that
// walls do not clip it.
vec4 computeParticleCorner(vec3 localPosition, float radius, out float height) {
    vec3 center = convertExplosionToWorld(localPosition);
    vec3 corner =
        center + computeBillboardBasis(center, eyePosition) * vec3(getQuadCorner(), 0.0) * radius * explosionScale;
    height = corner.y / explosionScale;
    return worldToClip *
           vec4(mix(corner, eyePosition, min(0.7 * radius * explosionScale / distance(center, eyePosition), 0.5)), 1.0);
}
#endif
