#pragma once

namespace bloomlab {

/// An operation that not every export target can express. An effect declares it with `RenderGraph::requireCapability`,
/// and a target lists those that it has.
enum class Capability {
    /// The prefilter of an engine model.
    EnginePrefilter,
    /// An operation that is not linear in the radiance, such as a threshold.
    NonlinearFilter,
    /// A normalized render target, which clips at 1.
    NormalizedTargets,
    BlendAfterTonemap,
    ChannelMixing,
    /// An effect that is not invariant under translation.
    PositionDependence,
    /// The scene texture's alpha channel contains the reflected radiance.
    SceneAlpha
};

}  // namespace bloomlab
