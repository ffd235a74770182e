// FFT convolution with an arbitrary kernel. The cost does not depend on the kernel's shape.
#include <glm/trigonometric.hpp>

#include <algorithm>

#include "presets/common/error.h"
#include "renderer/effects/bloom/methods.h"
#include "renderer/effects/filters/downsample.h"
#include "renderer/effects/filters/fft.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

namespace {

Image loadKernel(const FilePath& file) {
    Image kernel = loadSanitizedImage(file);
    if (std::ranges::all_of(kernel.pixels, [](glm::vec3 pixel) { return pixel == glm::vec3(0); })) {
        throw Error("{}: kernel image is all black: expected at least one non-zero pixel", file.string());
    }
    return kernel;
}

RenderPass createKernelPass(RenderGraph& renderGraph, const ConvolutionSettings& convolution) {
    if (!convolution.imagePath.empty()) {
        return {.shader = "effects/kernel/image.glsl",
                .inputs = {{"source", renderGraph.importTexture({convolution.imagePath, loadKernel})}}};
    }
    if (convolution.kernel == KernelType::Eye) return {.shader = "effects/kernel/eye.glsl"};
    return {
        .shader = "effects/kernel/aperture.glsl",
        .uniforms = {{"bladeCount", {convolution.bladeCount}}, {"angle", {glm::radians(convolution.angleDegrees)}}}};
}

}  // namespace

BloomOutput addConvolutionPasses(RenderGraph& renderGraph, const BloomSettings& bloom, const PassSource& source) {
    const ConvolutionSettings& convolution = bloom.convolution;
    const Expression downsampleFactor =
        computeDownsampleFactor(fullHd.height >> static_cast<int>(convolution.resolution));
    const TextureId downsampledTexture = addDownsamplePass(
        renderGraph, "down", source,
        {computeDownsampledSize(renderGraph.getSize(source.texture), downsampleFactor), bloom.precision});

    const Expression kernelSpanTexels = convolution.relativeSize * Expression::getFrameHeight() / downsampleFactor;
    const Expression kernelSize = 2 * ceil(kernelSpanTexels / 2) + 1;
    RenderPass kernelPass = createKernelPass(renderGraph, convolution);
    kernelPass.name = "kernel";
    kernelPass.uniforms["span"] = {kernelSpanTexels};
    return {.coarseLayer = {addFftConvolutionPasses(renderGraph, downsampledTexture,
                                                    renderGraph.addPass(kernelPass, {{kernelSize, kernelSize}}))}};
}

}  // namespace bloomlab
