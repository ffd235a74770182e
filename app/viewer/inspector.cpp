#include "app/viewer/inspector.h"

#include "presets/runtime_parameters.h"
#include "renderer/debug/flicker_map.h"
#include "renderer/debug/tap_counts.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab {

namespace {

PassCosts measurePassCosts(PostProcessor& postProcessor, const gl::SceneFrame& frame, const Preset& preset) {
    const RenderGraph renderGraph = buildRenderGraph(preset, getOverlayMode(frame));
    PassCosts costs = {
        .tapCounts = countTaps(postProcessor, frame, preset),
        .resourceUsage = computeResourceUsage(renderGraph, renderGraph.findTexture(passes::final).value(),
                                              frame.radiance->getSize(), postProcessor.getBackend())};
    postProcessor.renderPass(frame, preset);
    for (const gl::Executor::PassTiming& passTiming :
         postProcessor.getExecutor().profilePasses(frame, gl::isSoftwareRenderer() ? 1 : 20)) {
        costs.totalMicroseconds += passTiming.microseconds;
        for (const TextureId texture : passTiming.outputIds) {
            const std::string& name = renderGraph.getName(texture);
            costs.timings[name] = {passTiming.microseconds, passTiming.name == name ? "" : passTiming.name};
        }
    }
    return costs;
}

}  // namespace

const Histogram* Inspector::getHistogram() {
    const CacheKey key = {.sourceRevision = sources_.getRevision(),
                          .brightnessMetric = slots_.getActiveDocument().getPreset().bloom.brightnessMetric};
    return histogram_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), key](JobContext& /*job*/) {
            return Histogram(snapshot.radiance->readPixels(), key.brightnessMetric);
        };
    });
}

const CurvePoints* Inspector::getToneCurve() {
    const CacheKey key = {.presetRevision = slots_.getDocumentRevision(slots_.activeIndex)};
    return toneCurve_.getValue(key, viewer_.getBackend(), [&] {
        return [preset = createTonemapOnlyPreset(slots_.getActiveDocument().getPreset())](JobContext& job) {
            return measureToneCurve(job.postProcessor, preset);
        };
    });
}

const CurvePoints* Inspector::getFalloff(int slotIndex) {
    const CacheKey key = {.presetRevision = slots_.getDisplayedRevision(slotIndex), .size = viewer_.getFullSize()};
    return falloffs_.at(slotIndex).getValue(key, viewer_.getBackend(), [&] {
        return [preset = slots_.getDisplayedPreset(slotIndex), key](JobContext& job) {
            return computeFalloffCurve(createBloomFunction(job.postProcessor, preset)(createDiscImage(key.size)),
                                       preset);
        };
    });
}

const ThumbnailMap* Inspector::getThumbnails(Size maxThumbnailSize) {
    const CacheKey key = {
        .sourceRevision = sources_.getRevision(), .presetRevision = getActiveRevision(), .size = maxThumbnailSize};
    return thumbnails_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), preset = getActivePreset(), key](JobContext& job) {
            return renderPassThumbnails(job.postProcessor, job.passRunner, snapshot.getFrame(), preset, key.size);
        };
    });
}

const PassCosts* Inspector::getPassCosts() {
    const CacheKey key = {.presetRevision = getActiveRevision(),
                          .size = sources_.getSource().getFrame().radiance->getSize()};
    return passCosts_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), preset = getActivePreset()](JobContext& job) {
            return measurePassCosts(job.postProcessor, snapshot.getFrame(), preset);
        };
    });
}

const std::map<std::string, TexelSample>* Inspector::getProbeSamples() {
    const std::optional<glm::vec2> position = getProbePosition();
    if (!position) return nullptr;
    const CacheKey key = {
        .sourceRevision = sources_.getRevision(), .presetRevision = getActiveRevision(), .position = *position};
    return probeSamples_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), preset = getActivePreset(), key](JobContext& job) {
            return probePasses(job.postProcessor, snapshot.getFrame(), preset, key.position);
        };
    });
}

const PassInvalidPixelReport* Inspector::getSceneInvalidPixels() {
    const CacheKey key = {.sourceRevision = sources_.getRevision()};
    return sceneInvalidPixels_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), clipValue = sources_.getSource().getClipValue(), key](JobContext& /*job*/) {
            return PassInvalidPixelReport{passes::scene, findInvalidPixels(snapshot.radiance->readPixels(), clipValue),
                                          key.sourceRevision};
        };
    });
}

const PassInvalidPixelReport* Inspector::getInvalidPixels() {
    if (isScanningScene()) return getSceneInvalidPixels();
    const CacheKey key = {
        .sourceRevision = sources_.getRevision(), .presetRevision = getActiveRevision(), .passName = viewer_.passName};
    return passInvalidPixels_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), preset = getActivePreset(), key](JobContext& job) {
            const gl::Texture& texture = job.postProcessor.renderPass(snapshot.getFrame(), preset, key.passName);
            return PassInvalidPixelReport{
                key.passName, findInvalidPixels(texture.readPixels(), getClipValue(texture.getFormat())),
                key.sourceRevision,
                std::ranges::find(job.postProcessor.getViewablePasses(), key.passName, &PassInfo::name)->encoding};
        };
    });
}

std::string Inspector::getErrorMessage(ToolId tool) const {
    const auto selectFirstError = [](const std::string& first, const std::string& second) {
        return first.empty() ? second : first;
    };
    switch (tool) {
        case ToolId::Falloff: return selectFirstError(falloffs_[0].getErrorMessage(), falloffs_[1].getErrorMessage());
        case ToolId::Histogram: return selectFirstError(histogram_.getErrorMessage(), toneCurve_.getErrorMessage());
        case ToolId::Passes: return selectFirstError(thumbnails_.getErrorMessage(), passCosts_.getErrorMessage());
        case ToolId::Probe: return probeSamples_.getErrorMessage();
        case ToolId::InvalidPixels:
            return (isScanningScene() ? sceneInvalidPixels_ : passInvalidPixels_).getErrorMessage();
        case ToolId::Gallery:
        case ToolId::Report:
        case ToolId::Export: break;
    }
    return "";
}

const FlickerMap* Inspector::getFlickerMap() {
    if (viewer_.visualizationMode != VisualizationMode::Flicker) {
        flickerMap_.clearValue();
        return nullptr;
    }
    // During playback, each new frame would restart the job, so the cached map is used.
    if (sources_.isPlaying()) return flickerMap_.getCachedValue();
    const int slotIndex = slots_.getDisplayedIndex();
    const CacheKey key = {.sourceRevision = sources_.getRevision(),
                          .presetRevision = slots_.getDisplayedRevision(slotIndex)};
    return flickerMap_.getValue(key, viewer_.getBackend(), [&] {
        return [snapshot = getSnapshot(), preset = slots_.getDisplayedPreset(slotIndex),
                sequenceNumber = ++flickerMapCount_](JobContext& job) {
            return FlickerMap{
                computeFlickerMap(job.postProcessor, job.passRunner, snapshot.getFrame(), preset, job.progress),
                sequenceNumber};
        };
    });
}

}  // namespace bloomlab
