#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "presets/common/range.h"
#include "renderer/image/size.h"

namespace bloomlab {

/// The limits of camera movement in a scene. Distances are in meters, and y is up.
struct CameraBounds {
    Range distanceRange;
    /// The corners of the axis-aligned box that contains the eye position.
    glm::vec3 minPosition;
    glm::vec3 maxPosition;
};

/// An orbit camera that looks at `target`.
struct Camera {
    float yawDegrees = 20;
    float pitchDegrees = 7;
    float distance = 12;
    glm::vec3 target = {0, 1.5f, 0};
    /// The distance of the far plane, at which fog is almost opaque.
    float farDistance = 400;

    static constexpr Range pitchRange = {-85, 85};

    /// Rotates the eye around `target`, and keeps it at or above `bounds.minPosition.y`.
    void orbitTarget(glm::vec2 deltaDegrees, const CameraBounds& bounds);
    void scaleDistance(float factor, const CameraBounds& bounds);
    /// Rotates `target` around the eye.
    void rotateAroundEye(glm::vec2 deltaDegrees);
    /// `offsetMeters` is (right, world up, view direction).
    void translateEye(glm::vec3 offsetMeters, const CameraBounds& bounds);

    glm::vec3 getEyePosition() const;
    glm::mat4 getViewMatrix() const;
    glm::mat4 getProjectionMatrix(Size viewportSize) const;

    bool operator==(const Camera&) const = default;
};

}  // namespace bloomlab
