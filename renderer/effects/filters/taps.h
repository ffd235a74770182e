#pragma once

#include <glm/vec2.hpp>

#include "renderer/effects/bloom_output.h"
#include "renderer/effects/pass_source.h"

// Filter kernels as tables of taps, which shaders/effects/taps.glsl evaluates.
namespace bloomlab {

struct Tap {
    /// The offset from the center of the target texel, in source texels.
    glm::dvec2 offset{0};
    double weight = 1;
};
using Taps = std::vector<Tap>;

/// Returns the taps of all `groups`, in order.
Taps combineTaps(std::initializer_list<Taps> groups);

Taps createCenterTap(double weight = 1);
/// Returns four taps of `weight` each, at (+-`distance`, +-`distance`).
Taps createDiagonalTaps(double distance, double weight);
/// Returns four taps of `weight` each, at `distance` along each axis.
Taps createAxisTaps(double distance, double weight);

/// Returns a center tap and symmetric pairs of taps at multiples of `step`.
Taps createLineTaps(glm::dvec2 step, const std::vector<double>& weights);
/// Returns Jimenez's 13-tap kernel, in the order that karis.glsl requires.
Taps createThirteenTaps();
Taps createTentTaps();

/// Returns a pass that computes the weighted sum of `taps`, times `gain`. The source and the target both span the
/// frame, whatever their sizes.
RenderPass createTapPass(const RenderGraph& renderGraph, const std::string& name, const PassSource& source,
                         const Taps& taps, const ColorExpression& gain = white);

/// Overload for tap offsets in texels of `referenceSize` instead of the source size.
RenderPass createTapPass(const SizeExpression& referenceSize, const std::string& name, const PassSource& source,
                         const Taps& taps, const ColorExpression& gain = white);

/// Makes a pass from `createTapPass` add `addend` times `gain` to its result. `addend` must have the target's size.
void setAddend(RenderPass& pass, TextureId addend, const ColorExpression& gain);

/// Selects the `filtering` mode of a pass that samples through shaders/common/sampling.glsl.
void setFiltering(RenderPass& pass, FilteringMode filtering);

}  // namespace bloomlab
