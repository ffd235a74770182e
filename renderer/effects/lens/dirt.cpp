#include "renderer/effects/filters/downsample.h"
#include "renderer/effects/lens/lens.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

std::optional<TextureId> addDirtPass(RenderGraph& renderGraph, const DirtSettings& dirt) {
    if (dirt.intensity == 0) return std::nullopt;
    renderGraph.requireCapability(Capability::PositionDependence, "lens.dirt.amount");
    RenderPass pass = {.name = "dirt", .shader = "effects/lens/generated_dirt.glsl"};
    if (!dirt.imagePath.empty()) {
        pass.shader = "effects/lens/dirt_image.glsl";
        pass.inputs["source"] = renderGraph.importTexture({dirt.imagePath, loadSanitizedImage});
    }
    return renderGraph.addPass(
        pass, {computeDownsampledSize({}, computeDownsampleFactor(fullHd.height)), PixelFormat::Rgba16f});
}

}  // namespace bloomlab
