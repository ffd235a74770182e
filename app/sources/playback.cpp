#include "app/sources/playback.h"

#include <algorithm>
#include <cmath>

namespace bloomlab {

namespace {

constexpr float degreesPerSecond = 100;
constexpr float wheelNotchesPerSecond = 10;
/// Fly mode travels `camera.distance` in `flyTraversalSeconds`, so its speed scales with the scene.
constexpr float flyTraversalSeconds = 1.5f;

}  // namespace

Playback::Playback(SceneInfo sceneInfo, const gl::RenderDevice& device)
    : info(std::move(sceneInfo)),
      scene(info.createScene ? info.createScene(device) : nullptr),
      renderParameters(info.createInitialParameters()) {}

std::vector<int> Playback::getActiveExplosions(double timeSeconds) const {
    return scene ? scene->getActiveExplosionIds(timeSeconds) : std::vector<int>{};
}

void Playback::advanceTime(double elapsedSeconds) {
    if (!isPlaying()) return;
    const double nextTimeSeconds = std::fmod(renderParameters.seconds + elapsedSeconds, info.loopSeconds);
    // A replayed explosion must use the current camera, or its first frame would not match the preceding frame.
    const std::vector<int> previousExplosions = getActiveExplosions(renderParameters.seconds);
    for (const int explosionIndex : getActiveExplosions(nextTimeSeconds)) {
        if (!std::ranges::contains(previousExplosions, explosionIndex))
            renderParameters.explosionCameras.erase(explosionIndex);
    }
    for (ExplosionTrigger& trigger : renderParameters.explosionTriggers) {
        if (renderParameters.seconds < trigger.seconds && trigger.seconds <= nextTimeSeconds)
            trigger.camera = renderParameters.camera;
    }
    seekToTime(nextTimeSeconds);
}

void Playback::seekToTime(double timeSeconds) {
    renderParameters.seconds = timeSeconds;
    for (const int explosionIndex : getActiveExplosions(timeSeconds))
        renderParameters.explosionCameras.try_emplace(explosionIndex, renderParameters.camera);
}

void Playback::rotateCamera(glm::vec2 degrees) {
    if (!info.bounds) return;
    if (cameraMode == CameraMode::Orbit) return renderParameters.camera.orbitTarget(-degrees, *info.bounds);
    renderParameters.camera.rotateAroundEye(-degrees);
}

void Playback::dollyCamera(float wheelNotches) {
    if (!info.bounds) return;
    if (cameraMode == CameraMode::Orbit)
        return renderParameters.camera.scaleDistance(std::pow(0.92f, wheelNotches), *info.bounds);
    renderParameters.camera.translateEye(
        {0, 0, wheelNotches / wheelNotchesPerSecond * renderParameters.camera.distance / flyTraversalSeconds},
        *info.bounds);
}

bool Playback::applyInput(const InputAxes& inputAxes, const StickResponse& response, float elapsedSeconds) {
    const StickState sticks = {applyStickResponse(inputAxes.leftStick, response),
                               applyStickResponse(inputAxes.rightStick, response)};
    const float verticalInput = applyStickResponse({inputAxes.verticalAxis, 0}, response).x;
    if (info.hasStickInput && isPlaying()) recordInput(sticks);
    if (!info.bounds || (sticks == StickState{} && verticalInput == 0)) return false;

    rotateCamera(sticks.aim * degreesPerSecond * elapsedSeconds);
    dollyCamera(sticks.move.y * wheelNotchesPerSecond * elapsedSeconds);
    if (cameraMode == CameraMode::Orbit) {
        rotateCamera(-glm::vec2(sticks.move.x, verticalInput) * degreesPerSecond * elapsedSeconds);
    } else {
        renderParameters.camera.translateEye(glm::vec3(sticks.move.x, verticalInput, 0) *
                                                 renderParameters.camera.distance / flyTraversalSeconds *
                                                 elapsedSeconds,
                                             *info.bounds);
    }
    return true;
}

void Playback::recordInput(const StickState& sticks) {
    // Zero input keeps the recorded input. Non-zero `sticks` replace all samples from the current time on.
    if (sticks == StickState{} && previousSticks_ == StickState{}) return;
    previousSticks_ = sticks;
    renderParameters.stickInputs.erase(renderParameters.stickInputs.lower_bound(renderParameters.seconds),
                                       renderParameters.stickInputs.end());
    if (renderParameters.stickInputs.empty() || renderParameters.stickInputs.rbegin()->second != sticks)
        renderParameters.stickInputs[renderParameters.seconds] = sticks;
}

void Playback::triggerExplosion(glm::vec2 position) {
    if (const std::optional<ExplosionTrigger> trigger =
            scene ? scene->pickExplosionTrigger(renderParameters, position) : std::nullopt) {
        renderParameters.explosionTriggers.push_back(*trigger);
        isPlaying_ = true;
    }
}

void Playback::clearRecordedInput() {
    renderParameters.explosionTriggers.clear();
    renderParameters.stickInputs.clear();
}

}  // namespace bloomlab
