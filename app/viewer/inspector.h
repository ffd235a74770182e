#pragma once

#include "app/document/window_layout.h"
#include "app/jobs/async_value.h"
#include "app/viewer/viewer.h"
#include "renderer/debug/histogram.h"
#include "renderer/debug/invalid_pixel_report.h"
#include "renderer/debug/pass_inspection.h"
#include "renderer/debug/response_curves.h"
#include "renderer/graph/resource_usage.h"

namespace bloomlab {

struct PassCosts {
    struct Timing {
        double microseconds = 0;
        /// The fused pass that `microseconds` measures; empty unless that pass also writes other textures.
        std::string fusedPassName;
    };

    std::map<std::string, int> tapCounts;
    /// Timings of the passes that contribute to the final image, by pass name.
    std::map<std::string, Timing> timings;
    double totalMicroseconds = 0;
    ResourceUsage resourceUsage;
};

struct PassInvalidPixelReport {
    std::string passName;
    InvalidPixelReport report;
    int sourceRevision = 0;
    ColorEncoding encoding = ColorEncoding::Linear;
};

struct FlickerMap {
    gl::SharedTexture texture;
    /// Increases with each computed map.
    int sequenceNumber = 0;
};

using ThumbnailMap = std::map<std::string, gl::SharedTexture>;

/// Provides the data of the analysis tools. Each value is computed on demand on a worker thread; until it is ready, its
/// getter returns the previous value or null.
class Inspector {
public:
    Inspector(JobScheduler& jobScheduler, SourceManager& sources, const ComparisonSlots& slots, const Viewer& viewer)
        : jobScheduler_(jobScheduler), sources_(sources), slots_(slots), viewer_(viewer) {}

    const Histogram* getHistogram();
    const CurvePoints* getToneCurve();
    const CurvePoints* getFalloff(int slotIndex);
    const ThumbnailMap* getThumbnails(Size maxThumbnailSize);
    const PassCosts* getPassCosts();
    /// Returns the texel of each pass at `getProbePosition()`.
    const std::map<std::string, TexelSample>* getProbeSamples();
    /// The window requests the scene's report regardless of the selected tool.
    const PassInvalidPixelReport* getSceneInvalidPixels();
    bool isScanningScene() const { return !shouldScanViewedPass || viewer_.passName == passes::scene; }
    /// Returns the report of the scene if `isScanningScene()`, and otherwise that of the viewed pass.
    const PassInvalidPixelReport* getInvalidPixels();
    /// Returns null, and releases the map, unless the flicker visualization is selected.
    const FlickerMap* getFlickerMap();

    /// These return an empty string unless the most recent job of a value has failed.
    std::string getErrorMessage(ToolId tool) const;
    const std::string& getFlickerErrorMessage() const { return flickerMap_.getErrorMessage(); }

    /// Returns a normalized position, with the origin at the image's top-left corner.
    std::optional<glm::vec2> getProbePosition() const { return pinnedPosition ? pinnedPosition : hoveredPosition; }

    std::optional<glm::vec2> hoveredPosition;
    std::optional<glm::vec2> pinnedPosition;
    bool shouldScanViewedPass = false;
    bool shouldMarkInvalidPixels = false;

private:
    /// The inputs of a value. Each value sets only the fields that it depends on.
    struct CacheKey {
        int sourceRevision = 0;
        PresetRevision presetRevision;
        Size size;
        std::string passName;
        glm::vec2 position{0};
        BrightnessMetric brightnessMetric{};

        bool operator==(const CacheKey&) const = default;
    };
    template <class Value>
    using CachedValue = AsyncValue<CacheKey, Value>;

    Preset getActivePreset() const { return slots_.getDisplayedPreset(slots_.activeIndex); }
    PresetRevision getActiveRevision() const { return slots_.getDisplayedRevision(slots_.activeIndex); }
    gl::FrameSnapshot getSnapshot() const { return sources_.getSource().getSnapshot(); }

    JobScheduler& jobScheduler_;
    SourceManager& sources_;
    const ComparisonSlots& slots_;
    const Viewer& viewer_;

    CachedValue<Histogram> histogram_{jobScheduler_};
    CachedValue<CurvePoints> toneCurve_{jobScheduler_};
    std::array<CachedValue<CurvePoints>, 2> falloffs_{CachedValue<CurvePoints>(jobScheduler_),
                                                      CachedValue<CurvePoints>(jobScheduler_)};
    CachedValue<ThumbnailMap> thumbnails_{jobScheduler_};
    CachedValue<PassCosts> passCosts_{jobScheduler_};
    CachedValue<std::map<std::string, TexelSample>> probeSamples_{jobScheduler_};
    CachedValue<PassInvalidPixelReport> sceneInvalidPixels_{jobScheduler_};
    CachedValue<PassInvalidPixelReport> passInvalidPixels_{jobScheduler_};
    CachedValue<FlickerMap> flickerMap_{jobScheduler_, JobQueueId::Background, "Computing flicker map"};
    int flickerMapCount_ = 0;
};

}  // namespace bloomlab
