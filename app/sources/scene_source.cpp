#include "app/sources/scene_source.h"

namespace bloomlab {

void SceneSource::renderFrame(Size size) {
    playback_.renderParameters.size = size;
    if (playback_.renderParameters == renderedParameters_) return;
    // If rendering throws, the scene's previous textures may already be destroyed.
    clearFrame();
    renderedParameters_.reset();
    setFrame(playback_.scene->renderFrame(playback_.renderParameters));
    renderedParameters_ = playback_.renderParameters;
}

void SceneSource::reloadShaders() {
    clearFrame();
    renderedParameters_.reset();
    playback_.scene = playback_.info.createScene(device_);
}

}  // namespace bloomlab
