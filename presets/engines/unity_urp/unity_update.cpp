// Writes a preset's settings into a URP volume profile.
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "presets/common/overloaded.h"
#include "presets/engines/engine_import.h"
#include "presets/engines/unity_urp/unity_file.h"
#include "presets/engines/unity_urp/unity_profile.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

/// Pairs of a parameter key and its setting, in definition order.
using ParameterList = std::vector<std::pair<std::string, const Setting*>>;

std::string formatDocumentHeader(const std::string& id, std::string_view script, const std::string& name) {
    return fmt::format(
        "--- !u!114 &{}\nMonoBehaviour:\n  m_ObjectHideFlags: {}\n  m_CorrespondingSourceObject: {{fileID: 0}}\n"
        "  m_PrefabInstance: {{fileID: 0}}\n  m_PrefabAsset: {{fileID: 0}}\n  m_GameObject: {{fileID: 0}}\n"
        "  m_Enabled: 1\n  m_EditorHideFlags: 0\n  m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n"
        "  m_Name: {}\n  m_EditorClassIdentifier: \n",
        id, script == unityProfileScript ? 0 : 3, script, name);
}

std::string formatParameterValue(const SettingValue& value) {
    return std::visit(Overloaded{[](const Rgb& color) {
                                     return fmt::format("{{r: {}, g: {}, b: {}, a: 1}}", color[0], color[1], color[2]);
                                 },
                                 [](bool isEnabled) { return std::string(isEnabled ? "1" : "0"); },
                                 [](const FilePath& /*unused*/) { return std::string(); },
                                 [](auto number) { return fmt::to_string(number); }},
                      value);
}

class UnityProfileEditor {
public:
    UnityProfileEditor(const std::string& text, const Preset& preset)
        : text_(text), preset_(preset), profile_(text), expectedValues_(flattenUnityDocuments(profile_.documents)) {}

    FileUpdate createUpdate() {
        ImportResult expected = parseUnityFile(text_);
        for (const std::string& name : getUrpComponentScripts() | std::views::keys) {
            const ParameterList parameters = selectParameters(name, expected.preset);
            if (parameters.empty()) continue;
            if (profile_.components.contains(name)) {
                updateComponent(name, parameters);
            } else {
                addComponent(name, parameters);
            }
            for (const Setting* setting : parameters | std::views::values)
                setting->accessor.setValue(expected.preset, setting->accessor.getValue(preset_));
        }
        registerAddedComponents();
        FileUpdate update = {applyTextEdits(text_, edits_), changes_};
        verifyFlatValues(expectedValues_, flattenUnityDocuments(UnityProfile(update.text).documents));
        const ImportResult actual = parseUnityFile(update.text);
        // The version is inferred from the keys of Bloom, and is not a key itself.
        expected.preset.urp.version = actual.preset.urp.version;
        verifyImport(expected, actual);
        return update;
    }

private:
    ParameterList selectParameters(const std::string& name, const Preset& current) const {
        if (name == "ColorAdjustments" && preset_.urp.postExposure == 0 && current.urp.postExposure == 0) return {};
        // Disabling an existing Bloom keeps the user's other values.
        const bool isDisablingBloom =
            name == "Bloom" && preset_.urp.intensity == 0 && profile_.components.contains(name);
        if (isDisablingBloom && !isComponentActive(profile_.components.at(name).fields)) return {};
        ParameterList parameters;
        for (const Setting* setting : getEngineSettings(BloomMethod::UnityUrp)) {
            const StringList path = splitString(setting->nativeName, '.');
            if (path.front() == name && setting->isActive(preset_) && (!isDisablingBloom || path.back() == "intensity"))
                parameters.emplace_back(path.back(), setting);
        }
        return parameters;
    }

    /// Replaces the scalar at `path` in the component `name`, unless it already equals `value` as a number.
    void setScalar(const std::string& name, const StringList& path, const std::string& value) {
        const UnityDocument& document = profile_.components.at(name);
        const std::string joinedPath = fmt::format("{}", fmt::join(path, "."));
        YAML::Node node = document.fields;
        for (const std::string& key : path) {
            if (!node.IsMap() || !std::as_const(node)[key]) throw Error("{}.{} is missing", name, joinedPath);
            node.reset(std::as_const(node)[key]);
        }
        const auto parseFloat = [](const std::string& text) {
            return parseNumber(text).transform([](double number) { return static_cast<float>(number); });
        };
        if (!parseFloat(node.Scalar()))
            throw Error("{}.{} is '{:.60}'; expected a number", name, joinedPath, node.Scalar());
        if (parseFloat(node.Scalar()) == parseFloat(value)) return;
        edits_.push_back({document.getScalarRange(node), value});
        expectedValues_[document.id + "." + joinedPath] = value;
        changes_.push_back({name + "." + replaceAll(joinedPath, ".m_Value", ""), node.Scalar(), value});
    }

