#include "presets/engines/engine_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "presets/engines/engine_import.h"
#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

/// Joins nested keys with dots. Slashes in a key also become dots.
void flattenJsonSettings(const Json& json, const std::string& prefix, Json& flatSettings) {
    for (const auto& item : json.items()) {
        const std::string key = prefix + replaceAll(item.key(), "/", ".");
        if (item.value().is_object()) {
            flattenJsonSettings(item.value(), key + ".", flatSettings);
        } else {
            flatSettings[key] = item.value();
        }
    }
}

void setValueFromEngineJson(Preset& preset, const Setting& setting, const Json& value) {
    const auto* enumType = std::get_if<EnumType>(&setting.type);
    if (!enumType) return setValueFromJson(preset, setting, value);
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    StringList nativeNames;
    for (int index = 0; index < std::ssize(enumType->choices); ++index) {
        nativeNames.push_back(
            getEngineDescriptor(*setting.engine).formatChoiceIdentifier(enumType->choices[index].key));
        // Qualified names such as THREE.AgXToneMapping and BlendFunction.ADD are accepted.
        if (convertToLowerCase(splitString(text, '.').back()) == convertToLowerCase(nativeNames.back()))
            return setting.accessor.setValue(preset, index);
    }
    if (value.is_number()) throw Error("{} is {}; expected {}", setting.key, text, formatAlternatives(nativeNames));
    setValueFromNativeText(preset, setting, text);
}

BloomMethod parseEngineName(const Json& name) {
    StringList engineNames;
    for (const BloomMethod method : listEngineMethods()) {
        if (name.is_string() && convertToLowerCase(name.get<std::string>()) == getName(method)) return method;
        engineNames.push_back(getName(method));
    }
    throw Error("engine is {:.60}; expected {}", name.dump(), formatAlternatives(engineNames));
}

}  // namespace

bool isEngineJson(std::string_view json) {
    return json.contains("\"engine\"") && getValueOrThrow(parseSettingsJson(json)).contains("engine");
}

ImportResult parseEngineJson(const std::string& text, const SettingAssignments& projectSettings) {
    const Json document = getValueOrThrow(parseSettingsJson(text));
    if (!document.contains("settings") || !document["settings"].is_object())
        throw Error("\"settings\" is missing or is not a JSON object");
    const BloomMethod method = parseEngineName(document.at("engine"));
    const EngineDescriptor& engine = getEngineDescriptor(method);
    Json flatSettings = Json::object();
    flattenJsonSettings(document["settings"], "", flatSettings);
    engine.normalizeJsonSettings(flatSettings);

    // The version is parsed first, because the defaults of the other keys depend on it.
    Preset preset = createEnginePreset(method);
    for (const Setting* setting : getEngineSettings(method)) {
        if (!setting->hasTag(SettingTag::Version) || !flatSettings.contains(setting->nativeName)) continue;
        setValueFromEngineJson(preset, *setting, flatSettings[setting->nativeName]);
        flatSettings.erase(setting->nativeName);
    }
    SettingAssignments knownSettings = projectSettings;
    knownSettings.merge(getTaggedValues(preset, SettingTag::Version));
    preset = createFileDefaults(method, knownSettings);
    const StringList ignoredNames = {"mipmapBlur", "resolution", "kernelSize", "resolutionScale"};
    for (const auto& item : flatSettings.items()) {
        const std::string key = engine.getKeyPrefix() + "." + item.key();
        if (!std::ranges::contains(ignoredNames, splitString(key, '.').back()))
            setValueFromEngineJson(preset, findSetting(key), item.value());
    }
    return {preset};
}

std::string formatEngineJson(const Preset& preset) {
    Json document = {{"engine", getName(preset.bloom.method)}};
    for (const Setting* setting : getEngineSettings(preset.bloom.method)) {
        const bool isEnum = std::holds_alternative<EnumType>(setting->type);
        Json* node = &document["settings"];
        for (const std::string& segment : splitString(setting->nativeName, '.')) node = &(*node)[segment];
        *node = isEnum ? Json(formatNativeChoice(*setting, preset)) : Json::parse(formatValue(*setting, preset));
    }
    return document.dump(2) + "\n";
}

std::string formatNativeChoice(const Setting& setting, const Preset& preset) {
    const Choice& choice =
        std::get<EnumType>(setting.type).choices.at(std::get<int>(setting.accessor.getValue(preset)));
    return getEngineDescriptor(setting.engine.value()).formatChoiceIdentifier(choice.key);
}

std::string convertChoiceToPascalCase(const std::string& choiceKey) {
    std::string identifier;
    for (const std::string& word : splitString(choiceKey, '-'))
        identifier += word == "agx" ? "AgX" : capitalizeString(word);
    return identifier;
}

}  // namespace bloomlab
