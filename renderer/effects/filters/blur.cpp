#include "renderer/effects/filters/blur.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bloomlab {

namespace {

constexpr int boxPassCount = 3;

/// The weights of a symmetric kernel, from its center outward.
using HalfKernel = std::vector<double>;

/// Merges pairs of adjacent `weights` into bilinear taps, from the outermost inward. An unpaired center texel gets a
/// separate tap; otherwise the two innermost taps share it.
Taps createLinearTaps(HalfKernel weights, double spacing) {
    weights.front() /= 2;
    const double weightSum = 2 * std::accumulate(weights.begin(), weights.end(), 0.0);
    Taps taps;
    for (auto outerIndex = std::ssize(weights) - 1; outerIndex > 0; outerIndex -= 2) {
        const double pairWeight = weights[outerIndex] + weights[outerIndex - 1];
        const double offset = spacing * (outerIndex - weights[outerIndex - 1] / pairWeight);
        taps.insert(taps.end(), {{{-offset, 0}, pairWeight / weightSum}, {{offset, 0}, pairWeight / weightSum}});
    }
    if (weights.size() % 2 == 1) taps.append_range(createCenterTap(2 * weights.front() / weightSum));
    return taps;
}

Taps createGaussianTaps(int tapCount, double sigma) {
    // `spacing` extends the kernel radius to at least two standard deviations.
    const double spacing = std::max(1.0, 2 * sigma / tapCount);
    HalfKernel weights(tapCount);
    for (int i = 0; i < tapCount; ++i) weights[i] = std::exp(-0.5 * std::pow(i * spacing / sigma, 2));
    return createLinearTaps(weights, spacing);
}

/// Returns a box kernel of integer radius, plus a fractional weight at each end that makes `variance` exact.
Taps createBoxTaps(double variance) {
    const double integerRadius = std::floor(std::sqrt(3 * variance + 0.25) - 0.5);
    HalfKernel weights(static_cast<std::size_t>(integerRadius) + 1, 1);
    weights.push_back((2 * integerRadius + 1) * (variance - integerRadius * (integerRadius + 1) / 3) /
                      (2 * (std::pow(integerRadius + 1, 2) - variance)));
    return createLinearTaps(weights, 1);
}

}  // namespace

Taps createBlurTaps(const BlurSettings& blur) {
    const double sigma = blur.widthTexels;
    return blur.type == BlurType::Box ? createBoxTaps(sigma * sigma / boxPassCount)
                                      : createGaussianTaps(blur.tapCount, sigma);
}

TextureId addBlurPasses(RenderGraph& renderGraph, const std::string& name, TextureId source, const BlurSettings& blur,
                        FilteringMode filtering) {
    const TextureDescriptor descriptor = renderGraph.getDescriptor(source);
    const int passCount = blur.type == BlurType::Box ? boxPassCount : 1;
    Taps taps = createBlurTaps(blur);
    for (const char axis : {'x', 'y'}) {
        for (int index = 1; index <= passCount; ++index) {
            const std::string suffix = passCount == 1 ? "" : std::to_string(index);
            RenderPass pass = createTapPass(renderGraph, fmt::format("{}.{}{}", name, axis, suffix), source, taps);
            setFiltering(pass, filtering);
            if (blur.hasVertexShaderTaps) {
                pass.vertexShader = "effects/taps_vertex.glsl";
                pass.defines["TAPS_FROM_VERTICES"] = "";
            }
            source = renderGraph.addPass(pass, descriptor);
        }
        for (Tap& tap : taps) std::swap(tap.offset.x, tap.offset.y);
    }
    return source;
}

}  // namespace bloomlab
