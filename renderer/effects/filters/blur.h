#pragma once

#include "renderer/effects/filters/taps.h"

namespace bloomlab {

/// Returns the taps of one horizontal pass: at most `maxBlurTaps`, each of which interpolates two texels.
Taps createBlurTaps(const BlurSettings& blur);

/// Adds a separable blur at the size and format of `source`: one pass per axis for a Gaussian, and three for a box. The
/// passes are named `name.x` and `name.y`, with a number appended if there are several.
TextureId addBlurPasses(RenderGraph& renderGraph, const std::string& name, TextureId source, const BlurSettings& blur,
                        FilteringMode filtering = FilteringMode::Hardware);

}  // namespace bloomlab
