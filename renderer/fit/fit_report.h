#pragma once

#include "presets/common/string_utils.h"
#include "renderer/fit/fit.h"

// Reports the residual error of a fit.
namespace bloomlab {

/// Returns sentences on the fit error, the unsupported settings, and the resolution dependence of the engine's bloom.
StringList describeFit(PostProcessor& postProcessor, const Preset& originalPreset, const FitResult& fit);

/// Places the target image on the left and the fitted image on the right.
DisplayImage createSideBySideImage(const FitResult& fit);
/// Returns the absolute difference of the target and fitted images, multiplied by 4.
DisplayImage createDifferenceImage(const FitResult& fit);

}  // namespace bloomlab
