#include "app/actions/analysis_actions.h"

#include <algorithm>

#include "presets/common/error.h"
#include "presets/runtime_parameters.h"

namespace bloomlab {

void applyAutoExposure(Workbench& workbench) {
    const auto jobFunction = [&workbench, &document = workbench.getActiveDocument(),
                              snapshot = workbench.getSource().getSnapshot()](JobContext& job) {
        const std::optional<float> exposureStops =
            Histogram(snapshot.radiance->readPixels(), BrightnessMetric::Luminance).computeAutoExposureStops();
        if (!exposureStops) throw Error("Cannot compute auto exposure: the image is black");
        job.postToMainThread([&workbench, &document, exposureStops] {
            document.applyEdit([&](Preset& preset) { setExposure(preset, std::round(*exposureStops * 10) / 10); });
            workbench.getNotifications().showTransient(
                fmt::format("Exposure set to {:+.1f} stops", getRuntimeParameters(document.getPreset()).exposureStops));
        });
    };
    workbench.submitJob(JobQueueId::Interactive, "Metering", jobFunction);
}

void setThresholdFromSceneBrightness(Preset& preset, float sceneBrightness) {
    setThreshold(preset, sceneBrightness * computeThresholdGain(preset));
}

void pickThresholdFromPixel(Workbench& workbench, glm::vec2 position) {
    const gl::Texture& sourceTexture = *workbench.getSource().getFrame().radiance;
    const Image pixel = sourceTexture.readPixels(
        PassTextureView{&sourceTexture, sourceTexture.getSize().convertToVec2()}.convertNormalizedToTexel(position),
        {1, 1});
    Document& document = workbench.getActiveDocument();
    document.applyEdit([&](Preset& preset) {
        setThresholdFromSceneBrightness(
            preset, computeBrightness(sanitizeImage(pixel).pixels.front(), preset.bloom.brightnessMetric));
    });
    workbench.getUiState().isPickingThreshold = false;
    workbench.getNotifications().showTransient(
        fmt::format("Threshold set to {:.3g}", getRuntimeParameters(document.getPreset()).threshold));
}

}  // namespace bloomlab
