#pragma once

#include "renderer/graph/render_graph.h"

namespace bloomlab {

/// The defines and uniforms of shaders/common/prefilter.glsl.
struct Prefilter {
    Defines defines;
    Uniforms uniforms;
    /// Evaluates to 1 if the prefilter leaves all values up to the largest half float unchanged, and otherwise to 0.
    Expression isIdentity = 0;

    static Prefilter createBloomPrefilter(const Preset& preset);
    /// Returns the prefilter for streaks, ghosts and the halo.
    static Prefilter createFlarePrefilter(const Preset& preset);

    void configurePass(RenderPass& pass) const;
};

/// A texture that a pass samples through shaders/effects/source.glsl. `pendingPrefilter` is applied, after invalid
/// pixels are sanitized, by the first pass that samples `texture`. It is empty if `texture` is already prefiltered.
struct PassSource {
    PassSource(TextureId sourceTexture, std::optional<Prefilter> prefilter = std::nullopt)
        : texture(sourceTexture), pendingPrefilter(std::move(prefilter)) {}

    /// Returns `pass` with `texture` bound to its `source` sampler and with `pendingPrefilter` configured.
    RenderPass bindAsSource(RenderPass pass) const;

    TextureId texture;
    std::optional<Prefilter> pendingPrefilter;
};

}  // namespace bloomlab
