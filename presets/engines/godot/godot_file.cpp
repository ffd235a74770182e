#include "presets/engines/godot/godot_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <map>

#include "presets/engines/engine_import.h"
#include "presets/engines/godot/godot_resource.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

constexpr const char* godotVersionKey = "godot4.version";

/// A parsed text resource or scene with exactly one Environment. It holds views into the source text.
struct GodotFile {
    explicit GodotFile(std::string_view text) : sections(parseGodotSections(text)) {
        const auto isEnvironment = [&](const GodotSection& section) {
            return (section.tag == "resource" && sections.front().getAttribute("type") == "Environment") ||
                   (section.tag == "sub_resource" && section.getAttribute("type") == "Environment");
        };
        const auto environmentCount = std::ranges::count_if(sections, isEnvironment);
        if (environmentCount > 1)
            throw Error("file has {} Environments; expected one, so save the required one as a .tres",
                        environmentCount);
        if (environmentCount == 0)
            throw Error("file has no Environment resource; a scene may reference an external .tres");
        environmentIndex = std::ranges::find_if(sections, isEnvironment) - sections.begin();
        for (const auto& [key, value] : sections[environmentIndex].properties) {
            if (!values.emplace(key, value).second) throw Error("duplicate key {:.80}", key);
        }
        const std::string_view format = sections.front().getAttribute("format");
        if (format != "2" && format != "3" && format != "4")
            throw Error("resource format is {:.20}; expected 2 (Godot 3), or 3 or 4 (Godot 4)", format);
        method = format == "2" ? BloomMethod::Godot3 : BloomMethod::Godot4;
    }

    bool hasKey(const std::string& key) const { return values.contains(key); }
    std::string getValue(const std::string& key) const { return hasKey(key) ? std::string(values.at(key)) : ""; }

    /// An update edits only the Environment, so the other sections are represented by their number of statements.
    FlatValues flattenValues() const {
        FlatValues flatValues(values.begin(), values.end());
        std::size_t statementCount = 0;
        for (const GodotSection& section : sections) statementCount += 1 + section.properties.size();
        flatValues["the count of other statements"] = std::to_string(statementCount - values.size());
        return flatValues;
    }

    std::vector<GodotSection> sections;
    std::size_t environmentIndex = 0;
    /// The properties of the Environment.
    std::map<std::string, std::string_view> values;
    BloomMethod method = BloomMethod::Godot4;
};

/// Returns the Environment property name of `setting`, or an empty string if an Environment does not store it.
std::string getGodotKey(const Setting& setting) {
    return setting.hasTag(SettingTag::Project) ? "" : replaceAll(setting.nativeName, ".", "/");
}

/// Godot omits default values, so an explicit value that equals one version's default indicates the other version.
GodotVersion inferGodotVersion(const GodotFile& file) {
    if (file.hasKey("tonemap_agx_white") || file.hasKey("tonemap_agx_contrast")) return GodotVersion::From46;
    const auto hasValue = [&](const std::string& key, double value) {
        return parseNumber(file.getValue(key)) == value;
    };
    const bool hasExplicitDefaults =
        hasValue("glow_strength", 1) || hasValue("glow_bloom", 0) ||
        (file.hasKey("glow_normalized") && file.hasKey("glow_mix") && file.hasKey("glow_levels/1"));
    const bool isBeforeVersion46 = hasValue("glow_blend_mode", 1) || hasValue("glow_levels/5", 0) ||
                                   hasValue("glow_levels/2", 0.8) || hasValue("glow_intensity", 0.3);
    return hasExplicitDefaults || isBeforeVersion46 ? GodotVersion::Before46 : GodotVersion::From46;
}

std::string formatGodotValue(const Setting& setting, const Preset& preset) {
    if (std::holds_alternative<EnumType>(setting.type))
        return std::to_string(std::get<int>(setting.accessor.getValue(preset)));
    return formatLiteral(setting, preset);
}

/// Whether the key of `setting` exists in the Environment of the Godot version that `preset` is for.
bool isEnvironmentKey(const Setting& setting, const Preset& preset) {
    const std::string key = getGodotKey(setting);
    const bool requiresVersion46 = key == "tonemap_agx_white" || key == "tonemap_agx_contrast";
    return !key.empty() && (!requiresVersion46 || getGodotSettings(preset).version == GodotVersion::From46);
}

/// Whether an update must write the key of `setting`. `current` holds the settings imported from `file`.
bool shouldWriteKey(const Setting& setting, const Preset& preset, const GodotFile& file, const Preset& current) {
    if (!isEnvironmentKey(setting, preset)) return false;
    const std::string key = getGodotKey(setting);
    const bool isChanged = setting.accessor.getValue(preset) != setting.accessor.getValue(current);
    // Existing adjustments are preserved unless `preset` enables different ones.
    if (setting.hasTag(SettingTag::ColorGrade)) return getGodotSettings(preset).isAdjustmentEnabled && isChanged;
    // A key with no effect in the preset keeps the user's value.
    if (file.hasKey(key)) return setting.isActive(preset) && isChanged;
    // Defaults differ between versions, so every active key is written. inferGodotVersion needs the other two.
    return setting.isActive(preset) || key == "tonemap_agx_white" ||
           (key == "glow_mix" && getGodotSettings(preset).isGlowEnabled);
}

}  // namespace

