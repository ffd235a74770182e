#include "presets/engines/engine_registry.h"

#include <fmt/core.h>

namespace bloomlab {

namespace {

constexpr auto engineDescriptors = std::to_array<MethodEntry<const EngineDescriptor&()>>({
    {BloomMethod::Godot3, getGodot3Descriptor},
    {BloomMethod::Godot4, getGodot4Descriptor},
    {BloomMethod::UnityUrp, getUrpDescriptor},
    {BloomMethod::Bevy, getBevyDescriptor},
    {BloomMethod::Three, getThreeDescriptor},
    {BloomMethod::Pmndrs, getPmndrsDescriptor},
});
static_assert(hasEntryPerMethod(engineDescriptors, MethodKind::Engine));

}  // namespace

std::vector<BloomMethod> listEngineMethods() {
    std::vector<BloomMethod> methods;
    methods.reserve(engineDescriptors.size());
    for (const auto& entry : engineDescriptors) methods.push_back(entry.method);
    return methods;
}

const EngineDescriptor& getEngineDescriptor(BloomMethod method) {
    return getRegisteredFunction(engineDescriptors, method)();
}

std::vector<Setting> createEngineSettings() {
    std::vector<Setting> settings;
    for (const BloomMethod method : listEngineMethods()) {
        const EngineDescriptor& engine = getEngineDescriptor(method);
        for (Setting& setting : engine.createSettings()) {
            const std::string lastSegment = splitString(setting.nativeName, '.').back();
            setting.key = engine.getKeyPrefix() + "." + setting.nativeName;
            setting.label = lastSegment.size() == 1 ? setting.nativeName : lastSegment;
            setting.category = SettingCategory::Engine;
            setting.engine = method;
            setting.isActive = [method, isActiveInEngine = setting.isActive](const Preset& preset) {
                return preset.bloom.method == method && isActiveInEngine(preset);
            };
            settings.push_back(std::move(setting));
        }
    }
    return settings;
}

std::vector<const Setting*> getEngineSettings(BloomMethod method) {
    std::vector<const Setting*> engineSettings;
    for (const Setting& setting : getSettings()) {
        if (setting.engine == method) engineSettings.push_back(&setting);
    }
    return engineSettings;
}

SettingAssignments getTaggedValues(const Preset& preset, SettingTag tag) {
    SettingAssignments values;
    for (const Setting* setting : getEngineSettings(preset.bloom.method)) {
        if (setting->hasTag(tag)) values[setting->key] = formatValue(*setting, preset);
    }
    return values;
}

Preset createEnginePreset(BloomMethod method, const SettingAssignments& projectSettings) {
    Preset preset = {.bloom = {.method = method}};
    for (const auto& [key, text] : projectSettings) {
        if (const Setting& setting = findSetting(key); setting.engine == method)
            setValueFromText(preset, setting, text);
    }
    getEngineDescriptor(method).applyVersionDefaults(preset);
    return preset;
}

StringList listModelLimitations(const Preset& preset) {
    if (!isEngineMethod(preset)) return {};
    const EngineDescriptor& engine = getEngineDescriptor(preset.bloom.method);
    StringList limitations;
    if (!engine.isVerified())
        limitations.push_back(
            fmt::format("{} is modeled from the engine's source, not compared with the running engine.",
                        getMethodTraits(preset.bloom.method).displayName));
    limitations.append_range(engine.listLimitations(preset));
    return limitations;
}

}  // namespace bloomlab
