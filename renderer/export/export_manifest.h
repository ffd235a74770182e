#pragma once

#include <map>
#include <optional>
#include <string>

#include "presets/preset.h"

namespace bloomlab {

constexpr const char* exportManifestName = ".bloomlab-export.json";

/// Checksums by path relative to the export directory.
using ChecksumMap = std::map<std::string, std::string>;

/// Identifies the export in a directory and lists its files.
struct ExportManifest {
    /// The name of the preset. Empty after migration from version 1, which did not record it.
    std::string name;
    /// The result of createIdentifier. Game code refers to names derived from it, so it never changes.
    std::string identifier;
    std::string target;
    ChecksumMap files;
    /// The files of the previous export, listed only while they are being replaced.
    ChecksumMap previousFiles;
    /// Whether the manifest was read from version 1, where `files` may include files of other exports.
    bool isMigrated = false;
};

/// Returns no value if `directory` has no manifest. Throws an Error with the manifest's path if it is invalid.
std::optional<ExportManifest> readExportManifest(const FilePath& directory);
std::string formatExportManifest(const ExportManifest& manifest);

/// Returns the CRC-32 and the size of `contents`, ignoring carriage returns, which version control may add.
std::string computeChecksum(std::string contents);

}  // namespace bloomlab
