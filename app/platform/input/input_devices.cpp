#include "app/platform/input/input_devices.h"

#include <SDL.h>
#include <glm/common.hpp>

namespace bloomlab {

// Keyboard input still works if the gamepad subsystem fails to initialize.
InputDevices::InputDevices() : isGamepadSubsystemInitialized_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

InputDevices::~InputDevices() {
    gamepads_.clear();
    if (isGamepadSubsystemInitialized_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void InputDevices::handleEvent(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_CTRL) == 0)
        pressedKeys_.insert(event.key.keysym.scancode);
    if (event.type == SDL_KEYUP) pressedKeys_.erase(event.key.keysym.scancode);
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* gamepad = SDL_GameControllerOpen(event.cdevice.which)) {
            gamepads_.emplace_back(gamepad, SDL_GameControllerClose);
        }
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(gamepads_,
                      [](const auto& gamepad) { return SDL_GameControllerGetAttached(gamepad.get()) == SDL_FALSE; });
    }
}

InputAxes InputDevices::getAxes() const {
    const auto readKeyAxis = [&](SDL_Scancode negativeKey, SDL_Scancode positiveKey) {
        return 1.0f * pressedKeys_.count(positiveKey) - pressedKeys_.count(negativeKey);
    };
    // With several gamepads, the value of largest magnitude is used.
    const auto readGamepadAxis = [&](SDL_GameControllerAxis axisId) {
        float maxDeflection = 0;
        for (const auto& gamepad : gamepads_) {
            const float value = SDL_GameControllerGetAxis(gamepad.get(), axisId) / float{SDL_JOYSTICK_AXIS_MAX};
            if (std::abs(value) > std::abs(maxDeflection)) maxDeflection = value;
        }
        return maxDeflection;
    };
    const auto combineAxes = [](float a, float b) { return glm::clamp(a + b, -1.0f, 1.0f); };
    return {.leftStick = {combineAxes(readKeyAxis(SDL_SCANCODE_A, SDL_SCANCODE_D),
                                      readGamepadAxis(SDL_CONTROLLER_AXIS_LEFTX)),
                          combineAxes(readKeyAxis(SDL_SCANCODE_S, SDL_SCANCODE_W),
                                      -readGamepadAxis(SDL_CONTROLLER_AXIS_LEFTY))},
            .rightStick = {combineAxes(readKeyAxis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                                       readGamepadAxis(SDL_CONTROLLER_AXIS_RIGHTX)),
                           combineAxes(readKeyAxis(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP),
                                       -readGamepadAxis(SDL_CONTROLLER_AXIS_RIGHTY))},
            .verticalAxis = combineAxes(
                readKeyAxis(SDL_SCANCODE_Q, SDL_SCANCODE_E),
                readGamepadAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - readGamepadAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT))};
}

std::string InputDevices::getGamepadName() const {
    if (gamepads_.empty()) return "";
    const char* name = SDL_GameControllerName(gamepads_.back().get());
    return name ? name : "Gamepad";
}

}  // namespace bloomlab
