#pragma once

#include "presets/settings/setting_value.h"

namespace bloomlab {

/// Returns the JSON Schema of a preset file, which editors use for completion and validation.
Json createPresetSchema();

}  // namespace bloomlab
