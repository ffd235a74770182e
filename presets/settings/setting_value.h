#pragma once

#include <map>
#include <string>
#include <string_view>

#include "presets/common/error.h"
#include "presets/common/json.h"
#include "presets/settings/settings.h"

// Parsing and formatting of setting values. Every input value is validated here, and rejected rather than clamped.
namespace bloomlab {

/// Maps setting keys to values in the syntax of --set.
using SettingAssignments = std::map<std::string, std::string>;

struct Assignment {
    const Setting* setting = nullptr;
    SettingValue value;
};

struct AssignmentError {
    enum class Cause { InvalidText, UnreadableFile };

    Error error;
    Cause cause = Cause::InvalidText;
};

/// Returns text such as "an integer from 1 to 9".
std::string describeValidValues(const Setting& setting);

/// Returns JSON text with the shortest digits that round-trip. A file path is relative to `baseDirectory`.
std::string formatValue(const Setting& setting, const Preset& preset, const FilePath& baseDirectory = ".");
/// Like formatValue, but an integral float has a decimal point, as statically typed languages require.
std::string formatLiteral(const Setting& setting, const Preset& preset);

/// A file path is resolved against `baseDirectory`, and the file must exist.
void setValueFromJson(Preset& preset, const Setting& setting, const Json& json, const FilePath& baseDirectory = ".");

/// Parses user input such as 0.5, .5, +1, hexagon, true, or 1,0.5,0.2 for a color.
void setValueFromText(Preset& preset, const Setting& setting, std::string_view text);

/// Parses `text`, which has the KEY=VALUE syntax of --set.
std::expected<Assignment, AssignmentError> parseAssignment(std::string_view text);

/// These functions throw an Error for an unknown key or an invalid value.
void applyAssignment(Preset& preset, std::string_view text);
void applyAssignments(Preset& preset, const SettingAssignments& assignments);

}  // namespace bloomlab
