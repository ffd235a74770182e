#pragma once

#include "presets/engines/unity_urp/unity_yaml.h"

namespace bloomlab {

constexpr std::string_view unityProfileScript = "d7fd9488000d3734a9e00ee676215985";

/// The script GUID of each modeled component, by class name. HDRP's components have the same names and other GUIDs.
const std::map<std::string, std::string>& getUrpComponentScripts();

/// A parsed URP volume profile. It holds views into the source text.
struct UnityProfile {
    /// Throws an Error if `text` is not a complete URP volume profile.
    explicit UnityProfile(std::string_view text);

    std::vector<UnityDocument> documents;
    /// The document that lists the components.
    std::optional<UnityDocument> root;
    /// The listed components: a modeled one by its class name, and any other by its m_Name.
    std::map<std::string, UnityDocument> components;
};

bool isComponentActive(const YAML::Node& component);
bool isParameterOverridden(const YAML::Node& component, const std::string& key);

/// The m_Value of the parameter `key`, in the syntax of --set.
std::string getParameterText(const YAML::Node& component, const std::string& key);

}  // namespace bloomlab
