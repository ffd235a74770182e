#pragma once

#include <map>
#include <set>

#include "presets/settings/setting_value.h"
#include "renderer/graph/render_graph.h"

// What a preset's render graph requires of an export target and of the game's GPU.
namespace bloomlab {

/// A GPU feature beyond OpenGL ES 3.0. A runtime checks for it on the game's device.
enum class GpuFeature {
    Float16Targets,
    PackedFloatTargets,
    Float32Targets,
    /// The runtimes bind every render target with a linear sampler.
    Float32Filtering,
    Float32Blending,
    /// An rgba32f target holds values that overflow rgba16f, so no runtime can substitute that format.
    Float32Range
};

struct PresetRequirements {
    /// The name of the first pass that requires each feature.
    std::map<GpuFeature, std::string> gpuFeatures;
    /// The settings that require each capability, as "KEY=VALUE".
    std::multimap<Capability, std::string> capabilities;
};

using TargetCapabilities = std::set<Capability>;

/// Returns the capabilities of a target that runs the graph's own shaders: all but `SceneAlpha`, which depends on the
/// engine.
TargetCapabilities getShaderCapabilities();
TargetCapabilities getAllCapabilities();

PresetRequirements findRequirements(const Preset& preset);

/// Returns the settings that a target with `capabilities` cannot express, each as "KEY=VALUE, REASON".
StringList findUnsupportedFeatures(const PresetRequirements& requirements, const TargetCapabilities& capabilities);

/// Returns one sentence for each requirement on the game, with its extension in OpenGL ES and WebGL 2.
StringList describeGlRequirements(const PresetRequirements& requirements);

}  // namespace bloomlab
