#pragma once

#include <string>

#include "presets/common/json.h"

namespace bloomlab {

/// Renders a Mustache template. `templatePath`, like the path in a partial such as {{> export/controls.md}}, is
/// relative to assets/templates. {{name}} is HTML-escaped, and {{{name}}} is not.
std::string renderTemplate(const std::string& templatePath, const Json& templateContext);

}  // namespace bloomlab
