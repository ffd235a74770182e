#pragma once

#include "presets/preset.h"
#include "renderer/image/image.h"

namespace bloomlab::test {

/// CPU reference for the round pyramid in docs/bloom.md. It uses explicit texel weights and none of the shaders' fast
/// paths.
Image computeCpuBloom(const Image& scene, const Preset& preset);

/// Returns `scene` blended with its bloom, before exposure. `preset` must have no tint.
Image computeCpuHdr(const Image& scene, const Preset& preset);

}  // namespace bloomlab::test
