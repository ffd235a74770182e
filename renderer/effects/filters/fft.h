#pragma once

#include "renderer/graph/render_graph.h"

namespace bloomlab {

/// Convolves the zero-padded `image` with `kernel`, which must have odd dimensions and is normalized so that its
/// channel sums average 1. The result has the size and format of `image`; the spectra are 32-bit floats.
TextureId addFftConvolutionPasses(RenderGraph& renderGraph, TextureId image, TextureId kernel);

}  // namespace bloomlab
