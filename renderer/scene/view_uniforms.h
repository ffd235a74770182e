#pragma once

#include "renderer/gl/program.h"
#include "renderer/gl/scoped_blend_state.h"
#include "renderer/scene/scene.h"

namespace bloomlab {

struct PointLight {
    glm::vec3 position;
    float radius = 0;
    glm::vec3 intensity;
};

/// Sets the uniforms of shaders/scene/lights.glsl.
void setLightUniforms(const gl::Program& program, const std::vector<PointLight>& lights);

/// The uniforms of shaders/scene/view.glsl for one view of a scene.
struct ViewUniforms {
    explicit ViewUniforms(const SceneRenderParameters& parameters);

    /// Returns this view reflected in the ground plane.
    ViewUniforms createMirroredView(Size mirrorSize) const;

    /// Binds `program` and sets these uniforms.
    const gl::Program& bindProgram(const gl::Program& program) const;

    glm::mat4 worldToClip;
    glm::vec3 eyePosition;
    Size size;
    float seconds;
    int seed;
    float farDistance;
};

}  // namespace bloomlab
