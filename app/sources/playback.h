#pragma once

#include "app/platform/input/stick_response.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab {

enum class CameraMode { Orbit, Fly };

/// The playback state of a scene: its time, camera and recorded user input.
class Playback {
public:
    Playback(SceneInfo sceneInfo, const gl::RenderDevice& device);

    bool isPlaying() const { return isPlaying_ && info.loopSeconds > 0; }
    void setPlaying(bool shouldPlay) { isPlaying_ = shouldPlay; }
    /// Advances the time by `elapsedSeconds`, unless playback is paused.
    void advanceTime(double elapsedSeconds);
    void seekToTime(double timeSeconds);

    /// Positive `degrees` rotate the view right (x) and up (y).
    void rotateCamera(glm::vec2 degrees);
    /// Positive `wheelNotches` move the camera forward.
    void dollyCamera(float wheelNotches);
    void resetCamera() { renderParameters.camera = info.camera; }
    /// Applies `inputAxes` to the scene's ship or to the camera. Returns whether the camera received non-zero input.
    bool applyInput(const InputAxes& inputAxes, const StickResponse& response, float elapsedSeconds);

    /// Triggers an explosion and resumes playback. `position` is normalized, with the origin at the frame's top-left
    /// corner.
    void triggerExplosion(glm::vec2 position);
    bool hasRecordedInput() const {
        return !renderParameters.explosionTriggers.empty() || !renderParameters.stickInputs.empty();
    }
    void clearRecordedInput();

    SceneInfo info;
    /// `scene` is null for an image sequence, which uses only the playback time.
    std::unique_ptr<Scene> scene;
    SceneRenderParameters renderParameters;
    CameraMode cameraMode = CameraMode::Orbit;

private:
    std::vector<int> getActiveExplosions(double timeSeconds) const;
    void recordInput(const StickState& sticks);

    bool isPlaying_ = true;
    StickState previousSticks_;
};

}  // namespace bloomlab
