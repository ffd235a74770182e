#pragma once

#include "app/document/comparison_slots.h"
#include "app/sources/source_manager.h"
#include "app/viewer/zoom.h"
#include "renderer/debug/visualization.h"
#include "renderer/gl/device.h"

namespace bloomlab {

/// The view state: selected pass, visualization mode and zoom. None of it is stored in a preset.
class Viewer {
public:
    Viewer(gl::RenderDevice device, SourceManager& sources, const ComparisonSlots& slots)
        : device_(std::move(device)), sources_(sources), slots_(slots) {
        setBackend(getBackend());
    }

    /// Updates the source for `viewportSize`. On a software renderer the frame is downsampled during playback, and a
    /// large frame also while `isDragging` is true.
    void updateFrame(Size viewportSize, bool isDragging);
    /// The viewport size, full image size and rendered frame size of the last `updateFrame`.
    Size getViewportSize() const { return viewportSize_; }
    Size getFullSize() const { return sources_.getFullSize(viewportSize_); }
    Size getFrameSize() const { return frameSize_; }
    Zoom::ImageTransform computeImageTransform() const { return zoom.computeTransform(getFullSize(), viewportSize_); }
    bool isDownsampled() const { return frameSize_ != getFullSize(); }

    /// Returns `passName` for the preset of `slotIndex`, or its bloom if it has no such pass. The result is cached.
    PassTextureView renderSlot(int slotIndex) {
        return renderPreset(renderCaches_.at(slotIndex), slotIndex, std::nullopt);
    }
    /// Renders the displayed slot with 32-bit float bloom levels.
    PassTextureView renderFullPrecision() {
        return renderPreset(renderCaches_.back(), slots_.getDisplayedIndex(), PixelFormat::Rgba32f);
    }
    /// The revision increments whenever a rendered image changes.
    int getRevision() const { return revision_; }

    /// Returns the passes of the active preset.
    const std::vector<PassInfo>& getPasses() const {
        return renderCaches_.at(slots_.activeIndex).postProcessor.getViewablePasses();
    }
    /// Selects the next pass if `passDelta` is 1, and the previous pass if it is -1.
    void stepPass(int passDelta);
    /// The display exposure is stored per pass.
    float& getPassExposureStops() { return passExposureStops_[passName]; }

    Backend getBackend() const { return renderCaches_.front().postProcessor.getBackend(); }
    void setBackend(Backend backend);

    void zoomAtCenter(float factor) {
        zoom.zoomAtPixel(factor, viewportSize_.convertToVec2() / 2.0f, getFullSize(), viewportSize_);
    }

    std::string passName = passes::final;
    VisualizationMode visualizationMode = VisualizationMode::Color;
    Zoom zoom;

    struct TexelZoomRequest {
        glm::ivec2 texel;
        /// The minimum on-screen size of a texel, in pixels.
        float texelPixels = 0;
    };
    /// Centers the view on a texel of `passName` and pins the probe there, once that pass is rendered.
    std::optional<TexelZoomRequest> texelZoomRequest;

private:
    struct RenderKey {
        PresetRevision presetRevision;
        std::string passName;
        int sourceRevision = 0;
        Size frameSize;
        int fileRevision = 0;

        bool operator==(const RenderKey&) const = default;
    };

    struct RenderCache {
        PostProcessor postProcessor;
        std::optional<RenderKey> cacheKey;
        PassTextureView textureView;
        bool isPassMissing = false;
    };

    /// `precision` overrides `bloom.precision`, and must be the same in all calls with one `cache`.
    PassTextureView renderPreset(RenderCache& cache, int slotIndex, std::optional<PixelFormat> precision);
    int computeDownsampleDivisor(bool isDragging) const;

    gl::RenderDevice device_;
    SourceManager& sources_;
    const ComparisonSlots& slots_;
    bool isSoftwareRenderer_ = gl::isSoftwareRenderer();
    Size viewportSize_ = fullHd;
    Size frameSize_;
    /// One cache each for slot A, slot B and the full-precision render.
    std::array<RenderCache, 3> renderCaches_;
    std::map<std::string, float> passExposureStops_;
    int revision_ = 0;

    gl::FullscreenPassRunner passRunner_{device_};
    /// A downsampled copy of the source frame, and its source revision.
    std::optional<std::pair<gl::FrameSnapshot, int>> downsampledFrame_;
    bool isFrameDownsampled_ = false;
};

}  // namespace bloomlab
