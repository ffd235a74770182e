#include "presets/engines/unity_urp/unity_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "presets/engines/engine_import.h"
#include "presets/engines/unity_urp/unity_profile.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

void addUnmodeledEffects(const std::string& name, const YAML::Node& component, StringList& notes) {
    if (!getUrpComponentScripts().contains(name)) {
        const auto isOverridden = [&](const auto& entry) {
            return isParameterOverridden(component, entry.first.Scalar());
        };
        // NOLINTNEXTLINE(modernize-use-ranges): YAML::Node does not model a range.
        if (std::any_of(component.begin(), component.end(), isOverridden))
            notes.push_back(fmt::format("The file sets {:.60}, which the preview does not support.", name));
        return;
    }
    for (const char* key : {"dirtIntensity", "contrast", "saturation", "hueShift", "colorFilter"}) {
        if (!isParameterOverridden(component, key)) continue;
        const std::string value = getParameterText(component, key);
        if (value != "0" && value != "1,1,1")
            notes.push_back(fmt::format("The file sets {}.{}, which the preview does not support.", name, key));
    }
}

std::optional<UrpVersion> detectUrpVersion(const UnityProfile& profile) {
    if (!profile.components.contains("Bloom")) return std::nullopt;
    return profile.components.at("Bloom").fields["maxIterations"] ? UrpVersion::Version17 : UrpVersion::Version13;
}

}  // namespace

bool isUnityFile(const std::string& text) { return text.contains("MonoBehaviour:"); }

ImportResult parseUnityFile(const std::string& text, const SettingAssignments& projectSettings) {
    const UnityProfile profile(text);
    ImportResult result = {createFileDefaults(BloomMethod::UnityUrp, projectSettings)};
    const std::optional<UrpVersion> version = detectUrpVersion(profile);
    if (version) result.preset.urp.version = *version;
    if (version == UrpVersion::Version13) {
        result.notes.emplace_back(
            "Bloom has no maxIterations, so the file was imported as URP 13. Otherwise set unity_urp.version=17.");
    }
    for (const auto& [name, document] : profile.components) {
        const YAML::Node& component = document.fields;
        if (!isComponentActive(component)) continue;
        for (const Setting* setting : getEngineSettings(BloomMethod::UnityUrp)) {
            const StringList path = splitString(setting->nativeName, '.');
            if (path.front() == name && isParameterOverridden(component, path.back()))
                setValueFromNativeText(result.preset, *setting, getParameterText(component, path.back()));
        }
        addUnmodeledEffects(name, component, result.unsupportedFeatures);
    }
    return result;
}

}  // namespace bloomlab
