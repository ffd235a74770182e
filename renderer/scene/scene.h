#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "renderer/gl/render_device.h"
#include "renderer/gl/scene_frame.h"
#include "renderer/gl/surface_texture.h"
#include "renderer/scene/camera.h"

namespace bloomlab {

/// Rendering options of a scene. They are not stored in a preset.
struct SceneOptions {
    /// Rgba16f, or Rgba8 to show the clipping of an LDR buffer.
    PixelFormat bufferFormat = PixelFormat::Rgba16f;
    /// The MSAA sample count: 1, 2, 4 or 8.
    int sampleCount = 4;
    gl::SamplerState sampling;
    /// The maximum number of shards per explosion.
    int shardCount = 6000;

    static constexpr int maxShardCount = 4'000'000;
    static constexpr Range lodBiasRange = {-4, 4};
    bool operator==(const SceneOptions&) const = default;
};

/// An explosion that the user triggered.
struct ExplosionTrigger {
    double seconds = 0;
    glm::vec3 position;
    Camera camera;

    bool operator==(const ExplosionTrigger&) const = default;
};

/// The positions of two analog sticks, each within the unit disc, with y forward.
struct StickState {
    glm::vec2 move{0};
    glm::vec2 aim{0};

    bool operator==(const StickState&) const = default;
};

/// All inputs of a scene frame. Equal parameters give equal images, in any rendering order.
struct SceneRenderParameters {
    Size size = fullHd;
    double seconds = 0;
    int seed = 1;
    Camera camera;
    /// The camera at the start of each scripted explosion, by explosion ID.
    std::map<int, Camera> explosionCameras;
    std::set<std::string> hiddenLayers;
    SceneOptions options;
    std::vector<ExplosionTrigger> explosionTriggers;
    /// The recorded stick states, by their start time in seconds.
    std::map<double, StickState> stickInputs;

    static constexpr int maxSeed = 1'000'000;
    bool isLayerVisible(const std::string& layer) const { return !hiddenLayers.contains(layer); }
    /// Returns `camera` if no camera is recorded for `explosionId`.
    const Camera& getExplosionCamera(int explosionId) const {
        return explosionCameras.contains(explosionId) ? explosionCameras.at(explosionId) : camera;
    }
    bool operator==(const SceneRenderParameters&) const = default;
};

/// Shaders receive times as floats, whose precision is better than 1 ms up to this value.
constexpr double maxSceneSeconds = 3600;

/// A source of linear HDR frames.
class Scene {
public:
    explicit Scene(gl::RenderDevice device) : device_(std::move(device)) {}
    virtual ~Scene() = default;

    /// The returned frame is valid until the next call.
    virtual gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) = 0;

    /// Returns the IDs of the scripted explosions that are active at `seconds`.
    virtual std::vector<int> getActiveExplosionIds(double /*seconds*/) const { return {}; }

    /// Returns the trigger for a click on destructible geometry, or nullopt. `normalizedPosition` has a top-left
    /// origin.
    virtual std::optional<ExplosionTrigger> pickExplosionTrigger(const SceneRenderParameters& /*parameters*/,
                                                                 glm::vec2 /*normalizedPosition*/) {
        return std::nullopt;
    }

    /// Returns the size of the meshes and snapshots that are cached from earlier frames.
    virtual std::size_t getCachedByteCount() const { return 0; }

protected:
    gl::RenderDevice device_;
};

}  // namespace bloomlab
