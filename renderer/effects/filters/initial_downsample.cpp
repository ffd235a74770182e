#include "renderer/effects/filters/initial_downsample.h"

#include <algorithm>

namespace bloomlab {

std::vector<DownsampleKernel> getDownsampleKernels(BloomQuality quality) {
    if (quality == BloomQuality::Fast)
        return {{0, 3, {{2 / 3.0, 2 / 3.0, 2}, {7 / 3.0, 7 / 3.0, 1}}}, {1440, 4, {{1, 1, 3}, {3, 3, 1}}}};
    // The 4 x 4 binomial kernel at stride 2, and a 20-tap kernel at stride 4 that is numerically optimized for minimal
    // flicker.
    return {{0, 2, {{0.75, 0.75, 1}}},
            {2160,
             4,
             {{0.956, 0.932, 132.885},
              {0.915, 2.838, 57.294},
              {2.801, 0.925, 53.475},
              {2.808, 2.814, 21.894},
              {4.5, 0.887, 7.191}}}};
}

InitialDownsample createInitialDownsample(BloomQuality quality) {
    const std::vector<DownsampleKernel> kernels = getDownsampleKernels(quality);
    InitialDownsample downsample = {0, 0, kernels.front().tapGroups.size()};
    for (const DownsampleKernel& kernel : kernels) {
        const Expression isApplicable = Expression::getFrameHeight() > kernel.minFrameHeight - 1;
        const auto selectValue = [&](Expression& expression, double value) {
            expression = expression * (1 - isApplicable) + value * isApplicable;
        };
        selectValue(downsample.stride, kernel.stride);
        selectValue(downsample.tapGroupCount, static_cast<double>(kernel.tapGroups.size()));
        downsample.tapGroupValues.resize(std::max(downsample.tapGroupValues.size(), 3 * kernel.tapGroups.size()), 0);
        for (std::size_t index = 0; const TapGroup& tapGroup : kernel.tapGroups) {
            for (const double component : tapGroup) selectValue(downsample.tapGroupValues[index++], component);
        }
    }
    return downsample;
}

void InitialDownsample::configurePass(RenderPass& pass) const {
    pass.defines["MIN_TAP_GROUPS"] = std::to_string(minTapGroupCount);
    pass.defines["MAX_TAP_GROUPS"] = std::to_string(tapGroupValues.size() / 3);
    pass.uniforms.insert({{"stride", {stride}}, {"tapGroupCount", {tapGroupCount}}, {"tapGroups", tapGroupValues}});
}

}  // namespace bloomlab
