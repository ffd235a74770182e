#pragma once

#include "renderer/graph/render_graph.h"

namespace bloomlab {

/// Returns the number of pairs of parallel sides of `shape`. `Round` is treated as a twelve-sided polygon.
int getDirectionCount(FilterShape shape);

struct PolygonBlurOptions {
    std::string name;
    TextureId source;
    TextureDescriptor descriptor;
    /// The frame size in texels of `source`.
    std::vector<Expression> extent;
    /// `shape` must not be `Round`.
    FilterShape shape = FilterShape::Hexagon;
    /// The radius of the disc that has the same area as the polygon.
    Expression radiusTexels = 1;
    Expression condition = 1;
};

/// Convolves with a uniform regular polygon that has n pairs of sides, in n line passes. Sequential blurs along each
/// side would give a non-uniform kernel. Instead the polygon is tiled with one rhombus per pair of directions: n - 1
/// passes blur the source along one direction each, and the last sweeps their outputs along the other directions.
///
/// Adds the first n - 1 passes. Returns the incomplete last pass, with the inputs of `sweepPolygon` in
/// shaders/effects/polygon_sweep.glsl.
RenderPass addPolygonBlurPasses(RenderGraph& renderGraph, const PolygonBlurOptions& options);

}  // namespace bloomlab
