#pragma once

#include "app/workbench/workbench.h"

// Actions that derive settings from the frame.
namespace bloomlab {

/// Meters the frame on a worker thread, then sets the exposure.
void applyAutoExposure(Workbench& workbench);

/// `sceneBrightness` is measured before exposure is applied.
void setThresholdFromSceneBrightness(Preset& preset, float sceneBrightness);

/// Sets the threshold to the scene brightness at `position`, which is normalized with a top-left origin.
void pickThresholdFromPixel(Workbench& workbench, glm::vec2 position);

}  // namespace bloomlab
