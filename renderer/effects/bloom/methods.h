#pragma once

#include "renderer/effects/bloom_output.h"
#include "renderer/effects/pass_source.h"

// One graph-building function per bloom method, each in a separate file. `source` is the radiance to blur. It has the
// frame size unless the anamorphic pass has downsampled it. All methods except the pyramid match their publications,
// including artifacts.
namespace bloomlab {

BloomOutput addPyramidPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addQuarterPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addCascadePasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addStretchPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addCutoutPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addShapedPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addThirteenTapPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addDualPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);
BloomOutput addConvolutionPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source);

}  // namespace bloomlab
