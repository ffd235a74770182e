#pragma once

#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

/// Returns the number of texture reads for the center texel of each pass, by pass name. An instrumented shader counts
/// them.
std::map<std::string, int> countTaps(PostProcessor& postProcessor, const gl::SceneFrame& frame, const Preset& preset);

}  // namespace bloomlab
