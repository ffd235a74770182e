// Sequential line filters along the sides of a regular polygon.
#include <fmt/core.h>
#include <glm/glm.hpp>

#include <numbers>

#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/downsample.h"
#include "renderer/effects/filters/polygon.h"

namespace bloomlab {

namespace {

/// Returns the offset from a line's midpoint to its end, in texels. Min and max filters read whole texels to keep the
/// shape uniform; each `iteration` compensates for the rounding of the previous ones, so the polygon stays regular.
glm::dvec2 computeHalfLine(const FilterSettings& filter, double angle, int iteration) {
    const glm::dvec2 exactOffset = glm::dvec2(std::cos(angle), std::sin(angle)) * ((filter.tapCount - 1) / 2.0);
    if (filter.operation == FilterOperation::Blur) return exactOffset;
    // The epsilon makes a half-texel offset round symmetrically, regardless of the cosine's rounding error.
    const auto computeRoundedOffset = [&](int iterationCount) { return round(exactOffset * (iterationCount + 1e-6)); };
    return computeRoundedOffset(iteration) - computeRoundedOffset(iteration - 1);
}

}  // namespace

BloomOutput addShapedPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    const FilterSettings& filter = bloom.filter;
    const TextureDescriptor descriptor = {
        renderGraph.getSize(source.texture).divideBy(1 << static_cast<int>(filter.resolution)), bloom.precision};
    const bool shouldDownsample = filter.hasAntiFlicker && filter.resolution != ResolutionScale::Full;
    PassSource currentSource = shouldDownsample ? addDownsamplePass(renderGraph, "down", source, descriptor) : source;

    Defines defines = {{"TAP_COUNT", std::to_string(filter.tapCount)}};
    if (filter.operation != FilterOperation::Blur) {
        defines["EXTREMUM"] = filter.operation == FilterOperation::Min ? "min" : "max";
        renderGraph.requireCapability(Capability::NonlinearFilter, "bloom.filter.operation");
    }
    const int directionCount = getDirectionCount(filter.shape);
    for (int iteration = 1; iteration <= filter.iterationCount; ++iteration) {
        for (int direction = 0; direction < directionCount; ++direction) {
            const glm::dvec2 endOffset =
                computeHalfLine(filter, direction * std::numbers::pi / directionCount, iteration);
            currentSource = renderGraph.addPass(
                currentSource.bindAsSource({.name = fmt::format("line.{}{:c}", iteration, 'a' + direction),
                                            .shader = "effects/shaped_line.glsl",
                                            .defines = defines,
                                            .uniforms = {{"halfLine", {endOffset.x, endOffset.y}}}}),
                descriptor);
        }
    }
    return {.coarseLayer = {currentSource.texture}};
}

}  // namespace bloomlab
