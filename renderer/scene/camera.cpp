#include "renderer/scene/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace bloomlab {

namespace {

constexpr float fieldOfViewDegrees = 40;
constexpr float farToNearRatio = 1500;

void addYawAndPitch(Camera& camera, glm::vec2 deltaDegrees) {
    camera.yawDegrees = std::remainder(camera.yawDegrees + deltaDegrees.x, 360.0f);
    camera.pitchDegrees =
        std::clamp(camera.pitchDegrees + deltaDegrees.y, Camera::pitchRange.min, Camera::pitchRange.max);
}

}  // namespace

void Camera::orbitTarget(glm::vec2 deltaDegrees, const CameraBounds& bounds) {
    addYawAndPitch(*this, deltaDegrees);
    const float minPitchDegrees =
        glm::degrees(std::asin(std::clamp((bounds.minPosition.y - target.y) / distance, -1.0f, 0.99f)));
    pitchDegrees = std::max(pitchDegrees, minPitchDegrees);
}

void Camera::scaleDistance(float factor, const CameraBounds& bounds) {
    distance = std::clamp(distance * factor, bounds.distanceRange.min, bounds.distanceRange.max);
    orbitTarget({0, 0}, bounds);
}

void Camera::rotateAroundEye(glm::vec2 deltaDegrees) {
    const glm::vec3 previousEye = getEyePosition();
    addYawAndPitch(*this, deltaDegrees);
    target += previousEye - getEyePosition();
}

void Camera::translateEye(glm::vec3 offsetMeters, const CameraBounds& bounds) {
    const glm::mat3 axes = transpose(glm::mat3(getViewMatrix()));
    const glm::vec3 requestedEye =
        getEyePosition() + offsetMeters.x * axes[0] + glm::vec3(0, offsetMeters.y, 0) - offsetMeters.z * axes[2];
    target +=
        clamp(requestedEye, min(bounds.minPosition, getEyePosition()), max(bounds.maxPosition, getEyePosition())) -
        getEyePosition();
}

glm::vec3 Camera::getEyePosition() const {
    const float yaw = glm::radians(yawDegrees);
    const float pitch = glm::radians(pitchDegrees);
    return target +
           distance * glm::vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
}

glm::mat4 Camera::getViewMatrix() const { return glm::lookAt(getEyePosition(), target, {0, 1, 0}); }

glm::mat4 Camera::getProjectionMatrix(Size viewportSize) const {
    // A narrow viewport increases the vertical field of view to preserve the horizontal one, so the subject stays
    // visible.
    const float fieldOfViewScale = std::clamp(1.65f / viewportSize.getAspectRatio(), 1.0f, 3.0f);
    const float halfHeight = std::tan(glm::radians(fieldOfViewDegrees / 2)) * fieldOfViewScale;
    return glm::perspective(2 * std::atan(halfHeight), viewportSize.getAspectRatio(), farDistance / farToNearRatio,
                            farDistance);
}

}  // namespace bloomlab
