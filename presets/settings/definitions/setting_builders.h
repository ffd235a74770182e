#pragma once

#include <type_traits>

#include "presets/settings/settings.h"

// The functions that define each category of settings, and their shared helpers.
namespace bloomlab::definitions {

using SettingList = std::vector<Setting>;

SettingList createExposureSettings();
SettingList createBloomSettings();
SettingList createMethodSettings();
SettingList createPrefilterSettings();
SettingList createStorageSettings();
SettingList createLevelSettings();
SettingList createLensSettings();
SettingList createOutputSettings();

/// Each display name is the capitalized key, with spaces for hyphens.
inline EnumType createEnumType(const StringList& keys) {
    EnumType type;
    for (const std::string& key : keys) type.choices.push_back({key, capitalizeString(replaceAll(key, "-", " "))});
    return type;
}

/// `table` is an enum table whose rows have a `key` and a `displayName`.
EnumType createEnumTypeFromTable(const auto& table) {
    EnumType type;
    for (const auto& row : table) type.choices.push_back({std::string(row.key), std::string(row.displayName)});
    return type;
}

/// `getReference` returns a reference to the setting's field in a preset.
template <class ReferenceGetter>
SettingAccessor createAccessor(ReferenceGetter getReference) {
    using FieldType = std::remove_cvref_t<std::invoke_result_t<ReferenceGetter, Preset&>>;
    using StoredType = std::conditional_t<std::is_enum_v<FieldType>, int, FieldType>;
    return {[=](const Preset& preset) -> SettingValue { return static_cast<StoredType>(getReference(preset)); },
            [=](Preset& preset, const SettingValue& value) {
                getReference(preset) = static_cast<FieldType>(std::get<StoredType>(value));
            }};
}

template <class... Members>
SettingAccessor createMemberAccessor(Members... memberPath) {
    return createAccessor([=](auto& preset) -> auto& { return (preset.*....*memberPath); });
}

template <class... Members>
SettingAccessor createBloomAccessor(Members... memberPath) {
    return createMemberAccessor(&Preset::bloom, memberPath...);
}

inline bool hasBloomMethod(const Preset& preset) { return preset.bloom.method != BloomMethod::None; }

template <BloomMethod... Methods>
bool isAnyMethod(const Preset& preset) {
    return ((preset.bloom.method == Methods) || ...);
}

}  // namespace bloomlab::definitions
