#include <algorithm>

#include "renderer/effects/filters/downsample.h"
#include "renderer/effects/lens/lens.h"

namespace bloomlab {

PassSource addAnamorphicPass(RenderGraph& renderGraph, const Preset& preset, const PassSource& source) {
    const float ratio = preset.lens.anamorphic;
    if (ratio == 1) return source;
    const SizeExpression size = {round(Expression::getFrameWidth() / std::max(ratio, 1.0f)),
                                 round(Expression::getFrameHeight() * std::min(ratio, 1.0f))};
    return addDownsamplePass(renderGraph, "squeezed", source, {size, preset.bloom.precision});
}

}  // namespace bloomlab
