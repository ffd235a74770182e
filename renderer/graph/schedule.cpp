#include "renderer/graph/schedule.h"

#include <algorithm>
#include <functional>

namespace bloomlab {

std::vector<const RenderPass*> schedulePasses(const RenderGraph& renderGraph, const std::vector<TextureId>& outputs,
                                              Backend backend,
                                              const std::function<bool(const RenderPass&)>& isPassActive) {
    std::vector<const RenderPass*> orderedPasses;
    const std::function<void(TextureId)> visitTexture = [&](TextureId texture) {
        if (renderGraph.isExternalTexture(texture)) return;
        const RenderPass& pass = renderGraph.getProducerPass(texture, backend == Backend::Compute);
        if (std::ranges::contains(orderedPasses, &pass) || (isPassActive && !isPassActive(pass))) return;
        for (const TextureId input : pass.getInputTextures()) visitTexture(input);
        orderedPasses.push_back(&pass);
    };
    std::ranges::for_each(outputs, visitTexture);
    return orderedPasses;
}

std::vector<PassInfo> listViewablePasses(const RenderGraph& renderGraph, Size frameSize) {
    ExpressionEvaluator evaluator(frameSize);
    const auto isTextureActive = [&](TextureId texture) {
        return evaluator(renderGraph.getProducerPass(texture, false).condition) != 0;
    };
    std::vector<PassInfo> passes;
    for (std::size_t index = 0; index < renderGraph.getTextureCount(); ++index) {
        const TextureId texture{index};
        if (!isTextureActive(texture)) continue;
        const TextureDescriptor& descriptor = renderGraph.getDescriptor(texture);
        const Size size = {static_cast<int>(evaluator(descriptor.size.width)),
                           static_cast<int>(evaluator(descriptor.size.height))};
        const SizeExpression extent = descriptor.extent.value_or(descriptor.size);
        StringList inputNames;
        for (const TextureId input : renderGraph.getProducerPass(texture, false).getInputTextures()) {
            if (isTextureActive(input)) inputNames.push_back(renderGraph.getName(input));
        }
        passes.push_back({texture,
                          renderGraph.getName(texture),
                          size,
                          descriptor.format,
                          {evaluator(extent.width), evaluator(extent.height)},
                          inputNames,
                          descriptor.encoding});
    }
    return passes;
}

}  // namespace bloomlab
