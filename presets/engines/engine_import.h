#pragma once

#include "presets/engines/engine_registry.h"

// Import and update of engine settings files. Errors state the cause; `importPreset` prefixes the file path.
namespace bloomlab {

/// Imports a file of any engine's format, or JSON with "engine" and "settings". The format is detected from the
/// contents. `projectSettings` has the settings tagged Project that the caller knows.
ImportResult importPreset(const FilePath& path, const SettingAssignments& projectSettings = {});

/// Imports `text` as the destination of an update. Throws an Error unless it is in the file format of the engine
/// `method`, which must have one.
ImportResult importUpdateDestination(std::string_view text, BloomMethod method,
                                     const SettingAssignments& projectSettings = {});

/// Calls importUpdateDestination, and then `updateFile` of the file format of the engine of `preset`.
FileUpdate updateEngineFile(const std::string& text, const Preset& preset);

/// Returns each engine's file format, without duplicates.
std::vector<const EngineFileFormat*> listEngineFileFormats();
StringList getEngineFileExtensions();

/// Like createEnginePreset, but returns the values of keys that a file omits, with which bloom may be disabled.
Preset createFileDefaults(BloomMethod method, const SettingAssignments& projectSettings);

/// Like setValueFromText, but also accepts an enum as its index and a boolean as 1 or 0.
void setValueFromNativeText(Preset& preset, const Setting& setting, const std::string& text);

/// Throws an Error if `actual`, the import of an updated file, has other settings or more effects than `expected`.
void verifyImport(const ImportResult& expected, const ImportResult& actual);

}  // namespace bloomlab
