#include "presets/engines/unity_urp/unity_profile.h"

#include <algorithm>

#include "presets/common/error.h"

namespace bloomlab {

namespace {

std::string getScriptGuid(const UnityDocument& document) {
    return document.fields["m_Script"]["guid"].as<std::string>("");
}

void rejectOtherPipelines(std::string_view guid) {
    for (const auto& [prefix, pipeline] :
         {std::pair("24f07750", "an HDRP"), {"f086a068", "an HDRP"}, {"48a79b01", "a Post Processing Stack v2"}}) {
        if (guid.starts_with(prefix)) throw Error("file is {} profile; only URP profiles are supported", pipeline);
    }
}

}  // namespace

const std::map<std::string, std::string>& getUrpComponentScripts() {
    static const std::map<std::string, std::string> scripts = {{"Bloom", "0b2db86121404754db890f4c8dfe81b2"},
                                                               {"ColorAdjustments", "66f335fb1ffd8684294ad653bf1c7564"},
                                                               {"Tonemapping", "97c23e3b12dc18c42a140437e53d3951"}};
    return scripts;
}

UnityProfile::UnityProfile(std::string_view text) try : documents(parseUnityDocuments(text)) {
    for (const UnityDocument& document : documents) {
        rejectOtherPipelines(getScriptGuid(document));
        if (getScriptGuid(document) != unityProfileScript) continue;
        if (root) throw Error("file has two volume profiles; expected one");
        root.emplace(document);
    }
    if (!root || !std::as_const(root->fields)["components"])
        throw Error("file is not a volume profile, or is truncated");
    const auto& scripts = getUrpComponentScripts();
    for (const YAML::Node& reference : std::as_const(root->fields)["components"]) {
        const auto id = reference["fileID"].as<std::string>();
        if (id == "0") continue;
        const auto document = std::ranges::find(std::as_const(documents), id, &UnityDocument::id);
        if (document == documents.end()) throw Error("file is truncated: listed component {:.30} is missing", id);
        const auto script =
            std::ranges::find(scripts, getScriptGuid(*document), [](const auto& entry) { return entry.second; });
        if (script == scripts.end()) {
            const auto name = document->fields["m_Name"].as<std::string>("a component");
            components.emplace(scripts.contains(name) ? "another " + name : name, *document);
        } else if (!components.emplace(script->first, *document).second) {
            throw Error("duplicate component {}", script->first);
        }
    }
} catch (const YAML::Exception& error) {
    throw Error("file is not YAML in Unity's format: {:.200}", error.msg);
}

bool isComponentActive(const YAML::Node& component) { return component["active"].as<std::string>("1") != "0"; }

bool isParameterOverridden(const YAML::Node& component, const std::string& key) {
    return component[key] && component[key].IsMap() && component[key]["m_OverrideState"].as<std::string>("") == "1";
}

std::string getParameterText(const YAML::Node& component, const std::string& key) {
    const YAML::Node value = component[key]["m_Value"];
    if (!value || value.IsNull()) throw Error("{} has no value, so the file may be truncated", key);
    if (!value.IsMap()) return value.Scalar();
    return fmt::format("{},{},{}", value["r"].as<std::string>(""), value["g"].as<std::string>(""),
                       value["b"].as<std::string>(""));
}

}  // namespace bloomlab
