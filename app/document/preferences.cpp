#include "app/document/preferences.h"

#include <nlohmann/json.hpp>

#include "presets/common/error.h"
#include "presets/common/file_io.h"

namespace bloomlab {

namespace {

constexpr const char* preferencesFileName = "window.json";
constexpr std::size_t maxRecentFileCount = 20;

/// Calls `visitField(key, field)` for each field that is stored without conversion. The keys are part of the file
/// format.
void visitPlainFields(auto& preferences, auto visitField) {
    visitField("windowWidth", preferences.windowWidth);
    visitField("windowHeight", preferences.windowHeight);
    visitField("panelWidth", preferences.panelWidth);
    visitField("toolHeight", preferences.toolPanelHeight);
    visitField("recentFiles", preferences.recentFiles);
}

template <class Id, std::size_t Count>
std::optional<Id> findStoredId(const std::array<LayoutDescriptor<Id>, Count>& descriptors,
                               const std::string& storedKey) {
    for (const LayoutDescriptor<Id>& descriptor : descriptors) {
        if (descriptor.storedKey == storedKey) return descriptor.value;
    }
    return std::nullopt;
}

}  // namespace

void Preferences::addRecentFile(const FilePath& file) {
    const std::string path = absolute(file).lexically_normal().string();
    std::erase(recentFiles, path);
    recentFiles.insert(recentFiles.begin(), path);
    if (recentFiles.size() > maxRecentFileCount) recentFiles.resize(maxRecentFileCount);
}

Preferences Preferences::loadFromDirectory(const FilePath& configurationDirectory) try {
    if (configurationDirectory.empty()) return {};
    const auto json =
        nlohmann::json::parse(readFile(configurationDirectory / preferencesFileName, mebibyte), nullptr, true, true);
    Preferences preferences;
    visitPlainFields(preferences, [&](const char* key, auto& field) { field = json.value(key, field); });
    preferences.activeTool = findStoredId(toolDescriptors, json.value("tool", ""));
    preferences.activeTab = findStoredId(tabDescriptors, json.value("tab", "")).value_or(preferences.activeTab);
    for (const std::string& storedKey : json.value("toggledFolds", StringList{})) {
        if (const auto section = findStoredId(sectionDescriptors, storedKey))
            preferences.toggledSections.insert(*section);
    }
    return preferences;
} catch (const std::exception&) {
    return {};
}

void Preferences::saveToDirectory(const FilePath& configurationDirectory) const {
    if (configurationDirectory.empty()) return;
    runWithErrorContext((configurationDirectory / preferencesFileName).string(), [&] {
        nlohmann::json json;
        visitPlainFields(*this, [&](const char* key, const auto& field) { json[key] = field; });
        json["tool"] = activeTool ? getDescriptor(*activeTool).storedKey : "";
        json["tab"] = getDescriptor(activeTab).storedKey;
        std::set<std::string> sectionKeys;
        for (const SectionId section : toggledSections) sectionKeys.insert(getDescriptor(section).storedKey);
        json["toggledFolds"] = sectionKeys;
        create_directories(configurationDirectory);
        writeFile(configurationDirectory / preferencesFileName,
                  json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
    });
}

}  // namespace bloomlab
