#pragma once

#include "renderer/gl/mesh.h"
#include "renderer/gl/scene_render_target.h"
#include "renderer/scene/scene.h"
#include "renderer/scene/view_uniforms.h"

// 2D scenes are laid out on a virtual canvas with a top-left origin, which is scaled to fit the frame.
namespace bloomlab {

struct VirtualCanvas {
    explicit VirtualCanvas(Size targetSize);

    glm::vec2 convertToPixels(glm::vec2 position) const { return origin + position * pixelsPerUnit; }

    static constexpr glm::vec2 size = {160, 90};
    Size frameSize;
    float pixelsPerUnit;
    glm::vec2 origin;
};

/// An emissive rectangle. Its edges are filtered, so its energy is constant at any size and subpixel position.
struct EmissiveQuad {
    glm::vec2 center;
    glm::vec2 halfSize;
    glm::vec3 radiance;
    /// The increase of `radiance` along `direction`, in stops.
    float gradientStops = 0;
    float cornerRadius = 0;
    /// The fraction of `radiance` that counts as reflected instead of emitted.
    float reflectedFraction = 0;
    /// The direction of the quad's local x axis.
    glm::vec2 direction = {1, 0};

    static EmissiveQuad createLine(glm::vec2 start, glm::vec2 end, float width, glm::vec3 radiance);
    static EmissiveQuad createDisc(glm::vec2 center, float radius, glm::vec3 radiance);
};

struct Label {
    std::string text;
    glm::vec2 baselineStart;
    float height = 1.9f;

    bool operator==(const Label&) const = default;
};

/// A scene of emissive quads, with an overlay of white text.
class CanvasScene : public Scene {
public:
    using Scene::Scene;

protected:
    /// Adds `quads` to `target_`, on which rendering must have begun, and returns the frame. Its overlay contains
    /// `labels`, unless the layer `labelLayer` is hidden.
    gl::SceneFrame finishFrame(const SceneRenderParameters& parameters, const std::vector<EmissiveQuad>& quads,
                               const std::vector<Label>& labels, const std::string& labelLayer);

    gl::SceneRenderTarget target_;

private:
    void drawQuads(const VirtualCanvas& canvas, const std::vector<EmissiveQuad>& quads);
    /// Returns the cached texture unless `labels` or the frame size has changed.
    const gl::Texture* renderLabels(const VirtualCanvas& canvas, const std::vector<Label>& labels);

    gl::Program quadProgram_ = device_.createMeshProgram("scene/canvas/emissive_quad.glsl");
    gl::Mesh quadMesh_{{4, 4, 4}, gl::Mesh::InputRate::Instance};
    std::vector<Label> overlayLabels_;
    std::optional<gl::Texture> overlayTexture_;
};

}  // namespace bloomlab
