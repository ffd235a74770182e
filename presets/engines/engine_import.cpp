#include "presets/engines/engine_import.h"

#include <algorithm>
#include <cassert>

#include "presets/engines/engine_json.h"
#include "presets/preset_file.h"
#include "presets/runtime_parameters.h"

namespace bloomlab {

namespace {

ImportResult parseEngineSettings(const std::string& text, const SettingAssignments& projectSettings) {
    if (text.contains('\0')) throw Error("file is binary or UTF-16; expected UTF-8 text");
    std::string fileTypes;
    for (const EngineFileFormat* format : listEngineFileFormats()) {
        if (format->detectFile(text)) return format->parseFile(text, projectSettings);
        fileTypes += fmt::format("a {} {}, ", format->productName, format->fileType);
    }
    if (!isEngineJson(text)) throw Error(R"(file is not {}or JSON with "engine" and "settings")", fileTypes);
    return parseEngineJson(text, projectSettings);
}

}  // namespace

ImportResult importPreset(const FilePath& path, const SettingAssignments& projectSettings) {
    return runWithErrorContext(path.string(), [&] {
        ImportResult result =
            parseEngineSettings(std::string(stripByteOrderMark(readSettingsFile(path))), projectSettings);
        if (!isBloomEnabled(result.preset)) result.notes.emplace_back("Bloom is disabled in the file.");
        result.notes.append_range(result.unsupportedFeatures);
        result.notes.append_range(listModelLimitations(result.preset));
        return result;
    });
}

ImportResult importUpdateDestination(std::string_view text, BloomMethod method,
                                     const SettingAssignments& projectSettings) {
    const EngineFileFormat* format = getEngineDescriptor(method).getFileFormat();
    assert(format != nullptr);
    const std::string contents(stripByteOrderMark(text));
    ImportResult result = parseEngineSettings(contents, projectSettings);
    if (result.preset.bloom.method != method) {
        throw Error("file is a {} file; expected a {} file", getMethodTraits(result.preset.bloom.method).displayName,
                    getMethodTraits(method).displayName);
    }
    if (!format->detectFile(contents))
        throw Error("file is JSON; expected a {} {}", format->productName, format->fileType);
    return result;
}

FileUpdate updateEngineFile(const std::string& text, const Preset& preset) {
    importUpdateDestination(text, preset.bloom.method);
    return getEngineDescriptor(preset.bloom.method).getFileFormat()->updateFile(text, preset);
}

std::vector<const EngineFileFormat*> listEngineFileFormats() {
    std::vector<const EngineFileFormat*> formats;
    for (const BloomMethod method : listEngineMethods()) {
        const EngineFileFormat* format = getEngineDescriptor(method).getFileFormat();
        if (format && !std::ranges::contains(formats, format)) formats.push_back(format);
    }
    return formats;
}

StringList getEngineFileExtensions() {
    StringList extensions;
    for (const EngineFileFormat* format : listEngineFileFormats()) extensions.append_range(format->extensions);
    return extensions;
}

Preset createFileDefaults(BloomMethod method, const SettingAssignments& projectSettings) {
    Preset preset = createEnginePreset(method, projectSettings);
    getEngineDescriptor(method).applyFileDefaults(preset);
    return preset;
}

void setValueFromNativeText(Preset& preset, const Setting& setting, const std::string& text) {
    const bool isDigit = text.size() == 1 && text[0] >= '0' && text[0] <= '9';
    if (const auto* enumType = std::get_if<EnumType>(&setting.type);
        enumType != nullptr && isDigit && text[0] - '0' < std::ssize(enumType->choices)) {
        return setting.accessor.setValue(preset, text[0] - '0');
    }
    if (std::holds_alternative<BooleanType>(setting.type) && (text == "0" || text == "1"))
        return setting.accessor.setValue(preset, text == "1");
    setValueFromText(preset, setting, text);
}

void verifyImport(const ImportResult& expected, const ImportResult& actual) {
    for (const Setting* setting : getEngineSettings(expected.preset.bloom.method)) {
        if (setting->accessor.getValue(actual.preset) != setting->accessor.getValue(expected.preset)) {
            throw Error("file was not updated: {} would be {}; expected {}", setting->nativeName,
                        formatValue(*setting, actual.preset), formatValue(*setting, expected.preset));
        }
    }
    for (const std::string& effect : actual.unsupportedFeatures) {
        if (!std::ranges::contains(expected.unsupportedFeatures, effect)) {
            throw Error(
                "file was not updated, because a disabled effect would be enabled. {} Enable or remove it first.",
                effect);
        }
    }
}

}  // namespace bloomlab
