#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/library.h"
#include "presets/settings/schema.h"
#include "renderer/effects/graph_builder.h"
#include "renderer/export/export.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab::cli {

namespace {

struct Listing {
    std::vector<StringList> rows;
    Json json = Json::array();
};

Listing listPresets() {
    Listing listing;
    for (const BuiltInPreset& preset : getBuiltInPresets()) {
        listing.rows.push_back({preset.name, preset.description});
        listing.json.push_back({{"name", preset.name}, {"description", preset.description}});
    }
    return listing;
}

Listing listSettings(const Preset& preset) {
    Listing listing;
    listing.json = createPresetSchema();
    for (const Setting& setting : getSettings()) {
        const std::string unit = setting.unit.empty() ? "" : " (" + setting.unit + ")";
        listing.rows.push_back(
            {setting.key, formatValue(setting, preset), describeValidValues(setting) + unit + ". " + setting.helpText});
    }
    return listing;
}

Listing listScenes() {
    Listing listing;
    for (const SceneInfo& scene : getBuiltInScenes()) {
        listing.rows.push_back(
            {scene.name, fmt::format("{} Layers: {}.", scene.description, fmt::join(scene.layers, ", "))});
        listing.json.push_back({{"name", scene.name}, {"description", scene.description}, {"layers", scene.layers}});
    }
    return listing;
}

Listing listTargets(const Preset& preset) {
    const PresetRequirements presetRequirements = findRequirements(preset);
    Listing listing;
    for (const ExportTarget& target : getExportTargets()) {
        const StringList unsupportedFeatures = findUnsupportedFeatures(presetRequirements, target.capabilities);
        const StringList requirements =
            unsupportedFeatures.empty() ? target.describeRequirements(presetRequirements) : StringList{};
        listing.rows.push_back(
            {target.name, target.description + (unsupportedFeatures.empty() ? "" : " Does not support this preset.")});
        for (const std::string& feature : unsupportedFeatures)
            listing.rows.push_back({"", "Unsupported: " + feature + "."});
        for (const std::string& requirement : requirements) listing.rows.push_back({"", requirement});
        listing.json.push_back({{"name", target.name},
                                {"description", target.description},
                                {"refusals", unsupportedFeatures},
                                {"requirements", requirements}});
    }
    return listing;
}

Listing listPasses(const Preset& preset, Size size) {
    Listing listing;
    for (const PassInfo& pass : listViewablePasses(buildRenderGraph(preset), size)) {
        listing.rows.push_back({pass.name, formatSize(pass.size), getName(pass.format)});
        listing.json.push_back(
            {{"name", pass.name}, {"size", formatSize(pass.size)}, {"format", getName(pass.format)}});
    }
    return listing;
}

void printMarkdown(const std::string& topic, const std::vector<StringList>& rows) {
    fmt::print("# {}\n\nWritten by `bloomlab list {} --markdown`.\n\n", capitalizeString(topic), topic);
    for (const StringList& row : rows) {
        if (row.front().empty()) {
            fmt::print("  - {}\n", row.back());
            continue;
        }
        const StringList details(row.begin() + 1, row.end() - 1);
        fmt::print("- `{}`{}: {}\n", row.front(), details.empty() ? "" : fmt::format(" ({})", fmt::join(details, ", ")),
                   row.back());
    }
}

}  // namespace

StringList getListTopics() { return {"presets", "settings", "scenes", "passes", "targets"}; }

void runCommand(const ListCommand& command) {
    const Preset preset = command.presetOptions.resolvePreset();
    Listing listing;
    if (command.topic == "targets") listing = listTargets(preset);
    if (command.topic == "presets") listing = listPresets();
    if (command.topic == "settings") listing = listSettings(preset);
    if (command.topic == "scenes") listing = listScenes();
    if (command.topic == "passes") listing = listPasses(preset, command.size.value_or(fullHd));
    if (command.useMarkdown) return printMarkdown(command.topic, listing.rows);
    command.useJson ? printJson(listing.json) : printTable(listing.rows);
}

}  // namespace bloomlab::cli
