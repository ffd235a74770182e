#include "renderer/scene/view_uniforms.h"

#include <glm/gtc/matrix_transform.hpp>

namespace bloomlab {

void setLightUniforms(const gl::Program& program, const std::vector<PointLight>& lights) {
    std::vector<glm::vec4> packedLights;
    for (const PointLight& light : lights)
        packedLights.insert(packedLights.end(), {{light.position, light.radius}, {light.intensity, 0}});
    if (!packedLights.empty()) program.setUniform("lights", packedLights);
    program.setUniform("lightCount", lights.size());
}

ViewUniforms::ViewUniforms(const SceneRenderParameters& parameters)
    : worldToClip(parameters.camera.getProjectionMatrix(parameters.size) * parameters.camera.getViewMatrix()),
      eyePosition(parameters.camera.getEyePosition()),
      size(parameters.size),
      seconds(static_cast<float>(parameters.seconds)),
      seed(parameters.seed),
      farDistance(parameters.camera.farDistance) {}

ViewUniforms ViewUniforms::createMirroredView(Size mirrorSize) const {
    ViewUniforms view = *this;
    view.worldToClip = glm::scale(worldToClip, {1, -1, 1});
    view.eyePosition.y = -eyePosition.y;
    view.size = mirrorSize;
    return view;
}

const gl::Program& ViewUniforms::bindProgram(const gl::Program& program) const {
    program.bindProgram();
    program.setUniform("worldToClip", worldToClip);
    program.setUniform("eyePosition", eyePosition);
    program.setUniform("viewSize", size.convertToVec2());
    program.setUniform("seconds", seconds);
    program.setUniform("seed", seed);
    program.setUniform("farDistance", farDistance);
    return program;
}

}  // namespace bloomlab
