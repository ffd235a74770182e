#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "renderer/export/targets/targets.h"
#include "renderer/image/codecs.h"
#include "renderer/metrics/bloom_metrics.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

ExportResult generateKernelExport(const ExportRequest& request, Json templateContext) {
    // Without a threshold the exposure cancels out. 32-bit floats preserve the faint tail of the kernel.
    Preset preset = request.preset;
    preset.exposureStops = 0;
    preset.bloom.precision = PixelFormat::Rgba32f;
    PostProcessor& postProcessor = request.getPostProcessor();
    request.progress.setStepCount(impulsePositionCount);
    const Image kernel = computeMeanImpulseResponse(
        [&](const Image& scene) {
            request.progress.completeStep();
            return postProcessor.renderPass(gl::Texture(scene), preset, passes::hdr).readPixels();
        },
        fullHd);
    glm::dvec3 sum(0);
    for (const glm::vec3& texel : kernel.pixels) sum += texel;
    templateContext["channelSums"] = fmt::format("{:.3f}, {:.3f} and {:.3f}", sum.r, sum.g, sum.b);
    return {{{templateContext["snakeCaseName"].get<std::string>() + ".exr", encodeExr(kernel)},
             {"README.md", renderTemplate("export/kernel/README.md", templateContext)}},
            {"A kernel contains only the bloom. The lut target exports the exposure, the tone curve and the grade."}};
}

}  // namespace

ExportTarget createKernelTarget() {
    // A convolution is linear, per channel and invariant under translation, so it has none of the capabilities.
    return {.name = "kernel",
            .description = "The preset's impulse response, as an EXR for a convolution bloom such as Unreal's.",
            .kind = ExportKind::Baked,
            .capabilities = {},
            .generateFiles = generateKernelExport};
}

}  // namespace bloomlab
