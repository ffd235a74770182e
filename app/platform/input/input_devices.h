#pragma once

#include <SDL_events.h>

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "app/platform/input/stick_response.h"

namespace bloomlab {

/// Keyboard and gamepad state for camera and ship control. Gamepads can be hot-plugged.
class InputDevices {
public:
    InputDevices();
    InputDevices(const InputDevices&) = delete;
    ~InputDevices();

    void handleEvent(const SDL_Event& event);
    /// Clears the pressed keys, for example when a text field takes keyboard focus.
    void releaseKeys() { pressedKeys_.clear(); }

    InputAxes getAxes() const;
    /// Returns an empty string if no gamepad is connected.
    std::string getGamepadName() const;

private:
    bool isGamepadSubsystemInitialized_;
    /// Scancodes identify physical keys, so WASD is independent of the keyboard layout.
    std::set<SDL_Scancode> pressedKeys_;
    std::vector<std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>> gamepads_;
};

}  // namespace bloomlab
