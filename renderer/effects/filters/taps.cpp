#include "renderer/effects/filters/taps.h"

namespace bloomlab {

Taps combineTaps(std::initializer_list<Taps> groups) {
    Taps taps;
    for (const Taps& group : groups) taps.append_range(group);
    return taps;
}

Taps createCenterTap(double weight) { return {{.weight = weight}}; }

Taps createDiagonalTaps(double distance, double weight) {
    const double d = distance;
    return {{{-d, -d}, weight}, {{d, -d}, weight}, {{-d, d}, weight}, {{d, d}, weight}};
}

Taps createAxisTaps(double distance, double weight) {
    const double d = distance;
    return {{{-d, 0}, weight}, {{d, 0}, weight}, {{0, -d}, weight}, {{0, d}, weight}};
}

Taps createLineTaps(glm::dvec2 step, const std::vector<double>& weights) {
    Taps taps = createCenterTap(weights.front());
    for (std::size_t index = 1; index < weights.size(); ++index) {
        const glm::dvec2 offset = step * static_cast<double>(index);
        taps.insert(taps.end(), {{offset, weights[index]}, {-offset, weights[index]}});
    }
    return taps;
}

Taps createThirteenTaps() {
    return combineTaps({createCenterTap(1 / 8.0), createDiagonalTaps(1, 1 / 8.0), createAxisTaps(2, 1 / 16.0),
                        createDiagonalTaps(2, 1 / 32.0)});
}

Taps createTentTaps() {
    return combineTaps({createCenterTap(1 / 4.0), createAxisTaps(1, 1 / 8.0), createDiagonalTaps(1, 1 / 16.0)});
}

RenderPass createTapPass(const RenderGraph& renderGraph, const std::string& name, const PassSource& source,
                         const Taps& taps, const ColorExpression& gain) {
    return createTapPass(renderGraph.getSize(source.texture), name, source, taps, gain);
}

RenderPass createTapPass(const SizeExpression& referenceSize, const std::string& name, const PassSource& source,
                         const Taps& taps, const ColorExpression& gain) {
    std::vector<Expression> tapValues;
    for (const Tap& tap : taps) {
        tapValues.insert(tapValues.end(),
                         {tap.offset.x / referenceSize.width, tap.offset.y / referenceSize.height, tap.weight});
    }
    return source.bindAsSource({.name = name,
                                .shader = "effects/taps.glsl",
                                .defines = {{"TAP_COUNT", std::to_string(taps.size())}},
                                .uniforms = {{"taps", tapValues}, {"gain", gain.getComponents()}}});
}

void setAddend(RenderPass& pass, TextureId addend, const ColorExpression& gain) {
    pass.defines["HAS_ADDEND"] = "";
    pass.inputs["addend"] = addend;
    pass.uniforms["addendGain"] = gain.getComponents();
}

void setFiltering(RenderPass& pass, FilteringMode filtering) {
    if (filtering == FilteringMode::Manual) pass.defines["MANUAL_FILTERING"] = "";
    if (filtering == FilteringMode::None) pass.defines["NO_FILTERING"] = "";
}

}  // namespace bloomlab
