#pragma once

#include <glm/vec2.hpp>

#include <string_view>

#include "presets/common/embedded_files.h"
#include "renderer/image/image.h"

namespace bloomlab {

/// Returns the embedded Inter-Regular.otf and Inter-SemiBold.otf.
const EmbeddedFiles& getFontFiles();

/// Draws one line of ASCII `text` in white. `origin` is on the baseline, in pixels from the top-left corner.
void drawText(DisplayImage& image, std::string_view text, glm::vec2 origin, float heightPixels);

}  // namespace bloomlab
