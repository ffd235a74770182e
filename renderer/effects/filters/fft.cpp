#include "renderer/effects/filters/fft.h"

#include <fmt/core.h>

namespace bloomlab {

namespace {

/// The number of FFT stages per axis. A stage gathers `radix` texels per output texel, so any integer is a valid radix
/// and the transform length needs little extra padding.
constexpr int fftStageCount = 4;

enum class Axis { X, Y };

/// The parameters of the transform along one axis.
struct FftAxis {
    FftAxis(Axis transformAxis, Expression imageSize, const Expression& kernelSize)
        : axis(transformAxis), imageLength(std::move(imageSize)), kernelRadius((kernelSize - 1) / 2) {
        // At this length, circular wraparound affects only the first `kernelRadius` texels, which are cropped from the
        // result.
        const Expression minLength = max(imageLength + kernelRadius, kernelSize);
        for (int remainingStageCount = fftStageCount; remainingStageCount >= 1; --remainingStageCount) {
            radices.push_back(remainingStageCount == 1
                                  ? ceil(minLength / length)
                                  : max(round(pow(minLength / length, 1.0 / remainingStageCount)), 1));
            length = length * radices.back();
        }
    }

    Axis axis;
    Expression imageLength;
    Expression kernelRadius;
    std::vector<Expression> radices;
    Expression length = 1;
};

enum class Direction { Forward, Inverse };

/// Adds the stages of one transform, computing only the required rows and columns: the forward transform never stores
/// the padding, and the last inverse stage writes only the image region.
TextureId addFftStagePasses(RenderGraph& renderGraph, const std::string& name, TextureId source, const FftAxis& fftAxis,
                            Direction direction, std::optional<PixelFormat> imageFormat = std::nullopt) {
    Expression span = 1;
    for (int stage = 1; stage <= fftStageCount; ++stage) {
        const bool shouldCrop = direction == Direction::Inverse && stage == fftStageCount;
        const Expression& radix = fftAxis.radices[stage - 1];
        RenderPass pass = {.name = fmt::format("{}.{}{}", name, fftAxis.axis == Axis::X ? 'x' : 'y', stage),
                           .shader = "effects/fft/stage.glsl",
                           .defines = {{"AXIS", fftAxis.axis == Axis::X ? "x" : "y"}},
                           .inputs = {{"source", source}},
                           .uniforms = {{"radix", {radix}},
                                        {"span", {span}},
                                        {"stride", {fftAxis.length / radix}},
                                        {"exponentSign", {direction == Direction::Forward ? -1 : 1}},
                                        {"cropOffset", {shouldCrop ? fftAxis.kernelRadius : 0}}}};
        TextureDescriptor descriptor = {.size = renderGraph.getSize(source), .exceedsHalfFloatRange = true};
        (fftAxis.axis == Axis::X ? descriptor.size.width : descriptor.size.height) =
            shouldCrop ? fftAxis.imageLength : fftAxis.length;
        if (shouldCrop && imageFormat) {
            pass.defines["IMAGE_OUTPUT"] = "";
            descriptor.format = *imageFormat;
        }
        if (direction == Direction::Forward && fftAxis.axis == Axis::X && stage == 1) pass.defines["IMAGE_INPUT"] = "";
        source = renderGraph.addPass(pass, descriptor);
        span = span * radix;
    }
    return source;
}

}  // namespace

TextureId addFftConvolutionPasses(RenderGraph& renderGraph, TextureId image, TextureId kernel) {
    const FftAxis horizontalAxis(Axis::X, renderGraph.getSize(image).width, renderGraph.getSize(kernel).width);
    const FftAxis verticalAxis(Axis::Y, renderGraph.getSize(image).height, renderGraph.getSize(kernel).height);
    const auto addForwardFftPasses = [&](const std::string& name, TextureId source) {
        const TextureId rowSpectra = addFftStagePasses(renderGraph, name, source, horizontalAxis, Direction::Forward);
        return addFftStagePasses(renderGraph, name, rowSpectra, verticalAxis, Direction::Forward);
    };
    const TextureId kernelSpectrum = addForwardFftPasses("kernel", kernel);
    const TextureId product = renderGraph.addPass(
        {.name = "product",
         .shader = "effects/fft/product.glsl",
         .inputs = {{"imageSpectrum", addForwardFftPasses("fft", image)}, {"kernel", kernelSpectrum}}},
        {.size = {horizontalAxis.length, verticalAxis.length}, .exceedsHalfFloatRange = true});
    const TextureId invertedColumns =
        addFftStagePasses(renderGraph, "inverse", product, verticalAxis, Direction::Inverse);
    return addFftStagePasses(renderGraph, "inverse", invertedColumns, horizontalAxis, Direction::Inverse,
                             renderGraph.getDescriptor(image).format);
}

}  // namespace bloomlab
