#pragma once

#include <glm/vec2.hpp>

#include <optional>

#include "renderer/image/size.h"

namespace bloomlab {

/// The visible region of the image. Normalized positions are in [0, 1], with the origin at the image's top-left corner.
struct Zoom {
    /// Screen pixels per image pixel. If `scale` is unset, the image is fitted to the viewport.
    std::optional<float> scale;
    /// The normalized position displayed at the viewport's center.
    glm::vec2 center{0.5f};

    static constexpr float maxScale = 256;

    /// The bounds of the whole image, in integer pixels relative to the viewport's top-left corner.
    struct ImageTransform {
        glm::vec2 origin;
        glm::vec2 size;

        glm::vec2 convertScreenToNormalized(glm::vec2 pixel) const { return (pixel - origin) / size; }
        glm::vec2 convertNormalizedToScreen(glm::vec2 position) const { return origin + position * size; }
    };
    ImageTransform computeTransform(Size imageSize, Size viewportSize) const;

    /// Multiplies `scale` by `factor`, keeping `pixel` fixed. The minimum is the fit scale, or 1:1 for a small image.
    void zoomAtPixel(float factor, glm::vec2 pixel, Size imageSize, Size viewportSize);
    void panByPixels(glm::vec2 deltaPixels, Size imageSize, Size viewportSize);
};

}  // namespace bloomlab
