#pragma once

#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

/// Returns the error, in 8-bit code values, of a large dim light's halo against `preset` at 32-bit precision. It is the
/// maximum error of a 16 x 16 block mean, which averages out dithering, as the eye does, but not banding.
double measureBanding(PostProcessor& postProcessor, const Preset& preset, Size size);

}  // namespace bloomlab
