#pragma once

#include "renderer/graph/render_graph.h"

namespace bloomlab {

/// Four bilinear taps at 90-degree rotations: the x and y offset of the first in pixels, and the weight of each.
using TapGroup = std::array<double, 3>;

/// A kernel that downsamples by `stride` on each axis. Every source pixel has the same total weight.
struct DownsampleKernel {
    int minFrameHeight = 0;
    int stride = 2;
    std::vector<TapGroup> tapGroups;
};

/// Returns the kernels in order of `minFrameHeight`. They have at most two distinct tap group counts, the smaller
/// first.
std::vector<DownsampleKernel> getDownsampleKernels(BloomQuality quality);

/// The downsample from the frame to level 1 of the pyramid. A taller frame uses a larger `stride`, so that the
/// remaining levels cost the same as at 1080p.
struct InitialDownsample {
    /// The width of a level 1 texel, in pixels.
    Expression stride;
    Expression tapGroupCount;
    std::size_t minTapGroupCount = 0;
    /// The `tapGroups` uniform of shaders/effects/pyramid/initial_downsample.glsl.
    std::vector<Expression> tapGroupValues;

    void configurePass(RenderPass& pass) const;
};

InitialDownsample createInitialDownsample(BloomQuality quality);

}  // namespace bloomlab
