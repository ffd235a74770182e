#include "presets/settings/setting_value.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

#include "presets/common/overloaded.h"

namespace bloomlab {

namespace {

using OptionalSettingValue = std::optional<SettingValue>;
using ParsedAssignment = std::expected<Assignment, AssignmentError>;

bool isNumberInRange(const Json& json, Range range) {
    return json.is_number() && range.containsValue(json.get<float>());
}

OptionalSettingValue parseTypedValue(const FloatType& floatType, const Json& json) {
    return isNumberInRange(json, floatType.validRange) ? OptionalSettingValue(json.get<float>()) : std::nullopt;
}

OptionalSettingValue parseTypedValue(const IntegerType& integerType, const Json& json) {
    if (!json.is_number()) return std::nullopt;
    const auto number = json.get<double>();
    if (number < integerType.min || number > integerType.max ||
        std::fmod(number - integerType.min, integerType.step) != 0)
        return std::nullopt;
    return static_cast<int>(number);
}

OptionalSettingValue parseTypedValue(const EnumType& enumType, const Json& json) {
    // A choice key that is a version, such as 4.6, may be given as a JSON number.
    const auto isMatchingKey = [&](const std::string& key) {
        return json.is_string() ? key == convertToLowerCase(trimString(json.get<std::string>()))
                                : json.is_number() && Json::parse(key, nullptr, false) == json;
    };
    const auto match = std::ranges::find_if(enumType.choices, isMatchingKey, &Choice::key);
    if (match == enumType.choices.end()) return std::nullopt;
    return static_cast<int>(match - enumType.choices.begin());
}

OptionalSettingValue parseTypedValue(BooleanType /*type*/, const Json& json) {
    return json.is_boolean() ? OptionalSettingValue(json.get<bool>()) : std::nullopt;
}

OptionalSettingValue parseTypedValue(ColorType /*type*/, const Json& json) {
    const auto isChannel = [](const Json& channel) { return isNumberInRange(channel, {0, 1}); };
    const bool isValid = json.is_array() && json.size() == 3 && std::ranges::all_of(json, isChannel);
    return isValid ? OptionalSettingValue(json.get<Rgb>()) : std::nullopt;
}

OptionalSettingValue parseTypedValue(FileType /*type*/, const Json& json) {
    if (!json.is_string()) return std::nullopt;
    std::string path = json.get<std::string>();
    std::ranges::replace(path, '\\', '/');  // Windows separators are accepted.
    return FilePath(path);
}

/// Resolves symbolic links in the parent directories, where they affect "..", and preserves the file name.
ParsedAssignment resolveFile(const Setting& setting, const FilePath& path) try {
    const FilePath resolvedPath = weakly_canonical(absolute(path).parent_path()) / path.filename();
    Json(resolvedPath.string()).dump();  // Throws if the path is not UTF-8, which a preset cannot store.
    std::error_code errorCode;
    const std::filesystem::file_status fileStatus = status(resolvedPath, errorCode);
    if (is_regular_file(fileStatus)) return Assignment{&setting, resolvedPath};
    return std::unexpected(AssignmentError{
        status_known(fileStatus)
            ? Error("{}: file not found: {}", setting.key, resolvedPath.string())
            : Error("{}: {} cannot be read: {}", setting.key, resolvedPath.string(), errorCode.message()),
        AssignmentError::Cause::UnreadableFile});
} catch (const std::exception& error) {
    return std::unexpected(AssignmentError{Error("{}: {}", setting.key, error.what())});
}

ParsedAssignment parseJsonValue(const Setting& setting, const Json& json, std::string_view sourceText,
                                const FilePath& baseDirectory = ".") {
    const OptionalSettingValue value =
        std::visit([&](const auto& type) { return parseTypedValue(type, json); }, setting.type);
    if (!value) {
        return std::unexpected(
            AssignmentError{Error("{} is {:.60}; expected {}", setting.key, sourceText.empty() ? "empty" : sourceText,
                                  describeValidValues(setting))});
    }
    if (const auto* path = std::get_if<FilePath>(&*value); path && !path->empty())
        return resolveFile(setting, baseDirectory / *path);
    return Assignment{&setting, *value};
}

/// Converts `text` to a JSON number, boolean or array, or else to a string.
Json convertTextToJson(std::string_view text) {
    text = trimString(text, " \t\"[]");
    if (text.contains(',')) {
        Json array = Json::array();
        for (const std::string& item : splitString(text, ',')) array.push_back(convertTextToJson(item));
        return array;
    }
    const std::string token = convertToLowerCase(text);
    if (token == "true" || token == "false") return token == "true";
    const std::optional<double> number = parseNumber(token);
    return number ? Json(*number) : Json(token);
}

ParsedAssignment parseTextValue(const Setting& setting, std::string_view text) {
    const bool isPath = std::holds_alternative<FileType>(setting.type);
    return parseJsonValue(setting, isPath ? Json(trimString(text, "\"")) : convertTextToJson(text), text);
}

void applyOrThrow(Preset& preset, const ParsedAssignment& assignment) {
    if (!assignment) throw Error(assignment.error().error);
    assignment->setting->accessor.setValue(preset, assignment->value);
}

}  // namespace

std::string describeValidValues(const Setting& setting) {
    return std::visit(
        Overloaded{
            [](const FloatType& type) {
                return fmt::format("a number from {} to {}", type.validRange.min, type.validRange.max);
            },
            [](const IntegerType& type) {
                const std::string stepSuffix = type.step == 1 ? "" : fmt::format(" in steps of {}", type.step);
                return fmt::format("an integer from {} to {}{}", type.min, type.max, stepSuffix);
            },
            [](const EnumType& type) { return formatAlternatives(type.listKeys()); },
            [](BooleanType /*type*/) { return std::string("true or false"); },
            [](ColorType /*type*/) { return std::string("three numbers from 0 to 1, such as [1, 0.5, 0.2]"); },
            [](FileType /*type*/) { return std::string("the path of a file, or \"\" for none"); },
        },
        setting.type);
}

std::string formatLiteral(const Setting& setting, const Preset& preset) {
    const std::string text = formatValue(setting, preset);
    const bool needsDecimalPoint =
        std::holds_alternative<FloatType>(setting.type) && text.find_first_of(".e") == std::string::npos;
    return needsDecimalPoint ? text + ".0" : text;
}

std::string formatValue(const Setting& setting, const Preset& preset, const FilePath& baseDirectory) {
    const SettingValue value = setting.accessor.getValue(preset);
    if (const auto* enumType = std::get_if<EnumType>(&setting.type)) {
        return fmt::format("\"{}\"", enumType->choices.at(std::get<int>(value)).key);
    }
    return std::visit(
        Overloaded{
            [](const Rgb& color) { return fmt::format("[{}]", fmt::join(color, ", ")); },
            [&](const FilePath& filePath) {
                return Json(filePath.lexically_proximate(weakly_canonical(absolute(baseDirectory))).generic_string())
                    .dump();
            },
            // Adding zero converts -0, which a slider can produce, to 0.
            [](float number) { return fmt::to_string(number + 0.0f); },
            [](auto other) { return fmt::to_string(other); }},
        value);
}

void setValueFromJson(Preset& preset, const Setting& setting, const Json& json, const FilePath& baseDirectory) {
    applyOrThrow(preset, parseJsonValue(setting, json, json.dump(), baseDirectory));
}

void setValueFromText(Preset& preset, const Setting& setting, std::string_view text) {
    applyOrThrow(preset, parseTextValue(setting, text));
}

std::expected<Assignment, AssignmentError> parseAssignment(std::string_view text) {
    const std::size_t equalsOffset = text.find('=');
    if (equalsOffset == std::string_view::npos)
        return std::unexpected(AssignmentError{Error("{} has no value; expected KEY=VALUE", text)});
    const Expected<const Setting*> setting = lookUpSetting(trimString(text.substr(0, equalsOffset)));
    if (!setting) return std::unexpected(AssignmentError{setting.error()});
    return parseTextValue(**setting, trimString(text.substr(equalsOffset + 1)));
}

void applyAssignment(Preset& preset, std::string_view text) { applyOrThrow(preset, parseAssignment(text)); }

void applyAssignments(Preset& preset, const SettingAssignments& assignments) {
    for (const auto& [key, text] : assignments) setValueFromText(preset, findSetting(key), text);
}

}  // namespace bloomlab