    void setParameter(const std::string& name, const std::string& key, const SettingValue& value) {
        setScalar(name, {key, "m_OverrideState"}, "1");
        const auto* color = std::get_if<Rgb>(&value);
        if (!color) return setScalar(name, {key, "m_Value"}, formatParameterValue(value));
        for (const auto& [channel, number] : std::views::zip(std::array{"r", "g", "b"}, *color))
            setScalar(name, {key, "m_Value", channel}, fmt::to_string(number));
    }

    /// Returns the unindented lines of a parameter that the file lacks.
    std::string addParameter(const std::string& name, const std::string& key, const Setting& setting) {
        const std::string value = formatParameterValue(setting.accessor.getValue(preset_));
        changes_.push_back({name + "." + key, std::nullopt, value});
        return fmt::format("\n{}:\n  m_OverrideState: 1\n  m_Value: {}", key, value);
    }

    void updateComponent(const std::string& name, const ParameterList& parameters) {
        const UnityDocument& document = profile_.components.at(name);
        if (!isComponentActive(document.fields)) {
            setScalar(name, {"active"}, "1");
            // The overrides of an inactive component had no effect, and activating it must not apply them.
            for (const auto& entry : document.fields) {
                const std::string key = entry.first.Scalar();
                if (isParameterOverridden(document.fields, key) &&
                    !std::ranges::contains(parameters | std::views::keys, key))
                    setScalar(name, {key, "m_OverrideState"}, "0");
            }
        }
        std::string lines;
        for (const auto& [key, setting] : parameters) {
            if (document.fields[key]) {
                setParameter(name, key, setting->accessor.getValue(preset_));
            } else {
                lines += addParameter(name, key, *setting);
            }
        }
        if (lines.empty()) return;
        edits_.push_back(document.createAppendEdit(lines));
        expectedValues_.merge(flattenUnityDocuments({{document.id, YAML::Load(lines)}}));
    }

    void addComponent(const std::string& name, const ParameterList& parameters) {
        while (text_.contains(fmt::format("&{}", nextId_))) ++nextId_;
        addedIds_.push_back(std::to_string(nextId_++));
        std::string document = formatDocumentHeader(addedIds_.back(), getUrpComponentScripts().at(name), name);
        document += "  active: 1";
        for (const auto& [key, setting] : parameters)
            document += replaceAll(addParameter(name, key, *setting), "\n", "\n  ");
        addedDocuments_ += document + "\n";
    }

    void registerAddedComponents() {
        if (addedIds_.empty()) return;
        const UnityDocument& root = *profile_.root;
        const YAML::Node componentList = root.fields["components"];
        const bool isBlock = componentList.IsSequence() && componentList.Style() == YAML::EmitterStyle::Block;
        if (!isBlock && !(componentList.IsSequence() && text_.substr(root.getNodeOffset(componentList), 2) == "[]"))
            throw Error("file was not updated: expected components to be [] or a block sequence");
        std::string lines;
        for (std::size_t index = componentList.size(); const std::string& id : addedIds_) {
            lines +=
                fmt::format("\n{:{}}- {{fileID: {}}}", "", (isBlock ? componentList : root.fields).Mark().column, id);
            const std::string path = fmt::format("{}.components.{}", root.id, index++);
            expectedValues_.insert({{path, ""}, {path + ".fileID", id}});
        }
        // An entry appended to the list precedes the added documents, which may have the same offset.
        edits_.push_back(
            isBlock ? TextEdit{{root.findLineEnd(componentList[componentList.size() - 1])}, lines}
                    : TextEdit{{root.getNodeOffset(componentList) - 1, std::string_view(" []").size()}, lines});
        edits_.push_back(
            {{text_.size()}, (text_.ends_with('\n') || text_.ends_with('\r') ? "" : "\n") + addedDocuments_});
        expectedValues_.merge(flattenUnityDocuments(parseUnityDocuments(addedDocuments_)));
    }

    const std::string& text_;
    const Preset& preset_;
    const UnityProfile profile_;
    FlatValues expectedValues_;
    std::vector<TextEdit> edits_;
    std::vector<KeyChange> changes_;
    int nextId_ = 1001;
    StringList addedIds_;
    std::string addedDocuments_;
};

}  // namespace

FileUpdate updateUnityFile(const std::string& text, const Preset& preset) try {
    return UnityProfileEditor(text, preset).createUpdate();
} catch (const YAML::Exception& error) {
    throw Error("file was not updated: it is not YAML in Unity's format: {:.200}", error.msg);
}

std::string createEmptyUnityProfile(const std::string& name) {
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + formatDocumentHeader("11400000", unityProfileScript, name) +
           "  components: []\n";
}

}  // namespace bloomlab
