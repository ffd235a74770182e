#pragma once

#include <optional>

#include "renderer/effects/bloom_output.h"
#include "renderer/effects/graph_builder.h"

namespace bloomlab {

/// The bloom's inputs to the composite pass.
struct BloomCompositeInputs {
    /// The part of the scene that is selected for bloom, at the frame size.
    TextureId source;
    BloomOutput output;
    std::optional<TextureId> flare;
    std::optional<TextureId> dirt;
};

/// Adds the pass `final`, which blends, tonemaps, grades and encodes, and the passes `glow`, `hdr` and `tonemapped`,
/// which output earlier stages of the same shader. A preset that blends after the tone curve has no `hdr` pass.
void addCompositePasses(RenderGraph& renderGraph, const Preset& preset,
                        const std::optional<BloomCompositeInputs>& bloomInputs, Overlay overlay);

/// Adds `glow`, `hdr`, `tonemapped` and `final` as copies of `pass`, with STAGE defined as each one's output function.
void addOutputPasses(RenderGraph& renderGraph, RenderPass pass, bool hasHdr, Overlay overlay);

/// Applies the transfer function of the `final` pass to the tonemapped `linearValue`, without dither.
float encodeForDisplay(float linearValue, const Preset& preset);

}  // namespace bloomlab
