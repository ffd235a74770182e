#pragma once

#include "renderer/graph/render_graph.h"

namespace bloomlab {

/// The names of the passes that all bloom methods share. Each method names its other passes.
namespace passes {
constexpr const char* scene = "scene";
constexpr const char* glow = "glow";
constexpr const char* hdr = "hdr";
constexpr const char* tonemapped = "tonemapped";
constexpr const char* final = "final";
}  // namespace passes

enum class Overlay { Disabled, Enabled };

RenderGraph buildRenderGraph(const Preset& preset, Overlay overlay = Overlay::Disabled);

/// Loads every file that `preset` references. Throws an Error that names the first invalid file.
void validatePresetFiles(const Preset& preset);

}  // namespace bloomlab
