#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <cmath>

#include "renderer/effects/filters/downsample.h"
#include "renderer/effects/filters/polygon.h"
#include "renderer/effects/filters/taps.h"
#include "renderer/effects/lens/lens.h"

namespace bloomlab {

namespace {

constexpr int flareHeightPixels = 360;
/// Ghosts are defocused, so a lower resolution is sufficient.
constexpr int ghostHeightPixels = 180;
constexpr int streakStageCount = 3;
/// The red channel is attenuated by exp(-streakDecay) over the length of a ray.
constexpr double streakDecay = 7;
constexpr int haloAngleCount = 96;

/// Follows Kawase (2003): each stage's tap spacing is the total length of the previous stage, so few taps give a long
/// streak.
TextureId addStreakPasses(RenderGraph& renderGraph, const StreakSettings& streaks, TextureId prefilteredTexture) {
    const TextureDescriptor descriptor = renderGraph.getDescriptor(prefilteredTexture);
    const Expression tapCount =
        ceil(pow(max(streaks.relativeLength * descriptor.size.height, 2), 1.0 / streakStageCount));
    const ColorExpression decay =
        ColorExpression(Rgb{1, 1 + 0.6f * streaks.dispersion, 1 + 1.5f * streaks.dispersion}) * Expression(streakDecay);
    const Expression aspectRatio = Expression::getFrameWidth() / Expression::getFrameHeight();

    TextureId sum = RenderGraph::black;
    for (int ray = 0; ray < streaks.count; ++ray) {
        const double angle = glm::radians(streaks.angleDegrees + 360.0 * ray / streaks.count);
        TextureId rayTexture = prefilteredTexture;
        for (int stage = 0; stage < streakStageCount; ++stage) {
            const Expression lengthFraction = pow(tapCount, stage - streakStageCount);
            const Expression stepHeights = lengthFraction * streaks.relativeLength;
            RenderPass pass = {
                .name = fmt::format("streak.{}{:c}", ray + 1, 'a' + stage),
                .shader = "effects/lens/streak.glsl",
                .inputs = {{"source", rayTexture}, {"previousRays", RenderGraph::black}},
                .uniforms = {{"streakTapCount", {tapCount}},
                             {"stepUv", {stepHeights * std::cos(angle) / aspectRatio, stepHeights * std::sin(angle)}},
                             {"decay", (decay * lengthFraction).getComponents()},
                             {"gain", {1, 1, 1}}}};
            if (stage + 1 == streakStageCount) {
                pass.inputs["previousRays"] = sum;
                pass.uniforms["gain"] =
                    (ColorExpression(streaks.tint) * Expression(streaks.intensity / streaks.count)).getComponents();
            }
            rayTexture = renderGraph.addPass(pass, descriptor);
        }
        sum = rayTexture;
    }
    return sum;
}

TextureId addDefocusPasses(RenderGraph& renderGraph, const GhostSettings& ghosts, TextureId lowResolutionTexture) {
    const TextureDescriptor descriptor = renderGraph.getDescriptor(lowResolutionTexture);
    RenderPass sweepPass =
        addPolygonBlurPasses(renderGraph, {.name = "defocus.",
                                           .source = lowResolutionTexture,
                                           .descriptor = descriptor,
                                           .extent = descriptor.size.getComponents(),
                                           .shape = FilterShape::Hexagon,
                                           .radiusTexels = ghosts.relativeRadius * descriptor.size.height});
    sweepPass.name = "defocus";
    sweepPass.shader = "effects/lens/defocus.glsl";
    return renderGraph.addPass(sweepPass, descriptor);
}

/// Returns a texture with one texel per angle around the halo. It is reduced in several passes, because long loops over
/// few texels underutilize a GPU.
TextureId addHaloPasses(RenderGraph& renderGraph, TextureId lowResolutionTexture) {
    constexpr int rowCount = 18;
    const TextureId intermediateTexture =
        addDownsamplePass(renderGraph, "halo.down.1", lowResolutionTexture, {{96, 3 * rowCount}});
    const TextureId rowSums = renderGraph.addPass(
        {.name = "halo.rows",
         .shader = "effects/lens/halo.glsl",
         .inputs = {{"source", addDownsamplePass(renderGraph, "halo.down.2", intermediateTexture, {{32, rowCount}})}},
         .uniforms = {{"frameSize", SizeExpression{}.getComponents()}}},
        {{haloAngleCount, rowCount}});
    Taps rowTaps;
    for (int row = 0; row < rowCount; ++row) rowTaps.push_back({{0, row + 0.5 - rowCount / 2.0}});
    return renderGraph.addPass(createTapPass(renderGraph, "halo", rowSums, rowTaps), {{haloAngleCount, 1}});
}

}  // namespace

std::optional<TextureId> addFlarePasses(RenderGraph& renderGraph, const Preset& preset, TextureId source) {
    const LensSettings& lens = preset.lens;
    if (!lens.hasFlare()) return std::nullopt;
    if (lens.threshold > 0) renderGraph.requireCapability(Capability::NonlinearFilter, "lens.threshold");
    const auto createDescriptor = [&](int maxHeightPixels) {
        return TextureDescriptor{computeDownsampledSize({}, computeDownsampleFactor(maxHeightPixels)),
                                 preset.bloom.precision};
    };
    const TextureId prefilteredTexture =
        addDownsamplePass(renderGraph, "flare.bright", {source, Prefilter::createFlarePrefilter(preset)},
                          createDescriptor(flareHeightPixels));
    const TextureId streaks = lens.streaks.intensity > 0
                                  ? addStreakPasses(renderGraph, lens.streaks, prefilteredTexture)
                                  : RenderGraph::black;
    if (lens.ghosts.intensity == 0 && lens.halo.intensity == 0) return streaks;

    const TextureId lowResolutionTexture =
        addDownsamplePass(renderGraph, "flare.small", prefilteredTexture, createDescriptor(ghostHeightPixels));
    RenderPass pass = {.name = "flare",
                       .shader = "effects/lens/flare.glsl",
                       .inputs = {{"streaks", streaks}},
                       .uniforms = {{"frameSize", SizeExpression{}.getComponents()}}};
    if (lens.ghosts.intensity > 0) {
        renderGraph.requireCapability(Capability::PositionDependence, "lens.ghosts.amount");
        pass.defines["GHOSTS"] = "";
        pass.inputs["defocusedSource"] = addDefocusPasses(renderGraph, lens.ghosts, lowResolutionTexture);
        pass.uniforms.insert({{"ghostCount", {lens.ghosts.count}}, {"ghostAmount", {lens.ghosts.intensity}}});
    }
    if (lens.halo.intensity > 0) {
        renderGraph.requireCapability(Capability::PositionDependence, "lens.halo.amount");
        pass.defines["HALO"] = "";
        pass.inputs["halo"] = addHaloPasses(renderGraph, lowResolutionTexture);
        pass.uniforms.insert({{"haloRadius", {lens.halo.relativeRadius}}, {"haloAmount", {lens.halo.intensity}}});
    }
    return renderGraph.addPass(pass, createDescriptor(flareHeightPixels));
}

}  // namespace bloomlab
