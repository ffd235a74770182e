#include "renderer/scene/scene_registry.h"

#include "presets/common/enum_table.h"
#include "presets/common/error.h"
#include "renderer/scene/built_in_scenes.h"

namespace bloomlab {

namespace {

struct SceneEntry {
    SceneId value;
    SceneInfo (&createInfo)();
};

constexpr auto sceneEntries = std::to_array<SceneEntry>({
    {SceneId::Yard, createYardSceneInfo},
    {SceneId::Blast, createBlastSceneInfo},
    {SceneId::City, createCitySceneInfo},
    {SceneId::Arena, createArenaSceneInfo},
    {SceneId::Motion, createMotionSceneInfo},
    {SceneId::Chart, createChartSceneInfo},
});
static_assert(sceneEntries.size() == std::to_underlying(SceneId::Count) && isIndexedByValue(sceneEntries));

}  // namespace

const std::vector<SceneInfo>& getBuiltInScenes() {
    static const std::vector<SceneInfo> scenes = [] {
        std::vector<SceneInfo> infos;
        infos.reserve(sceneEntries.size());
        for (const SceneEntry& entry : sceneEntries) infos.push_back(entry.createInfo());
        return infos;
    }();
    return scenes;
}

const SceneInfo& getBuiltInScene(SceneId id) { return getTableRow(getBuiltInScenes(), id); }

const SceneInfo& findScene(std::string_view name) {
    StringList names;
    for (const SceneInfo& scene : getBuiltInScenes()) {
        if (scene.name == convertToLowerCase(name)) return scene;
        names.push_back(scene.name);
    }
    throw Error("unknown scene '{}'; {}", name, formatSuggestion(name, names));
}

}  // namespace bloomlab
