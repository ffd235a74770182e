#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"
#include "renderer/scene/scene.h"

namespace bloomlab {

struct SceneInfo {
    std::string name;
    std::string description;
    StringList layers;
    /// The length of the time slider, or 0 for a static scene.
    double loopSeconds = 0;
    /// The initial camera.
    Camera camera;
    /// The camera limits. It is empty for a fixed camera.
    std::optional<CameraBounds> bounds;
    /// The initial options.
    SceneOptions options;
    /// These flags state which options and inputs affect the scene.
    bool hasMeshes = false;
    bool hasTextures = false;
    bool hasExplosions = false;
    bool hasStickInput = false;
    std::function<std::unique_ptr<Scene>(const gl::RenderDevice&)> createScene;

    SceneRenderParameters createInitialParameters() const { return {.camera = camera, .options = options}; }
};

/// The built-in scenes, of which the first is the default. `Count` is not a scene.
enum class SceneId { Yard, Blast, City, Arena, Motion, Chart, Count };

/// Returns the scenes in the order of SceneId.
const std::vector<SceneInfo>& getBuiltInScenes();
const SceneInfo& getBuiltInScene(SceneId id);

/// Throws an Error with a suggestion if no built-in scene is called `name`.
const SceneInfo& findScene(std::string_view name);

const StringList& getModelExtensions();
/// Tests only the extension of `path`.
bool isModelFile(const FilePath& path);
/// Loads a glTF file as a scene. It needs no OpenGL context. Throws an Error that names `path` and the cause.
SceneInfo loadModelScene(const FilePath& path);

}  // namespace bloomlab
