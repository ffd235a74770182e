#include "app/viewer/viewport_renderer.h"

#include <glm/common.hpp>

#include <algorithm>

namespace bloomlab {

std::vector<SlotImage> ViewportRenderer::renderImages(const ViewportRequest& request) {
    viewer_.updateFrame(request.viewportSize, request.isDragging);
    applyTexelZoomRequest();
    if (slots_.comparisonMode != ComparisonMode::Wipe && slots_.comparisonMode != ComparisonMode::SideBySide)
        return {renderSlotImage(slots_.getDisplayedIndex())};
    const int leftSlotIndex = slots_.isSwapped ? 1 : 0;
    return {renderSlotImage(leftSlotIndex), renderSlotImage(1 - leftSlotIndex)};
}

void ViewportRenderer::applyTexelZoomRequest() {
    const auto request = std::exchange(viewer_.texelZoomRequest, std::nullopt);
    if (!request) return;
    const PassTextureView passView = viewer_.renderSlot(slots_.activeIndex);
    const glm::vec2 texelsPerPixel = passView.extent / viewer_.getFullSize().convertToVec2();
    viewer_.zoom = {request->texelPixels * std::max(texelsPerPixel.x, texelsPerPixel.y),
                    passView.convertTexelToNormalized(request->texel)};
    inspector_.pinnedPosition = viewer_.zoom.center;
}

/// Falls back to VisualizationMode::Color if the auxiliary texture of the selected mode is unavailable.
VisualizationOptions ViewportRenderer::createOptions(int slotIndex, const FlickerMap* flickerMap) {
    const FrameSource& source = sources_.getSource();
    const gl::Texture& sceneTexture = *source.getFrame().radiance;
    VisualizationOptions options = {.textureView = viewer_.renderSlot(slotIndex),
                                    .mode = viewer_.visualizationMode,
                                    .exposureStops = viewer_.getPassExposureStops()};
    const bool isDisplayedSlot = slotIndex == slots_.getDisplayedIndex();
    if (slots_.comparisonMode == ComparisonMode::Difference) {
        options.mode = VisualizationMode::Difference;
        options.auxiliaryTexture = viewer_.renderSlot(1 - slotIndex).texture;
    } else if (options.mode == VisualizationMode::Threshold) {
        options.auxiliaryTexture = &sceneTexture;
    } else if (options.mode == VisualizationMode::Precision && isDisplayedSlot) {
        options.auxiliaryTexture = viewer_.renderFullPrecision().texture;
    } else if (options.mode == VisualizationMode::Flicker && isDisplayedSlot && flickerMap != nullptr) {
        options.auxiliaryTexture = flickerMap->texture.get();
    } else if (options.mode == VisualizationMode::Precision || options.mode == VisualizationMode::Flicker) {
        options.mode = VisualizationMode::Color;
    }
    if (!inspector_.shouldMarkInvalidPixels) return options;
    const bool isScenePass = inspector_.isScanningScene();
    options.validatedView =
        isScenePass ? PassTextureView{&sceneTexture, sceneTexture.getSize().convertToVec2()} : options.textureView;
    options.clipValue = isScenePass ? source.getClipValue() : getClipValue(options.textureView.texture->getFormat());
    return options;
}

SlotImage ViewportRenderer::renderSlotImage(int slotIndex) {
    const FlickerMap* flickerMap = inspector_.getFlickerMap();
    SlotImage image = {.slotIndex = slotIndex, .options = createOptions(slotIndex, flickerMap)};
    VisualizationOptions& options = image.options;
    if (const PassInvalidPixelReport* passReport =
            inspector_.shouldMarkInvalidPixels ? inspector_.getInvalidPixels() : nullptr)
        image.invalidPixels = &passReport->report;

    const Zoom::ImageTransform transform = viewer_.computeImageTransform();
    const glm::vec2 visibleMin = max(transform.origin, 0.0f);
    const glm::vec2 visibleMax = min(transform.origin + transform.size, viewer_.getViewportSize().convertToVec2());
    const Size size = {std::max(1, static_cast<int>(visibleMax.x - visibleMin.x)),
                       std::max(1, static_cast<int>(visibleMax.y - visibleMin.y))};
    // The pass is displayed directly if it needs no conversion. A downsampled preview may be scaled with any filter.
    image.texture = options.textureView.texture;
    const bool isPassthrough = options.textureView.isEncoded && options.mode == VisualizationMode::Color &&
                               options.exposureStops == 0 && options.validatedView.texture == nullptr;
    if (isPassthrough && size.convertToVec2() == transform.size &&
        (image.texture->getSize() == size || viewer_.isDownsampled()))
        return image;

    options.displaySize = transform.size;
    options.targetOrigin = {visibleMin.x - transform.origin.x, transform.origin.y + transform.size.y - visibleMax.y};
    VisualizationCache& cache = caches_.at(slotIndex);
    const VisualizationKey key = {options, size, viewer_.getRevision(), flickerMap ? flickerMap->sequenceNumber : 0};
    if (key != cache.key) {
        cache.key.reset();
        drawVisualization(passRunner_, gl::getOrCreateRenderTarget(cache.renderTarget, size, PixelFormat::Rgba8),
                          options, slots_.getDisplayedPreset(slotIndex));
        cache.key = key;
    }
    image.texture = &cache.renderTarget->getTexture();
    return image;
}

}  // namespace bloomlab
