#pragma once

#include "renderer/effects/pass_source.h"

// Lens effects, which work with any bloom method. Their sizes are in screen heights, and a disabled effect adds no
// pass.
namespace bloomlab {

/// Downsamples `source` on one axis, like an anamorphic lens. The composite pass stretches the bloom back to the frame
/// size.
PassSource addAnamorphicPass(RenderGraph& renderGraph, const Preset& preset, const PassSource& source);

/// Returns the sum of the streaks, ghosts and halo of `source`, in one texture that spans the frame.
std::optional<TextureId> addFlarePasses(RenderGraph& renderGraph, const Preset& preset, TextureId source);

/// Returns a dirt texture that spans the frame and is 0 where the lens is clean. It is rendered only once.
std::optional<TextureId> addDirtPass(RenderGraph& renderGraph, const DirtSettings& dirt);

}  // namespace bloomlab