GodotVersion parseGodotVersion(std::string_view release) {
    return release < "4.6" ? GodotVersion::Before46 : GodotVersion::From46;
}

SettingAssignments createGodotProjectSettings(GodotVersion version) {
    return {{godotVersionKey, version == GodotVersion::Before46 ? "4.0" : "4.6"}};
}

bool isGodotFile(const std::string& text) { return text.contains("[gd_resource") || text.contains("[gd_scene"); }

ImportResult parseGodotFile(const std::string& text, const SettingAssignments& projectSettings) {
    const GodotFile file(text);
    SettingAssignments knownSettings = projectSettings;
    knownSettings.merge(createGodotProjectSettings(inferGodotVersion(file)));
    ImportResult result = {createFileDefaults(file.method, knownSettings)};
    Preset& preset = result.preset;
    if (file.method == BloomMethod::Godot4 && !projectSettings.contains(godotVersionKey)) {
        const bool isVersion46OrLater = preset.godot4.version == GodotVersion::From46;
        result.notes.push_back(fmt::format(
            "The file has no version field, and was imported as Godot {}.\nTo use the other version's defaults: "
            "bloomlab import FILE --godot {} -o PRESET",
            isVersion46OrLater ? "4.6 or later" : "4.0 to 4.5", isVersion46OrLater ? "4.5" : "4.6"));
    }
    for (const Setting* setting : getEngineSettings(file.method)) {
        const std::string key = getGodotKey(*setting);
        if (!key.empty() && file.hasKey(key)) setValueFromNativeText(preset, *setting, file.getValue(key));
    }
    const GodotSettings& godot = getGodotSettings(preset);
    const bool hasGlowMap = godot.isGlowEnabled && parseNumber(file.getValue("glow_map_strength")) != 0;
    for (const auto& [key, isEffective] : {std::pair("glow_map", hasGlowMap),
                                           {"glow_high_quality", true},
                                           {"auto_exposure_enabled", true},
                                           {"adjustment_color_correction", godot.isAdjustmentEnabled}}) {
        if (isEffective && file.hasKey(key) && file.getValue(key) != "false" && file.getValue(key) != "null")
            result.unsupportedFeatures.push_back(
                fmt::format("The file sets {}, which the preview does not support.", key));
    }
    return result;
}

FileUpdate updateGodotFile(const std::string& text, const Preset& preset) {
    const GodotFile file(text);
    const BloomMethod method = preset.bloom.method;
    assert(file.method == method);
    const SettingAssignments projectSettings = createGodotProjectSettings(getGodotSettings(preset).version);
    ImportResult expected = parseGodotFile(text, projectSettings);
    const Preset current = expected.preset;
    FlatValues expectedValues = file.flattenValues();
    FileUpdate update;
    std::vector<TextEdit> edits;
    for (const Setting* setting : getEngineSettings(method)) {
        if (!shouldWriteKey(*setting, preset, file, current)) continue;
        const std::string key = getGodotKey(*setting);
        const std::string value = formatGodotValue(*setting, preset);
        if (file.hasKey(key)) {
            const std::string_view oldValue = file.values.at(key);
            edits.push_back({{static_cast<std::size_t>(oldValue.data() - text.data()), oldValue.size()}, value});
        } else {
            edits.push_back({{file.sections[file.environmentIndex].endOffset}, fmt::format("\n{} = {}", key, value)});
        }
        update.changes.push_back({key, file.hasKey(key) ? std::optional(file.getValue(key)) : std::nullopt, value});
        expectedValues[key] = value;
        setting->accessor.setValue(expected.preset, setting->accessor.getValue(preset));
    }
    update.text = applyTextEdits(text, edits);
    verifyFlatValues(expectedValues, GodotFile(update.text).flattenValues());
    verifyImport(expected, parseGodotFile(update.text, projectSettings));
    return update;
}

std::string formatGodotResource(const Preset& preset) {
    std::string text = fmt::format("[gd_resource type=\"Environment\" format={}]\n\n[resource]\n",
                                   preset.bloom.method == BloomMethod::Godot3 ? 2 : 3);
    for (const Setting* setting : getEngineSettings(preset.bloom.method)) {
        if (isEnvironmentKey(*setting, preset) &&
            (getGodotSettings(preset).isAdjustmentEnabled || !setting->hasTag(SettingTag::ColorGrade)))
            text += fmt::format("{} = {}\n", getGodotKey(*setting), formatGodotValue(*setting, preset));
    }
    return text;
}

}  // namespace bloomlab
