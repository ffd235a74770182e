#pragma once

#include "renderer/effects/pass_source.h"

namespace bloomlab {

/// Downsamples by any factor per axis with a tent filter. All pixels have equal total weight, which prevents flicker.
TextureId addDownsamplePass(RenderGraph& renderGraph, const std::string& name, const PassSource& source,
                            const TextureDescriptor& descriptor);

/// Returns the factor that reduces the frame height to at most `maxHeightPixels`. It is larger for an extremely wide
/// frame.
Expression computeDownsampleFactor(int maxHeightPixels);

/// Returns `size` divided by `downsampleFactor`, rounded to whole texels.
SizeExpression computeDownsampledSize(const SizeExpression& size, const Expression& downsampleFactor);

}  // namespace bloomlab
