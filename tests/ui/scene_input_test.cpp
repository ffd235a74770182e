#include <glm/glm.hpp>

#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

class SceneInputTest : public WindowTest {
protected:
    Playback& playScene(const std::string& sceneName) {
        // A small window keeps the test fast.
        SDL_SetWindowSize(context.getSdlWindow(), 940, 800);
        sendEvent({});
        clickWidget("source");
        clickWidget(sceneName);
        return *workbench.getSource().getPlayback();
    }

    /// Forwards pending SDL gamepad events to the window, then applies scene input for `seconds`.
    void advanceInput(float seconds) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMAPPED)
                window.handleEvent(event);
        }
        window.applySceneInput(seconds);
    }
};

TEST_F(SceneInputTest, YardSupportsOrbitPauseAndSeek) {
    Playback& playback = playScene("yard");
    ASSERT_TRUE(playback.isPlaying());
    dragWidget("viewport", 0.5f, 0.4f);
    const Camera cameraAtExplosion = playback.renderParameters.camera;
    EXPECT_GT(cameraAtExplosion.yawDegrees, Camera{}.yawDegrees + 10);
    playback.advanceTime(1.6);
    pressKey(SDLK_r);
    EXPECT_EQ(playback.renderParameters.camera, Camera{});
    EXPECT_EQ(playback.renderParameters.explosionCameras.at(0), cameraAtExplosion);

    clickWidget("time", 0.5f);
    EXPECT_FALSE(playback.isPlaying());
    playback.advanceTime(1);
    EXPECT_NEAR(playback.renderParameters.seconds, 12, 0.3);
    const SceneRenderParameters renderParameters = playback.renderParameters;
    EXPECT_EQ(readViewedPass(),
              PostProcessor()
                  .renderPass(findScene("yard").createScene({})->renderFrame(renderParameters), getCurrentPreset())
                  .readEncodedPixels());
}

TEST_F(SceneInputTest, ClickOnBuildingTriggersExplosionButDragDoesNot) {
    Playback& playback = playScene("city");
    dragWidget("viewport", 0.5f, 0.52f);
    EXPECT_TRUE(playback.renderParameters.explosionTriggers.empty());
    pressKey(SDLK_SPACE);
    clickWidget("viewport");
    ASSERT_EQ(playback.renderParameters.explosionTriggers.size(), 1U);
    EXPECT_LT(
        distance(playback.renderParameters.explosionTriggers[0].position, playback.renderParameters.camera.target), 25);
    EXPECT_TRUE(playback.isPlaying());
    clickWidget("Scene");
    clickWidget("Reset scene");
    EXPECT_TRUE(playback.renderParameters.explosionTriggers.empty());
}

TEST_F(SceneInputTest, FlyCameraNormalizesDiagonalSpeedAndStaysAboveFloor) {
    Camera& camera = playScene("blast").renderParameters.camera;
    pressKey(SDLK_f);
    const auto measureDistanceMoved = [&](const std::vector<SDL_Keycode>& keys, float seconds) {
        const glm::vec3 startPosition = camera.getEyePosition();
        for (const SDL_Keycode key : keys) setKeyState(key, true);
        advanceInput(seconds);
        for (const SDL_Keycode key : keys) setKeyState(key, false);
        advanceInput(seconds);
        return distance(camera.getEyePosition(), startPosition);
    };
    const float straightDistance = measureDistanceMoved({SDLK_w}, 0.1f);
    EXPECT_GT(straightDistance, 1);
    EXPECT_NEAR(measureDistanceMoved({SDLK_w, SDLK_d}, 0.1f), straightDistance, 1e-3);
    EXPECT_NEAR(measureDistanceMoved({SDLK_RIGHT}, 0.1f), 0, 1e-3);
    EXPECT_NEAR(camera.yawDegrees, findScene("blast").camera.yawDegrees - 10, 1e-3);
    measureDistanceMoved({SDLK_q}, 60);
    EXPECT_NEAR(camera.getEyePosition().y, 1, 1e-3);

    clickWidget("exposure.field");
    EXPECT_EQ(measureDistanceMoved({SDLK_e}, 0.1f), 0);
}

TEST_F(SceneInputTest, HandlesGamepadConnectionInputAndDisconnection) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const Camera& camera = playScene("blast").renderParameters.camera;
    const int deviceIndex = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                      SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(deviceIndex, 0) << SDL_GetError();
    advanceInput(1);
    EXPECT_NE(workbench.getUiState().gamepadName, "");
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(deviceIndex));
    const auto measureYawChange = [&](float deflection) {
        const float startYawDegrees = camera.yawDegrees;
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_RIGHTX,
                                   static_cast<Sint16>(deflection * SDL_JOYSTICK_AXIS_MAX));
        advanceInput(0.5f);
        return startYawDegrees - camera.yawDegrees;
    };
    EXPECT_EQ(measureYawChange(0.1f), 0);
    EXPECT_NEAR(measureYawChange(1), 50, 0.01);
    EXPECT_NEAR(measureYawChange(-0.56f), -50 / 8.0, 0.01);
    clickWidget("tab=Scene");
    EXPECT_TRUE(isWidgetVisible("stick.right"));
    clickWidget("Curve", 0.001f);
    EXPECT_NEAR(measureYawChange(0.56f), 25, 0.01);

    Playback& arenaPlayback = playScene("arena");
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    advanceInput(0);
    EXPECT_NEAR(arenaPlayback.renderParameters.stickInputs.at(0).move.y, 1, 1e-4);
    arenaPlayback.advanceTime(1);
    SDL_JoystickDetachVirtual(deviceIndex);
    advanceInput(0);
    EXPECT_EQ(workbench.getUiState().gamepadName, "");
    EXPECT_EQ(arenaPlayback.renderParameters.stickInputs.at(1), StickState{});
}

TEST_F(SceneInputTest, SceneTabSetsOptionsAndLayers) {
    const SceneRenderParameters& renderParameters = playScene("motion").renderParameters;
    clickWidget("tab=Scene");
    const DisplayImage imageBefore = readViewedPass();
    clickWidget("Buffer=8-bit");
    clickWidget("MSAA=off");
    clickWidget("Filtering=nearest");
    clickWidget("LOD bias", 0.75f);
    clickWidget("layer.floor");
    EXPECT_EQ(renderParameters.options, (SceneOptions{PixelFormat::Rgba8, 1, {gl::TextureFilter::Nearest, 1, 2}}));
    EXPECT_EQ(renderParameters.hiddenLayers, std::set<std::string>{"floor"});
    EXPECT_NE(readViewedPass(), imageBefore);
    EXPECT_FALSE(isWidgetVisible("Shards"));
    EXPECT_FALSE(workbench.getActiveDocument().isModified());
}

TEST_F(SceneInputTest, InvalidModelLeavesImageUnchanged) {
    const DisplayImage imageBefore = readViewedPass();
    dropFile(directory.writeFile("level.glb", "glTF"));
    EXPECT_TRUE(workbench.getNotifications().getNotification().isError());
    EXPECT_EQ(readViewedPass(), imageBefore);
}

}  // namespace
}  // namespace bloomlab::test
