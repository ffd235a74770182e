#include "renderer/graph/resource_usage.h"

#include <ranges>
#include <set>

namespace bloomlab {

std::size_t computeTextureBytes(ResolvedTextureDescriptor descriptor) {
    return descriptor.size.getPixelCount() * getFormatInfo(descriptor.format).bytesPerTexel;
}

ResourceUsage computeResourceUsage(const RenderGraph& renderGraph, TextureId output, Size frameSize, Backend backend) {
    const CompiledGraph compiled = compileRenderGraph(renderGraph, {{output}, backend, frameSize});
    const GraphInterpreter interpreter(compiled.expressions.getInstructions());
    const auto getTextureBytes = [&](int textureIndex) -> std::size_t {
        if (textureIndex == sceneTextureIndex) return computeTextureBytes({frameSize, PixelFormat::Rgba16f});
        if (textureIndex < 0 || compiled.textures[textureIndex].isImported) return 0;
        return computeTextureBytes(interpreter.resolveDescriptor(compiled.textures[textureIndex]));
    };
    std::set<int> countedTextures;
    ResourceUsage usage;
    for (const CompiledPass& pass : compiled.passes) {
        std::size_t outputBytes = 0;
        for (const auto [texture, textureIndex] : std::views::zip(pass.outputIds, pass.outputIndices)) {
            outputBytes += getTextureBytes(textureIndex);
            if (texture != output && countedTextures.insert(textureIndex).second)
                usage.memoryBytes += getTextureBytes(textureIndex);
        }
        if (pass.isConstant) continue;
        ++usage.passCount;
        // Blending reads the target as well.
        usage.bandwidthBytes += (pass.isAdditive ? 2 : 1) * outputBytes;
        for (const TextureReference& input : pass.inputs | std::views::values)
            usage.bandwidthBytes += getTextureBytes(interpreter.resolveTextureIndex(input));
    }
    return usage;
}

}  // namespace bloomlab
