#pragma once

#include "presets/settings/definitions/setting_builders.h"

namespace bloomlab {

constexpr float maxEngineValue = 1e5f;

inline FloatType createNonNegativeType(float sliderMax, float validMax = maxEngineValue) {
    return {.validRange = {0, validMax}, .sliderRange = {0, sliderMax}};
}

/// Defines an engine's settings by their native names. createEngineSettings derives their keys and labels.
template <class Settings>
class EngineSettingsBuilder {
public:
    using Condition = bool (*)(const Settings&);

    explicit EngineSettingsBuilder(Settings Preset::* group) : group_(group) {}

    /// Settings added after this call are active only if `condition` is true or null.
    EngineSettingsBuilder& setCondition(Condition condition = nullptr) {
        condition_ = condition;
        return *this;
    }

    template <class Member>
    EngineSettingsBuilder& addSetting(const std::string& nativeName, Member Settings::* member, const SettingType& type,
                                      const std::string& helpText, const std::vector<SettingTag>& tags = {}) {
        return addSetting(nativeName, definitions::createMemberAccessor(group_, member), type, helpText, tags);
    }

    EngineSettingsBuilder& addSetting(const std::string& nativeName, const SettingAccessor& accessor,
                                      const SettingType& type, const std::string& helpText,
                                      const std::vector<SettingTag>& tags = {}) {
        const auto isActive = [group = group_, condition = condition_](const Preset& preset) {
            return !condition || condition(preset.*group);
        };
        settings_.push_back({.accessor = accessor,
                             .type = type,
                             .helpText = helpText,
                             .isActive = isActive,
                             .tags = tags,
                             .nativeName = nativeName});
        return *this;
    }

    const std::vector<Setting>& getSettings() const { return settings_; }

private:
    Settings Preset::* group_;
    Condition condition_ = nullptr;
    std::vector<Setting> settings_;
};

}  // namespace bloomlab
