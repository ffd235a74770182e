#pragma once

#include "renderer/gl/texture.h"

namespace bloomlab::gl {

/// A scene's output, which is the input of post-processing.
struct SceneFrame {
    SceneFrame(const Texture& sceneRadiance, const Texture* sceneOverlay = nullptr)
        : radiance(&sceneRadiance), overlay(sceneOverlay) {}

    /// Linear radiance. Alpha is the mean of the three channels of its reflected (non-emissive) component, so that
    /// alpha blends and antialiases like the color.
    const Texture* radiance;
    /// An sRGB texture of the same size with straight alpha, or null. It is composited after tonemapping, so it
    /// contributes no bloom.
    const Texture* overlay;
};

}  // namespace bloomlab::gl
