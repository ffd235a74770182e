#include "renderer/effects/filters/polygon.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bloomlab {

namespace {

/// The maximum distance between bilinear taps, in texels. A larger spacing causes ripple artifacts.
constexpr double maxTapSpacing = 1;

/// Returns one side vector per direction, in order of angle, for the regular polygon with the area of the unit disc.
std::vector<glm::dvec2> computePolygonSides(int directionCount) {
    const double angleStep = std::numbers::pi / directionCount;
    const double sideLength = std::sqrt(std::numbers::pi * 2 * std::tan(angleStep / 2) / directionCount);
    std::vector<glm::dvec2> sides(directionCount);
    for (int i = 0; i < directionCount; ++i)
        sides[i] = sideLength * glm::dvec2(std::cos(i * angleStep), std::sin(i * angleStep));
    return sides;
}

glm::dvec2 computeRhombusCenter(const std::vector<glm::dvec2>& sides, std::size_t firstDirection,
                                std::size_t secondDirection) {
    glm::dvec2 center(0);
    for (std::size_t k = 0; k < sides.size(); ++k) {
        if (k != firstDirection && k != secondDirection)
            center += sides[k] * (firstDirection < k && k < secondDirection ? 0.5 : -0.5);
    }
    return center;
}

}  // namespace

int getDirectionCount(FilterShape shape) {
    switch (shape) {
        case FilterShape::Box: return 2;
        case FilterShape::Hexagon: return 3;
        case FilterShape::Octagon: return 4;
        case FilterShape::Round: break;
    }
    return 6;
}

RenderPass addPolygonBlurPasses(RenderGraph& renderGraph, const PolygonBlurOptions& options) {
    const int directionCount = getDirectionCount(options.shape);
    const std::vector<glm::dvec2> sides = computePolygonSides(directionCount);
    const Expression& radius = options.radiusTexels;
    const Uniforms lineUniforms = {{"extent", options.extent},
                                   {"lineTapCount", {ceil(radius * length(sides[0]) / maxTapSpacing)}}};

    RenderPass sweepPass = {.defines = {{"DIRECTION_COUNT", std::to_string(directionCount)}}, .uniforms = lineUniforms};
    for (int firstDirection = 0; firstDirection + 1 < directionCount; ++firstDirection) {
        RenderPass pass = {.name = options.name + static_cast<char>('a' + firstDirection),
                           .shader = "effects/line.glsl",
                           .inputs = {{"source", options.source}},
                           .uniforms = lineUniforms,
                           .condition = options.condition};
        pass.uniforms["side"] = {radius * sides[firstDirection].x, radius * sides[firstDirection].y};
        sweepPass.inputs["lineBlur" + std::to_string(firstDirection)] = renderGraph.addPass(pass, options.descriptor);

        for (int secondDirection = firstDirection + 1; secondDirection < directionCount; ++secondDirection) {
            const glm::dvec2 center = computeRhombusCenter(sides, firstDirection, secondDirection);
            std::vector<Expression>& rhombi = sweepPass.uniforms["rhombi"];
            rhombi.insert(rhombi.end(), {radius * center.x, radius * center.y, radius * sides[secondDirection].x,
                                         radius * sides[secondDirection].y});
            sweepPass.uniforms["areas"].emplace_back(
                determinant(glm::dmat2(sides[firstDirection], sides[secondDirection])));
        }
    }
    return sweepPass;
}

}  // namespace bloomlab
