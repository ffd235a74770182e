#include "renderer/report/quality_report.h"

#include <cmath>

#include "renderer/gl/device.h"
#include "renderer/metrics/banding.h"
#include "renderer/metrics/benchmark.h"

namespace bloomlab {

double QualityReport::computeRadiusChange() const {
    if (falloffAt540p.radii.r50 == 0) return 0;
    const double r50Change = falloffAt4k.radii.r50 / falloffAt540p.radii.r50 - 1;
    const double r90Change = falloffAt4k.radii.r90 / falloffAt540p.radii.r90 - 1;
    return std::abs(r50Change) > std::abs(r90Change) ? r50Change : r90Change;
}

QualityReport measureQualityReport(PostProcessor& postProcessor, const std::string& name, const Preset& preset,
                                   Size size, Progress& progress) {
    const int bloomRenderCount = countImpulseRenders(size) + energyVariationRenderCount + 4 + 3;
    progress.setStepCount(bloomRenderCount + 1 + getBenchmarkIterationCount());
    const BloomFunction renderBloom = [&](const Image& scene) {
        Image bloomImage = createBloomFunction(postProcessor, preset)(scene);
        progress.completeStep();
        return bloomImage;
    };
    const auto measureFalloff = [&](Size frameSize) {
        const Image bloomImage = renderBloom(createDiscImage(frameSize));
        return FalloffMetrics{frameSize, computeBloomRadii(bloomImage), computeFalloffCurve(bloomImage, preset)};
    };
    const RenderGraph graph = buildRenderGraph(preset);
    QualityReport report = {
        .name = name,
        .preset = preset,
        .rendererName = gl::getRendererName(),
        .isSoftwareRenderer = gl::isSoftwareRenderer(),
        .backend = postProcessor.getBackend(),
        .impulseMetrics = measureImpulses(renderBloom, size),
        .energyVariation = measureEnergyVariation(renderBloom, size, computeEnergyVariationLight(preset)),
        .cornerGain = measureCornerGain(renderBloom, size),
        .falloffAtRequestedSize = measureFalloff(size),
        .falloffAt540p = measureFalloff({960, 540}),
        .falloffAt4k = measureFalloff({3840, 2160}),
        .bandingCodeValues = measureBanding(postProcessor, preset, size),
        .resourceUsage =
            computeResourceUsage(graph, graph.findTexture(passes::final).value(), size, postProcessor.getBackend()),
        .toneCurve = measureToneCurve(postProcessor, preset)};
    progress.completeStep();
    const GpuTimingResult timing =
        measureGpuTimings({{name, preset}}, size, postProcessor.getBackend(), postProcessor.getDevice(), [&] {
            progress.completeStep();
        }).front();
    report.addedMicroseconds = std::max(timing.addedMicroseconds, 0.0);
    return report;
}

}  // namespace bloomlab
