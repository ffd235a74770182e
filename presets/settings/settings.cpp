#include "presets/settings/settings.h"

#include <algorithm>

#include "presets/engines/engine_registry.h"
#include "presets/settings/definitions/setting_builders.h"

namespace bloomlab {

namespace {

const std::vector<Choice>& getChoices(std::string_view key) {
    return std::get<EnumType>(findSetting(key).type).choices;
}

StringList listChoiceFields(const std::vector<Choice>& choices, std::string Choice::* field) {
    StringList values;
    for (const Choice& choice : choices) values.push_back(choice.*field);
    return values;
}

}  // namespace

StringList EnumType::listKeys() const { return listChoiceFields(choices, &Choice::key); }

StringList EnumType::listDisplayNames() const { return listChoiceFields(choices, &Choice::displayName); }

bool Setting::hasTag(SettingTag tag) const { return std::ranges::contains(tags, tag); }

const std::vector<Setting>& getSettings() {
    using namespace definitions;
    static const SettingList allSettings = [] {
        SettingList result;
        for (const auto createSettings :
             {createExposureSettings, createBloomSettings, createMethodSettings, createPrefilterSettings,
              createStorageSettings, createLevelSettings, createLensSettings, createOutputSettings}) {
            result.append_range(createSettings());
        }
        for (Setting& setting : result) {
            if (setting.key != "bloom.method")
                setting.isActive = [isActiveInMethod = setting.isActive](const Preset& preset) {
                    return !isEngineMethod(preset) && isActiveInMethod(preset);
                };
        }
        result.append_range(createEngineSettings());
        return result;
    }();
    return allSettings;
}

const std::string& getName(BloomMethod method) { return getTableRow(getChoices("bloom.method"), method).key; }

float roundToValidValue(std::string_view key, double value) {
    const Range validRange = std::get<FloatType>(findSetting(key).type).validRange;
    return std::clamp(static_cast<float>(roundToSignificantDigits(value, 3)), validRange.min, validRange.max);
}

StringList getChoiceNames(std::string_view key) { return listChoiceFields(getChoices(key), &Choice::key); }

const Setting& findSetting(std::string_view key) { return *getValueOrThrow(lookUpSetting(key)); }

Expected<const Setting*> lookUpSetting(std::string_view key) {
    if (const auto match = std::ranges::find(getSettings(), key, &Setting::key); match != getSettings().end())
        return &*match;
    StringList keys;
    for (const Setting& setting : getSettings()) keys.push_back(setting.key);
    std::string closestKey = findClosestName(key, keys);
    // If `key` names a group, the suggestion is the first key of that group.
    const auto firstKeyInGroup = std::ranges::find_if(
        keys, [&](const std::string& candidateKey) { return candidateKey.starts_with(std::string(key) + "."); });
    if (firstKeyInGroup != keys.end()) closestKey = *firstKeyInGroup;
    return std::unexpected(
        Error("{:.80} is not a setting; {}", key,
              closestKey.empty() ? "'bloomlab list settings' lists all keys" : "did you mean " + closestKey + "?"));
}

}  // namespace bloomlab
