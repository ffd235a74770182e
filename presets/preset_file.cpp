#include "presets/preset_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>
#include <set>

#include "presets/common/error.h"
#include "presets/common/file_io.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

constexpr int maxJsonDepth = 64;
constexpr std::size_t maxJsonValueCount = 10'000;
constexpr std::uintmax_t maxSettingsFileBytes = 16 * mebibyte;

void validatePresetVersion(const Json& document) {
    if (!document.contains("version")) throw Error("version is missing; expected \"version\": {}", presetVersion);
    const Json& version = document["version"];
    if (version == presetVersion) return;
    if (version.is_number() && version > presetVersion) {
        throw Error("version is {}, from a newer bloomlab; this build supports version {}", version.dump(),
                    presetVersion);
    }
    throw Error("version is {:.60}; expected {}", version.dump(), presetVersion);
}

bool isGroupKey(const std::string& key) {
    return std::ranges::any_of(getSettings(),
                               [&](const Setting& setting) { return setting.key.starts_with(key + "."); });
}

bool isSettingKey(const std::string& key) { return std::ranges::contains(getSettings(), key, &Setting::key); }

void parseSettingGroup(Preset& preset, const Json& group, const std::string& prefix, const FilePath& baseDirectory) {
    for (const auto& item : group.items()) {
        const std::string key = prefix + item.key();
        const Json& value = item.value();
        if (isGroupKey(key) && !value.is_object()) {
            throw Error("{} is {:.60}; expected a JSON object of settings", key, value.dump());
        }
        // An unknown group is also traversed, because the full key gives a better suggestion.
        if (isGroupKey(key) || (value.is_object() && !value.empty() && !isSettingKey(key))) {
            parseSettingGroup(preset, value, key + ".", baseDirectory);
        } else {
            setValueFromJson(preset, findSetting(key), value, baseDirectory);
        }
    }
}

/// The leaves of `tree` are formatted values. A group of at most two leaves is formatted on one line.
std::string formatSettingGroup(const Json& tree, std::size_t depth) {
    if (tree.is_string()) return tree.get<std::string>();
    StringList members;
    for (const auto& item : tree.items()) {
        members.push_back(fmt::format("\"{}\": {}", item.key(), formatSettingGroup(item.value(), depth + 1)));
    }
    const auto isLeaf = [](const Json& member) { return member.is_string(); };
    if (tree.size() <= 2 && std::ranges::all_of(tree, isLeaf)) {
        return fmt::format("{{{}}}", fmt::join(members, ", "));
    }
    const std::string indent(2 * depth, ' ');
    return fmt::format("{{\n{0}  {1}\n{0}}}", indent, fmt::join(members, ",\n  " + indent));
}

/// Returns an empty string if `path` is missing or unreadable.
std::string tryReadSettingsFile(const FilePath& path) try { return readSettingsFile(path); } catch (const Error&) {
    return "";
}

}  // namespace

std::string readSettingsFile(const FilePath& path) { return readFile(path, maxSettingsFileBytes); }

Expected<Json> parseSettingsJson(std::string_view text) {
    // The JSON parser silently keeps the last of two duplicate keys, and has no depth or size limit.
    StringList keyPath;
    std::set<std::string> seenKeys;
    std::size_t valueCount = 0;
    const auto validateEvent = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > maxJsonDepth) throw Error("JSON is nested deeper than the limit of {}", maxJsonDepth);
        if (++valueCount > maxJsonValueCount) throw Error("JSON exceeds the limit of {} values", maxJsonValueCount);
        if (event == Json::parse_event_t::key) {
            keyPath.resize(depth);
            keyPath.back() = parsed.get<std::string>();
            const std::string key = fmt::format("{}", fmt::join(keyPath, "."));
            const bool isInArray = std::ranges::contains(keyPath, "");
            if (!isInArray && !seenKeys.insert(key).second) throw Error("duplicate key {:.80}", key);
        }
        return true;
    };
    try {
        return Json::parse(text, validateEvent, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        return std::unexpected(Error("file is not valid UTF-8 JSON: {:.300}", message.substr(message.find("] ") + 2)));
    } catch (const Error& error) {
        return std::unexpected(error);  // The callback can stop the parser only by throwing.
    }
}

Preset parsePreset(std::string_view text, const FilePath& baseDirectory) {
    Json document = getValueOrThrow(parseSettingsJson(text));
    if (!document.is_object()) throw Error("root value is a JSON {}; expected an object", document.type_name());
    if (document.contains("engine"))
        throw Error("file contains engine settings; convert it to a preset with 'bloomlab import'");
    validatePresetVersion(document);
    document.erase("version");
    document.erase("$schema");  // Only text editors use "$schema".
    Preset preset;
    parseSettingGroup(preset, document, "", baseDirectory);
    return preset;
}

std::string formatPreset(const Preset& preset, const FilePath& baseDirectory, const std::string& schemaUri) {
    Json tree;
    if (!schemaUri.empty()) tree["$schema"] = Json(schemaUri).dump();
    tree["version"] = fmt::to_string(presetVersion);
    for (const Setting& setting : getSettings()) {
        Json* node = &tree;
        for (const std::string& keySegment : splitString(setting.key, '.')) node = &(*node)[keySegment];
        *node = formatValue(setting, preset, baseDirectory);
    }
    return formatSettingGroup(tree, 0) + "\n";
}

Preset loadPreset(const std::filesystem::path& path) {
    return runWithErrorContext(path.string(),
                               [&] { return parsePreset(readSettingsFile(path), absolute(path).parent_path()); });
}

void savePreset(const std::filesystem::path& path, const Preset& preset) {
    const Json existing = parseSettingsJson(tryReadSettingsFile(path)).value_or(Json());
    const std::string schemaUri =
        existing.contains("$schema") && existing["$schema"].is_string() ? existing["$schema"].get<std::string>() : "";
    runWithErrorContext(path.string(),
                        [&] { writeFile(path, formatPreset(preset, absolute(path).parent_path(), schemaUri)); });
}

std::vector<FilePath> listReferencedFiles(const Preset& preset) {
    std::vector<FilePath> paths;
    for (const Setting& setting : getSettings()) {
        const SettingValue value = setting.accessor.getValue(preset);
        if (const auto* path = std::get_if<FilePath>(&value); path && !path->empty()) paths.push_back(*path);
    }
    return paths;
}

bool isPresetFile(const FilePath& path) {
    const Json document = parseSettingsJson(tryReadSettingsFile(path)).value_or(Json());
    const auto isKnownKey = [](const std::string& key) {
        return key == "version" || key == "$schema" || isGroupKey(key) || isSettingKey(key);
    };
    return document.contains("version") && document["version"] == presetVersion &&
           std::ranges::all_of(document.get_ref<const Json::object_t&>() | std::views::keys, isKnownKey);
}

bool hasJsonComments(const FilePath& path) {
    const std::string text = tryReadSettingsFile(path);
    return !Json::accept(text) && Json::accept(text, /*ignore_comments=*/true);
}

}  // namespace bloomlab
