#include "renderer/scene/canvas/virtual_canvas.h"

#include <algorithm>

#include "renderer/image/text.h"

namespace bloomlab {

VirtualCanvas::VirtualCanvas(Size targetSize)
    : frameSize(targetSize),
      pixelsPerUnit(std::min(frameSize.width / size.x, frameSize.height / size.y)),
      origin((frameSize.convertToVec2() - size * pixelsPerUnit) / 2.0f) {}

EmissiveQuad EmissiveQuad::createLine(glm::vec2 start, glm::vec2 end, float width, glm::vec3 radiance) {
    const float length = distance(start, end);
    return {.center = (start + end) / 2.0f,
            .halfSize = {length / 2, width / 2},
            .radiance = radiance,
            .direction = length > 0 ? (end - start) / length : glm::vec2(1, 0)};
}

EmissiveQuad EmissiveQuad::createDisc(glm::vec2 center, float radius, glm::vec3 radiance) {
    return {.center = center, .halfSize = glm::vec2(radius), .radiance = radiance, .cornerRadius = radius};
}

gl::SceneFrame CanvasScene::finishFrame(const SceneRenderParameters& parameters, const std::vector<EmissiveQuad>& quads,
                                        const std::vector<Label>& labels, const std::string& labelLayer) {
    const VirtualCanvas canvas(parameters.size);
    drawQuads(canvas, quads);
    return {target_.resolveColor(), parameters.isLayerVisible(labelLayer) ? renderLabels(canvas, labels) : nullptr};
}

void CanvasScene::drawQuads(const VirtualCanvas& canvas, const std::vector<EmissiveQuad>& quads) {
    const gl::ScopedBlendState additiveBlending;
    quadProgram_.bindProgram().setUniform("viewSize", canvas.frameSize.convertToVec2());
    quadProgram_.setUniform("canvasTransform", glm::vec3(canvas.origin, canvas.pixelsPerUnit));
    quadMesh_.setVertexData(quads);
    quadMesh_.drawInstancedQuads(1);
}

const gl::Texture* CanvasScene::renderLabels(const VirtualCanvas& canvas, const std::vector<Label>& labels) {
    if (!overlayTexture_ || overlayTexture_->getSize() != canvas.frameSize || labels != overlayLabels_) {
        DisplayImage textImage(canvas.frameSize, {255, 255, 255, 0});
        for (const Label& label : labels) {
            drawText(textImage, label.text, canvas.convertToPixels(label.baselineStart),
                     label.height * canvas.pixelsPerUnit);
        }
        overlayTexture_.emplace(textImage);
        overlayLabels_ = labels;
    }
    return &*overlayTexture_;
}

}  // namespace bloomlab
