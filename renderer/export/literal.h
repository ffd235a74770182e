#pragma once

#include "presets/settings/setting_value.h"

namespace bloomlab {

enum class LiteralLanguage {
    /// Also valid as JSON.
    JavaScript,
    Lua,
    /// An array of strings that holds the lines of the JSON text, because compilers limit the length of one string.
    C
};

/// Formats `value` as source code. Only containers that exceed the line length are split into lines. For Lua, keys must
/// be identifiers and strings must be printable.
std::string formatLiteral(const Json& value, LiteralLanguage language);

}  // namespace bloomlab
