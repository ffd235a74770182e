#pragma once

#include <glm/vec2.hpp>

#include "renderer/image/image.h"

namespace bloomlab {

/// CIE xy chromaticities.
struct Primaries {
    glm::dvec2 red;
    glm::dvec2 green;
    glm::dvec2 blue;
    glm::dvec2 white;
};

/// Preserves white by Bradford adaptation, unless `sourcePrimaries` are CIE XYZ, whose values are absolute.
void convertToRec709(Image& image, const Primaries& sourcePrimaries);

}  // namespace bloomlab
