#pragma once

#include <glm/vec2.hpp>

#include "presets/common/range.h"

namespace bloomlab {

struct StickResponse {
    float deadZone = 0.12f;
    /// An `exponent` of 3 maps most of the stick range to small outputs, for fine control.
    float exponent = 3;

    static constexpr Range deadZoneRange = {0, 0.5f};
    static constexpr Range exponentRange = {1, 5};
};

/// Applies the dead zone and the response curve per axis, then maps the square to the unit disc so a diagonal is no
/// faster than an axis. The output rises continuously from zero at the dead zone's edge.
glm::vec2 applyStickResponse(glm::vec2 rawPosition, const StickResponse& response);

/// Combined gamepad and keyboard input. Each axis is in [-1, 1], with positive y forward or up.
struct InputAxes {
    glm::vec2 leftStick{0};
    glm::vec2 rightStick{0};
    float verticalAxis = 0;
};

}  // namespace bloomlab
