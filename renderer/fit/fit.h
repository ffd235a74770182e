#pragma once

#include "presets/common/progress.h"
#include "renderer/metrics/statistics.h"
#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

/// A preset fitted to `targetImage`, with its full-resolution render and that render's error.
struct FitResult {
    Preset preset;
    DisplayImage targetImage;
    DisplayImage fittedImage;
    CodeValueError error;
};

/// Finds the settings of `initialPreset`'s method that best reproduce `scene` rendered with `preset`, without
/// dithering.
FitResult fitPreset(PostProcessor& postProcessor, const gl::Texture& scene, Preset preset, const Preset& initialPreset,
                    Progress& progress);

/// Finds the preset, among the engine models and the pyramid, that best reproduces `reference`. Throws an Error if
/// `scene` and `reference` differ in size or content.
FitResult matchReferenceImage(PostProcessor& postProcessor, const Image& scene, const DisplayImage& reference,
                              Progress& progress);

/// Renders four test scenes into one frame, as the default fit input when the user has no capture.
gl::Texture renderStandardFitScene(const gl::RenderDevice& device, Size size);

}  // namespace bloomlab
