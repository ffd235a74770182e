#pragma once

#include "presets/common/input_files.h"
#include "renderer/export/export.h"
#include "renderer/export/export_manifest.h"

namespace bloomlab {

/// The preset that is being exported.
struct ExportSource {
    std::string name;
    /// The preset file, or empty for a built-in or unsaved preset.
    FilePath path;
    Preset preset;
};

/// The changes that writing an export makes to its directory.
struct DirectoryUpdate {
    /// The files that are new or have new contents.
    FileSet writtenFiles;
    /// Unmodified files of the previous export that this one does not have.
    StringList removedFiles;
    StringList notes;
    ExportManifest manifest;
    /// The checksums of the existing files that are replaced or removed.
    ChecksumMap previousChecksums;
};

/// A directory that holds one export: one preset for one target. Other files in it are never changed.
class ExportDirectory {
public:
    /// Throws an Error if `path` holds an export of another preset or for another target. `path` may be empty, for
    /// an export that has a name but is not written to a directory.
    ExportDirectory(FilePath path, const ExportTarget& target, ExportSource source);

    /// The name and the identifier are preserved when an export's preset.json is exported again.
    const std::string& getName() const { return identity_.name; }
    const std::string& getIdentifier() const { return identity_.identifier; }

    /// Throws an Error if one of `files` would replace an input, an edited file or a file that no export wrote.
    DirectoryUpdate computeUpdate(FileSet files, InputFiles inputs = {}) const;

    /// Stages every file before it replaces any, so that a full disk leaves the previous export complete.
    void applyUpdate(const DirectoryUpdate& update) const;

private:
    /// Returns whether the previous export wrote the file `name` with `checksum`.
    bool isUnmodified(const std::string& name, const std::optional<std::string>& checksum) const;
    /// Throws an Error if the directory contains an export but its manifest is missing or has no identifier.
    void rejectUnidentifiedExport(const FileSet& files, bool isDirectoryPreset) const;
    void collectRemovals(const FileSet& files, const InputFiles& inputs, DirectoryUpdate& update) const;

    FilePath path_;
    ExportSource source_;
    /// The new manifest, without its files.
    ExportManifest identity_;
    ExportManifest previous_;
};

}  // namespace bloomlab
