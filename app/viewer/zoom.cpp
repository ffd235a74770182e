#include "app/viewer/zoom.h"

#include <glm/common.hpp>

#include <algorithm>

namespace bloomlab {

Zoom::ImageTransform Zoom::computeTransform(Size imageSize, Size viewportSize) const {
    const glm::vec2 size = scale ? round(imageSize.convertToVec2() * *scale)
                                 : computeAspectFitSize(imageSize, viewportSize).convertToVec2();
    const glm::vec2 margin = viewportSize.convertToVec2() - size;
    // Clamp the origin so an image larger than the viewport leaves no gap at an edge.
    const glm::vec2 pannedOrigin =
        clamp(viewportSize.convertToVec2() / 2.0f - center * size, min(margin, 0.0f), glm::vec2(0));
    return {floor(mix(pannedOrigin, margin / 2.0f, greaterThan(margin, glm::vec2(0))) + 0.01f), size};
}

void Zoom::zoomAtPixel(float factor, glm::vec2 pixel, Size imageSize, Size viewportSize) {
    const ImageTransform previousTransform = computeTransform(imageSize, viewportSize);
    const float fitScale =
        computeAspectFitSize(imageSize, viewportSize).convertToVec2().x / imageSize.convertToVec2().x;
    const float requestedScale = scale.value_or(fitScale) * factor;
    if (requestedScale <= fitScale * 1.001f && fitScale <= 1) {
        *this = {};
        return;
    }
    scale = std::clamp(requestedScale, std::min(fitScale, 1.0f), std::max(fitScale, maxScale));
    center = previousTransform.convertScreenToNormalized(pixel) +
             (viewportSize.convertToVec2() / 2.0f - pixel) / (imageSize.convertToVec2() * *scale);
}

void Zoom::panByPixels(glm::vec2 deltaPixels, Size imageSize, Size viewportSize) {
    center = computeTransform(imageSize, viewportSize)
                 .convertScreenToNormalized(viewportSize.convertToVec2() / 2.0f - deltaPixels);
}

}  // namespace bloomlab
