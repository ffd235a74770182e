#pragma once

#include <glm/vec3.hpp>

#include <vector>

#include "renderer/scene/view_uniforms.h"

// The object placement of the yard scene, in meters, with y up.
namespace bloomlab::yard {

struct Box {
    glm::vec3 center;
    glm::vec3 halfSize;
    float yawDegrees = 0;
    /// The albedo, or the radiance of a lamp.
    glm::vec3 color{1};
};

struct Layout {
    std::vector<Box> crates;
    std::vector<Box> containers;
    /// Poles and fittings, which are too thin to cast shadows.
    std::vector<Box> steelFixtures;
    std::vector<Box> buildings;
    std::vector<Box> lamps;
    std::vector<PointLight> lights;
};

constexpr glm::vec3 fountainPosition = {-3.1f, 0.5f, 1.4f};
constexpr Box explosiveBox = {.center = {0.9f, 0.85f, 0}, .halfSize = glm::vec3(0.85f)};

Layout createLayout();

}  // namespace bloomlab::yard
