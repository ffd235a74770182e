#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "presets/settings/setting_value.h"

// JSON serialization of presets. The dots in a key denote nesting, and a missing key takes its default. File paths in a
// preset are relative to `baseDirectory`.
namespace bloomlab {

constexpr int presetVersion = 1;

/// Reads a preset or an engine settings file. Throws an Error if it exceeds the size limit.
std::string readSettingsFile(const FilePath& path);

/// Parses JSON with comments. A duplicate key, or nesting beyond the depth limit, is an error.
Expected<Json> parseSettingsJson(std::string_view text);

/// Throws an Error that names the invalid key or line and the expected value.
Preset parsePreset(std::string_view text, const FilePath& baseDirectory = ".");

/// Serializes every setting in definition order, so that a saved preset does not depend on the defaults.
std::string formatPreset(const Preset& preset, const FilePath& baseDirectory = ".", const std::string& schemaUri = "");

Preset loadPreset(const std::filesystem::path& path);
/// Preserves the "$schema" of an existing preset at `path`, but not its comments.
void savePreset(const std::filesystem::path& path, const Preset& preset);

/// Whether `path` has the version and the top-level keys of a preset. Its values are not validated.
bool isPresetFile(const FilePath& path);
/// Whether `path` is JSON with comments. False for a missing or unreadable file.
bool hasJsonComments(const FilePath& path);

/// The masks, images and LUTs that `preset` refers to.
std::vector<FilePath> listReferencedFiles(const Preset& preset);

}  // namespace bloomlab
