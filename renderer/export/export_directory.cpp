#include "renderer/export/export_directory.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <ranges>

#include "presets/common/file_io.h"
#include "presets/common/staged_file.h"
#include "presets/preset_file.h"
#include "renderer/export/export_name.h"
#include "renderer/export/graph_export.h"

namespace bloomlab {

namespace {

constexpr const char* presetFileName = "preset.json";

/// Returns no value unless `path` is a regular file. Does not follow symbolic links.
std::optional<std::string> readRegularFile(const FilePath& path) {
    return runWithErrorContext(path.string(), [&]() -> std::optional<std::string> {
        if (!is_regular_file(symlink_status(path))) return std::nullopt;
        return is_empty(path) ? "" : readFile(path, 4096 * mebibyte);
    });
}

/// The targets for the versions of one engine write the same files, so each may update the export of another.
bool isSameTarget(const std::string& name, const ExportTarget& target) {
    const auto namedTarget = std::ranges::find(getExportTargets(), name, &ExportTarget::name);
    return name == target.name || (namedTarget != getExportTargets().end() && target.engineMethod &&
                                   namedTarget->engineMethod == target.engineMethod);
}

ExportManifest createIdentity(const ExportTarget& target, const ExportSource& source) {
    const auto sourceManifest = source.path.filename() == presetFileName
                                    ? readExportManifest(absolute(source.path).parent_path())
                                    : std::nullopt;
    if (!sourceManifest || sourceManifest->identifier.empty())
        return {source.name, createIdentifier(source.name), target.name};
    return {sourceManifest->isMigrated ? sourceManifest->identifier : sourceManifest->name, sourceManifest->identifier,
            target.name};
}

/// Returns the identifier of `existing` if it is an export of the preset `name`.
std::optional<std::string> matchIdentifier(const ExportManifest& existing, const std::string& name) {
    if (!existing.isMigrated) {
        // A name equals its identifier if it was taken from a version 1 manifest.
        const bool isSamePreset =
            normalizeName(existing.name) == normalizeName(name) ||
            (existing.name == existing.identifier && existing.identifier == createIdentifier(name));
        return isSamePreset ? std::optional(existing.identifier) : std::nullopt;
    }
    // Version 1 had no checksum in its identifiers, and exported a preset.json as "preset" beside the original files.
    const std::string identifier = fmt::format("{}", fmt::join(splitIdentifierWords(name), " "));
    const auto hasIdentifier = [&](const std::string& file) {
        return replaceAll(convertToLowerCase(file), "_", "").starts_with(replaceAll(identifier, " ", "") + "bloom");
    };
    const bool isSamePreset =
        existing.identifier == identifier ||
        (existing.identifier == "preset" && std::ranges::any_of(existing.files | std::views::keys, hasIdentifier));
    return isSamePreset ? std::optional(identifier) : std::nullopt;
}

/// Removes the parent directories of the relative path `name` below `root` that are empty.
void removeEmptyParents(const FilePath& root, const FilePath& name) {
    std::error_code errorCode;
    for (FilePath parent = name.parent_path(); !parent.empty(); parent = parent.parent_path()) {
        if (is_directory(symlink_status(root / parent, errorCode))) remove(root / parent, errorCode);
    }
}

}  // namespace

ExportDirectory::ExportDirectory(FilePath path, const ExportTarget& target, ExportSource source)
    : path_(std::move(path)), source_(std::move(source)), identity_(createIdentity(target, source_)) {
    if (path_.empty()) return;
    if (runWithErrorContext(path_.string(), [&] { return exists(path_) && !is_directory(path_); }))
        throw Error("{}: is a file; expected a directory", path_.string());
    previous_ = readExportManifest(path_).value_or(ExportManifest{});
    const auto isPresent = [&](const std::string& name) { return exists(symlink_status(path_ / name)); };
    // Deleting the files of an export, which leaves the hidden manifest, makes its directory available again.
    if (std::ranges::none_of(previous_.files | std::views::keys, isPresent)) previous_ = {};
    if (previous_.identifier.empty()) return;
    const std::optional<std::string> identifier = matchIdentifier(previous_, identity_.name);
    if (!identifier || !isSameTarget(previous_.target, target)) {
        throw Error(
            "{}: nothing was exported, because it contains the export of '{}' for {}, and is limited to one "
            "export. Choose another directory for '{}' and {}, or delete that export first.",
            path_.string(), previous_.isMigrated ? previous_.identifier : previous_.name, previous_.target,
            identity_.name, target.name);
    }
    identity_.identifier = *identifier;
}

bool ExportDirectory::isUnmodified(const std::string& name, const std::optional<std::string>& checksum) const {
    const auto isListed = [&](const ChecksumMap& files) { return files.contains(name) && files.at(name) == checksum; };
    return isListed(previous_.files) || isListed(previous_.previousFiles);
}

void ExportDirectory::collectRemovals(const FileSet& files, const InputFiles& inputs, DirectoryUpdate& update) const {
    // Version 1 allowed several exports in one directory, so only the subdirectories that this export writes are known
    // to belong to it.
    const auto isOwned = [&](const FilePath& name) {
        const auto isSibling = [&](const FilePath& exportedPath) {
            return exportedPath.parent_path() == name.parent_path();
        };
        return !previous_.isMigrated ||
               (name.has_parent_path() && std::ranges::any_of(files | std::views::keys, isSibling));
    };
    ChecksumMap candidates = previous_.files;
    candidates.insert_range(previous_.previousFiles);
    for (const auto& [name, checksum] : candidates) {
        if (files.contains(name) || !exists(symlink_status(path_ / name))) continue;
        if (inputs.findInput(path_ / name)) {
            update.manifest.files.emplace(name, checksum);
        } else if (const auto existingChecksum = readRegularFile(path_ / name).transform(computeChecksum);
                   isOwned(name) && isUnmodified(name, existingChecksum)) {
            update.removedFiles.push_back(name);
            update.previousChecksums[name] = *existingChecksum;
        } else {
            update.notes.push_back(fmt::format("{} is no longer part of the export. It was kept, because {}.",
                                               (path_ / name).string(),
                                               isOwned(name) ? "it has been edited" : "another export may use it"));
        }
    }
}

void ExportDirectory::rejectUnidentifiedExport(const FileSet& files, bool isDirectoryPreset) const {
    const auto isUnlisted = [&](const std::string& name) {
        return !name.contains('/') && !name.starts_with("picture") && !name.ends_with(graphFileSuffix) &&
               !previous_.files.contains(name);
    };
    const auto isOtherExportedCode = [&](const std::filesystem::directory_entry& entry) {
        const std::string name = entry.path().filename().string();
        return (name.contains("_bloom.") || name.ends_with("BloomPass.js")) && !files.contains(name);
    };
    if (previous_.isMigrated ? std::ranges::any_of(files | std::views::keys, isUnlisted)
                             : isDirectoryPreset && std::ranges::any_of(std::filesystem::directory_iterator(path_),
                                                                        isOtherExportedCode)) {
        throw Error(
            "{}: nothing was exported, because it contains an export that cannot be identified without its {}. Restore "
            "that file, or choose another directory.",
            path_.string(), previous_.isMigrated ? "README.md" : exportManifestName);
    }
}

DirectoryUpdate ExportDirectory::computeUpdate(FileSet files, InputFiles inputs) const {
    inputs.addPaths(listReferencedFiles(source_.preset));
    // Exporting the directory's preset.json preserves that file and its images. If the source preset differs from that
    // file, the file is treated as output of the previous export and is replaced.
    const bool isDirectoryPreset = InputFiles({source_.path}).findInput(path_ / presetFileName).has_value();
    const Preset savedPreset = isDirectoryPreset ? loadPreset(source_.path) : Preset{};
    const bool shouldKeepPreset = isDirectoryPreset && savedPreset == source_.preset;
    if (shouldKeepPreset)
        std::erase_if(
            files, [](const auto& file) { return file.first == presetFileName || file.first.starts_with("source/"); });
    if (shouldKeepPreset || !isDirectoryPreset) inputs.addPaths({source_.path});
    inputs.addPaths(listReferencedFiles(savedPreset));

    if (previous_.identifier.empty()) rejectUnidentifiedExport(files, isDirectoryPreset);
    DirectoryUpdate update = {.manifest = identity_};
    collectRemovals(files, inputs, update);
    StringList conflicts;
    for (auto& [name, contents] : files) {
        const FilePath path = path_ / name;
        update.manifest.files[name] = computeChecksum(contents);
        const std::optional<std::string> existingContents = readRegularFile(path);
        if (existingContents == contents) continue;
        const std::optional<std::string> existingChecksum = existingContents.transform(computeChecksum);
        if (existingChecksum) update.previousChecksums[name] = *existingChecksum;
        if (const auto input = inputs.findInput(path))
            throw Error("{}: nothing was exported, as it would replace the input {}", path_.string(), input->string());
        const bool isParentBlocked = exists(symlink_status(path.parent_path())) && !is_directory(path.parent_path());
        if (isParentBlocked || (exists(symlink_status(path)) && !isUnmodified(name, existingChecksum)))
            conflicts.push_back(name);
        update.writtenFiles.emplace(name, std::move(contents));
    }
    if (isDirectoryPreset && std::ranges::contains(conflicts, presetFileName)) {
        throw Error(
            "{}: nothing was exported, because the preset differs from its edited preset.json. Save the changes in "
            "that file first.",
            path_.string());
    }
    if (!conflicts.empty()) {
        throw Error(
            "{}: nothing was exported, as it would overwrite files that were modified or not generated by bloomlab: "
            "{}. Choose another directory.",
            path_.string(), fmt::join(conflicts, ", "));
    }
    if (isDirectoryPreset && update.writtenFiles.contains(presetFileName))
        update.notes.push_back(source_.path.string() +
                               " is part of the export, and is updated with the changed settings.");
    return update;
}

void ExportDirectory::applyUpdate(const DirectoryUpdate& update) const {
    // The transitional manifest lists both the old and the new checksums, so that a later export can complete an
    // interrupted one.
    ExportManifest transitionalManifest = update.manifest;
    transitionalManifest.previousFiles = update.previousChecksums;
    try {
        runWithErrorContext(path_.string(), [&] {
            create_directories(path_);
            std::list<StagedFile> stagedFiles;
            stagedFiles.emplace_back(path_ / exportManifestName, formatExportManifest(transitionalManifest));
            for (const auto& [name, contents] : update.writtenFiles) {
                create_directories((path_ / name).parent_path());
                runWithErrorContext(name, [&] { stagedFiles.emplace_back(path_ / name, contents); });
            }
            StagedFile manifest(path_ / exportManifestName, formatExportManifest(update.manifest));
            std::ranges::for_each(stagedFiles, &StagedFile::commitFile);
            for (const std::string& name : update.removedFiles) {
                remove(path_ / name);
                removeEmptyParents(path_, name);
            }
            manifest.commitFile();
        });
    } catch (const Error&) {
        for (const std::string& name : update.writtenFiles | std::views::keys) removeEmptyParents(path_, name);
        throw;
    }
}

}  // namespace bloomlab
