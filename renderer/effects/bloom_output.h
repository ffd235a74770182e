#pragma once

#include <array>

#include "renderer/graph/render_graph.h"

namespace bloomlab {

struct ColorExpression {
    ColorExpression(const Expression& gray = 0) : channels{gray, gray, gray} {}
    ColorExpression(const Rgb& color) : channels{color[0], color[1], color[2]} {}

    std::vector<Expression> getComponents() const { return {channels.begin(), channels.end()}; }

    friend ColorExpression operator+(ColorExpression a, const ColorExpression& b) {
        for (std::size_t c = 0; c < 3; ++c) a.channels.at(c) = a.channels.at(c) + b.channels.at(c);
        return a;
    }
    friend ColorExpression operator*(ColorExpression a, const ColorExpression& b) {
        for (std::size_t c = 0; c < 3; ++c) a.channels.at(c) = a.channels.at(c) * b.channels.at(c);
        return a;
    }

    std::array<Expression, 3> channels;
};

struct BloomLayer {
    /// Multiplying this texture by `gain` gives the radiance after exposure.
    TextureId texture;
    ColorExpression gain = white;
    /// The fraction of the texture that the frame covers, on each axis.
    SizeExpression frameCoverage = {1, 1};
};

/// The result of a bloom method, which the composite pass reads.
struct BloomOutput {
    BloomLayer coarseLayer;
    /// An additional layer at a higher resolution. One more tap in the composite pass costs less than a pass that sums
    /// both layers.
    std::optional<BloomLayer> fineLayer;
    FilteringMode filtering = FilteringMode::Hardware;
    /// The fraction of each pixel's prefiltered radiance that is added to the bloom unblurred.
    ColorExpression directWeight;
    /// The fraction of the prefiltered radiance in the whole bloom. The mix blend mode subtracts it from the scene.
    ColorExpression totalWeight = white;
};

}  // namespace bloomlab
