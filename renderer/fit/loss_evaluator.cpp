#include "renderer/fit/loss_evaluator.h"

#include <glm/glm.hpp>

#include "renderer/effects/graph_builder.h"

namespace bloomlab {

namespace {

/// Covers two llvmpipe tiles, so that two cores render the samples in parallel.
constexpr Size sampleTextureSize = {128, 12};

/// Returns point `index` of the R2 low-discrepancy sequence, in pixels from the top-left corner. It covers the frame
/// evenly without a grid pattern.
glm::ivec2 computeSamplePosition(std::size_t index, Size frameSize) {
    return fract(0.5 + static_cast<double>(index) * glm::dvec2(0.7548776662466927, 0.5698402909980532)) *
           glm::dvec2(frameSize.convertToVec2());
}

Image createSamplePositionImage(Size frameSize) {
    Image positions(sampleTextureSize);
    for (std::size_t index = 0; glm::vec3& entry : positions.pixels) {
        const glm::ivec2 position = computeSamplePosition(index++, frameSize);
        entry = {position.x, frameSize.height - 1 - position.y, 0};
    }
    return positions;
}

const RenderPass& getCompositePass(const RenderGraph& graph) {
    return graph.getProducerPass(graph.findTexture(passes::final).value(), false);
}

}  // namespace

LossEvaluator::LossEvaluator(const gl::RenderDevice& device, const gl::Texture& scene, const DisplayImage& targetImage)
    : scene_(scene),
      samplePositions_(createSamplePositionImage(scene.getSize())),
      sampleColors_(sampleTextureSize, PixelFormat::Rgba32f),
      executor_(device),
      passRunner_(device) {
    for (std::size_t index = 0; index < sampleTextureSize.getPixelCount(); ++index) {
        const glm::ivec2 position = computeSamplePosition(index, scene.getSize());
        targetColors_.emplace_back(targetImage.getPixel(position.x, position.y));
    }
}

void LossEvaluator::cacheLevels(const Preset& preset) {
    const RenderGraph graph = buildRenderGraph(preset);
    std::vector<TextureId> requiredTextures = {RenderGraph::scene};
    for (const auto& [sampler, texture] : getCompositePass(graph).inputs) requiredTextures.push_back(texture);
    executor_.prepareGraph(graph, requiredTextures, scene_.getSize(), Backend::Fragment);
    cachedLevels_.clear();
    executor_.visitPassOutputs(scene_, [&](TextureId writtenId, const gl::Texture& contents) {
        for (const auto& [sampler, texture] : getCompositePass(graph).inputs) {
            if (texture == writtenId) cachedLevels_.emplace(sampler, contents.createCopy());
        }
    });
}

double LossEvaluator::computeLoss(const Preset& preset) {
    RenderPass pass = getCompositePass(buildRenderGraph(preset));
    pass.defines["SAMPLED_SHADER"] = pass.shader;
    const gl::Program& program = passRunner_.beginPass(sampleColors_, "debug/sample_pixels.glsl", pass.defines);
    ExpressionEvaluator evaluator(scene_.getSize());
    for (const auto& [name, expressions] : pass.uniforms)
        gl::Program::setUniform(program.findUniform(name), evaluator.evaluateAll(expressions));
    for (const auto& [sampler, texture] : pass.inputs) {
        const gl::Texture& level = cachedLevels_.contains(sampler) ? cachedLevels_.at(sampler) : blackTexture_;
        program.setUniform(sampler, texture == RenderGraph::scene ? scene_ : level);
    }
    program.setUniform("sampledPixels", samplePositions_);
    program.drawFullscreen();

    constexpr float charbonnierEpsilon = 3;
    const Image renderedColors = sampleColors_.getTexture().readPixels();
    double sum = 0;
    for (std::size_t index = 0; index < targetColors_.size(); ++index) {
        const glm::vec3 error = 255.0f * renderedColors.pixels[index] - targetColors_[index];
        sum += dot(sqrt(error * error + charbonnierEpsilon * charbonnierEpsilon) - charbonnierEpsilon,
                   glm::vec3(1 / 3.0f));
    }
    return std::isfinite(sum) ? sum / static_cast<double>(targetColors_.size()) : 255;
}

}  // namespace bloomlab
