#include "renderer/debug/visualization.h"

#include <glm/common.hpp>

#include <array>
#include <cmath>

#include "renderer/debug/invalid_pixel_report.h"

namespace bloomlab {

namespace {

const char* getVisualizationFunctionName(VisualizationMode mode) {
    switch (mode) {
        case VisualizationMode::Red:
        case VisualizationMode::Green:
        case VisualizationMode::Blue: return "visualizeChannel";
        case VisualizationMode::Stops: return "visualizeStops";
        case VisualizationMode::Threshold: return "visualizeThreshold";
        case VisualizationMode::Precision: return "visualizePrecision";
        case VisualizationMode::Flicker: return "visualizeFlicker";
        case VisualizationMode::Difference: return "visualizeDifference";
        case VisualizationMode::Color: break;
    }
    return "visualizeColor";
}

void setFalseColorUniforms(const gl::Program& program, const FalseColorScale& colorScale) {
    std::vector<glm::vec4> colors;
    for (int bandIndex = 0; bandIndex < FalseColorScale::bandCount; ++bandIndex) {
        const glm::vec3 displayColor = FalseColorScale::getBandColor(bandIndex);
        colors.emplace_back(convertSrgbToLinear(displayColor.r), convertSrgbToLinear(displayColor.g),
                            convertSrgbToLinear(displayColor.b), 1);
    }
    program.setUniform("bandColors", colors);
    program.setUniform("bandScale", glm::vec2(std::log2(colorScale.minValue), colorScale.bandsPerStop));
}

}  // namespace

PassTextureView PassTextureView::createForPass(const PassInfo& pass, const gl::Texture& texture) {
    return {&texture, pass.extent, pass.encoding == ColorEncoding::Display};
}

glm::ivec2 PassTextureView::convertNormalizedToTexel(glm::vec2 normalizedPosition) const {
    const Size size = texture->getSize();
    // Textures are aligned with the frame's bottom-left corner.
    const glm::ivec2 texel = floor(glm::vec2(normalizedPosition.x, 1 - normalizedPosition.y) * extent);
    return clamp(glm::ivec2(texel.x, size.height - 1 - texel.y), {0, 0}, {size.width - 1, size.height - 1});
}

glm::vec2 PassTextureView::convertTexelToNormalized(glm::ivec2 texel) const {
    return {(texel.x + 0.5f) / extent.x, 1 - (texture->getSize().height - 0.5f - texel.y) / extent.y};
}

glm::vec3 FalseColorScale::getBandColor(int bandIndex) {
    // Lightness increases monotonically, so that the order is readable without distinguishing hues.
    static const std::array<glm::vec3, 7> ramp = {{{0.12f, 0.06f, 0.30f},
                                                   {0.16f, 0.27f, 0.72f},
                                                   {0.05f, 0.56f, 0.68f},
                                                   {0.28f, 0.72f, 0.30f},
                                                   {1.00f, 0.60f, 0.16f},
                                                   {1.00f, 0.70f, 0.74f},
                                                   {1.00f, 1.00f, 1.00f}}};
    const float rampPosition = static_cast<float>(bandIndex * (ramp.size() - 1)) / (bandCount - 1);
    const std::size_t lowerIndex = std::min(static_cast<std::size_t>(rampPosition), ramp.size() - 2);
    return mix(ramp.at(lowerIndex), ramp.at(lowerIndex + 1), rampPosition - static_cast<float>(lowerIndex));
}

float FalseColorScale::getBandLowerBound(int bandIndex) const {
    return minValue * std::exp2(static_cast<float>(bandIndex) / bandsPerStop);
}

std::optional<FalseColorScale> getFalseColorScale(VisualizationMode mode, bool isEncoded) {
    if (mode == VisualizationMode::Stops || mode == VisualizationMode::Threshold)
        return FalseColorScale{1.0f / 1024, 1};
    // An error of one code value is only rounding, so the scale starts above it.
    if (mode == VisualizationMode::Precision && isEncoded) return FalseColorScale{1.9f, 3};
    if (mode == VisualizationMode::Precision || mode == VisualizationMode::Flicker) return FalseColorScale{0.005f, 2};
    return std::nullopt;
}

void drawVisualization(gl::FullscreenPassRunner& passRunner, const gl::RenderTarget& target,
                       const VisualizationOptions& options, const Preset& preset) {
    RenderPass pass = {.defines = {{"VISUALIZE_TEXEL", getVisualizationFunctionName(options.mode)},
                                   {"BAND_COUNT", std::to_string(FalseColorScale::bandCount)}}};
    if (options.textureView.isEncoded) pass.defines["DISPLAY_ENCODED"] = "";
    if (options.validatedView.texture) pass.defines["HIGHLIGHT_INVALID_PIXELS"] = "";
    if (options.mode == VisualizationMode::Threshold) Prefilter::createBloomPrefilter(preset).configurePass(pass);

    const gl::Program& program = passRunner.beginPass(target, "debug/visualization.glsl", pass.defines);
    ExpressionEvaluator evaluator(target.getTexture().getSize());
    for (const auto& [name, expressions] : pass.uniforms)
        gl::Program::setUniform(program.findUniform(name), evaluator.evaluateAll(expressions));
    program.setUniform("passTexture", *options.textureView.texture);
    if (options.auxiliaryTexture) program.setUniform("auxiliaryTexture", *options.auxiliaryTexture);
    program.setUniform("frameExtent", options.textureView.extent);
    program.setUniform("passTexelsPerPixel", options.textureView.extent / options.displaySize);
    program.setUniform("targetOrigin", options.targetOrigin);
    program.setUniform("displayGain", std::exp2(options.exposureStops));
    program.setUniform("channelMask",
                       glm::vec3(options.mode == VisualizationMode::Red, options.mode == VisualizationMode::Green,
                                 options.mode == VisualizationMode::Blue));
    if (const auto colorScale = getFalseColorScale(options.mode, options.textureView.isEncoded))
        setFalseColorUniforms(program, *colorScale);
    if (options.validatedView.texture) {
        std::vector<glm::vec4> colors;
        for (const PixelErrorStyle& style : getPixelErrorStyles()) colors.emplace_back(style.color, 1);
        program.setUniform("highlightColors", colors);
        program.setUniform("validatedTexture", *options.validatedView.texture);
        program.setUniform("validatedTexelsPerPixel", options.validatedView.extent / options.displaySize);
        program.setUniform("clipValue", options.clipValue);
    }
    program.drawFullscreen();
}

}  // namespace bloomlab
