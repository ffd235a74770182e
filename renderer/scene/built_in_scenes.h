#pragma once

#include "renderer/scene/scene_registry.h"

// The function that describes each built-in scene, which is defined in the directory of that scene.
namespace bloomlab {

SceneInfo createYardSceneInfo();
SceneInfo createBlastSceneInfo();
SceneInfo createCitySceneInfo();
SceneInfo createArenaSceneInfo();
SceneInfo createMotionSceneInfo();
SceneInfo createChartSceneInfo();

/// The `SceneInfo::createScene` of a scene whose constructor takes only the device.
template <class SceneType>
std::unique_ptr<Scene> constructScene(const gl::RenderDevice& device) {
    return std::make_unique<SceneType>(device);
}

}  // namespace bloomlab
