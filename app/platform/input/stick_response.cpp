#include "app/platform/input/stick_response.h"

#include <glm/glm.hpp>

namespace bloomlab {

glm::vec2 applyStickResponse(glm::vec2 rawPosition, const StickResponse& response) {
    const glm::vec2 deflection = clamp((abs(rawPosition) - response.deadZone) / (1 - response.deadZone), 0.0f, 1.0f);
    const glm::vec2 shaped = sign(rawPosition) * pow(deflection, glm::vec2(response.exponent));
    return shaped * sqrt(1.0f - glm::vec2(shaped.y * shaped.y, shaped.x * shaped.x) / 2.0f);
}

}  // namespace bloomlab
