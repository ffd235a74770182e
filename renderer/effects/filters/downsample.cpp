#include "renderer/effects/filters/downsample.h"

namespace bloomlab {

TextureId addDownsamplePass(RenderGraph& renderGraph, const std::string& name, const PassSource& source,
                            const TextureDescriptor& descriptor) {
    return renderGraph.addPass(source.bindAsSource({.name = name, .shader = "effects/tent_downsample.glsl"}),
                               descriptor);
}

Expression computeDownsampleFactor(int maxHeightPixels) {
    constexpr int maxAspectRatio = 6;
    return max(max(Expression::getFrameHeight(), Expression::getFrameWidth() / maxAspectRatio) / maxHeightPixels, 1);
}

SizeExpression computeDownsampledSize(const SizeExpression& size, const Expression& downsampleFactor) {
    return {round(size.width / downsampleFactor), round(size.height / downsampleFactor)};
}

}  // namespace bloomlab
