#include "renderer/export/export_manifest.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <algorithm>
#include <ranges>

#include "presets/common/file_io.h"
#include "presets/preset_file.h"

namespace bloomlab {

namespace {

constexpr int manifestVersion = 2;

std::string extractDelimitedText(std::string_view text, std::string_view prefix, char terminator) {
    const std::size_t offset = text.find(prefix);
    if (offset == std::string_view::npos) return "";
    text.remove_prefix(offset + prefix.size());
    return std::string(text.substr(0, text.find(terminator)));
}

/// A version 1 manifest contains only checksums. The identifier and the target are parsed from the export's README.md.
ExportManifest migrateVersion1(const Json& json, const FilePath& directory) {
    const FilePath readmePath = directory / "README.md";
    const std::string readme =
        is_regular_file(readmePath) && !is_empty(readmePath) ? readFile(readmePath, mebibyte) : "";
    return {.identifier = extractDelimitedText(readme, "# The look \"", '"'),
            .target = extractDelimitedText(readme, "--preset preset.json --target ", ' '),
            .files = json.get<ChecksumMap>(),
            .isMigrated = true};
}

/// Validates `manifest` as untrusted input: it is shared through version control, and determines which files are
/// deleted and what code is generated.
void validateManifest(const ExportManifest& manifest) {
    for (const ChecksumMap& files : {manifest.files, manifest.previousFiles}) {
        for (const FilePath path : files | std::views::keys) {
            if (path.empty() || path.has_root_path() || std::ranges::contains(path, FilePath("..")))
                throw Error("invalid file path '{:.200}'; expected a path inside the export directory", path.string());
        }
    }
    const std::string& identifier = manifest.identifier;
    if (identifier.empty() && manifest.isMigrated) return;
    const auto isWord = [](const std::string& word) {
        return !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    };
    if (!std::ranges::all_of(splitString(identifier, ' '), isWord))
        throw Error("identifier is '{:.80}'; expected words of lower-case ASCII letters and digits", identifier);
}

}  // namespace

std::optional<ExportManifest> readExportManifest(const FilePath& directory) {
    const FilePath path = directory / exportManifestName;
    return runWithErrorContext(path.string(), [&]() -> std::optional<ExportManifest> {
        if (!exists(symlink_status(path))) return std::nullopt;
        const Json json = getValueOrThrow(parseSettingsJson(readFile(path, mebibyte)));
        if (json.contains("version") && json["version"] != manifestVersion)
            throw Error("version is {:.20}; the maximum supported version is {}", json["version"].dump(),
                        manifestVersion);
        ExportManifest manifest = json.contains("version")
                                      ? ExportManifest{json.at("name"), json.at("identifier"), json.at("target"),
                                                       json.at("files"), json.value("previous_files", ChecksumMap{})}
                                      : migrateVersion1(json, directory);
        validateManifest(manifest);
        return manifest;
    });
}

std::string formatExportManifest(const ExportManifest& manifest) {
    Json json = {{"version", manifestVersion},
                 {"name", manifest.name},
                 {"identifier", manifest.identifier},
                 {"target", manifest.target},
                 {"files", manifest.files}};
    if (!manifest.previousFiles.empty()) json["previous_files"] = manifest.previousFiles;
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string computeChecksum(std::string contents) {
    std::erase(contents, '\r');
    return fmt::format("{:08x}-{}", crc32_z(0, reinterpret_cast<const Bytef*>(contents.data()), contents.size()),
                       contents.size());
}

}  // namespace bloomlab
