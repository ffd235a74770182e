#pragma once

#include "app/viewer/inspector.h"

namespace bloomlab {

struct ViewportRequest {
    /// The size of one viewport. A side-by-side comparison has two of this size.
    Size viewportSize;
    /// Whether the user is dragging a control outside the viewport.
    bool isDragging = false;
};

/// The image of one slot. Its pointers are valid until the next render or completed job.
struct SlotImage {
    int slotIndex = 0;
    /// The visible part of the image, display-encoded.
    const gl::Texture* texture = nullptr;
    VisualizationOptions options;
    /// The pixels to mark, if any.
    const InvalidPixelReport* invalidPixels = nullptr;
};

/// Renders the source, the presets and the selected visualization for display. Each stage is cached.
class ViewportRenderer {
public:
    ViewportRenderer(const gl::RenderDevice& device, const SourceManager& sources, const ComparisonSlots& slots,
                     Viewer& viewer, Inspector& inspector)
        : sources_(sources), slots_(slots), viewer_(viewer), inspector_(inspector), passRunner_(device) {}

    /// Returns the displayed slot's image, or the left and the right image if both slots are visible.
    std::vector<SlotImage> renderImages(const ViewportRequest& request);

private:
    struct VisualizationKey {
        VisualizationOptions options;
        Size size;
        int viewerRevision = 0;
        int flickerSequenceNumber = 0;

        bool operator==(const VisualizationKey&) const = default;
    };

    struct VisualizationCache {
        std::optional<gl::RenderTarget> renderTarget;
        std::optional<VisualizationKey> key;
    };

    void applyTexelZoomRequest();
    VisualizationOptions createOptions(int slotIndex, const FlickerMap* flickerMap);
    SlotImage renderSlotImage(int slotIndex);

    const SourceManager& sources_;
    const ComparisonSlots& slots_;
    Viewer& viewer_;
    Inspector& inspector_;
    gl::FullscreenPassRunner passRunner_;
    /// Indexed by slot.
    std::array<VisualizationCache, 2> caches_;
};

}  // namespace bloomlab
