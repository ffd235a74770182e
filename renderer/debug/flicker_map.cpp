#include "renderer/debug/flicker_map.h"

#include <array>

namespace bloomlab {

namespace {

/// The total translation crosses the texels of the first few mip levels, which cause a pyramid's flicker.
constexpr int flickerStepCount = 16;
constexpr glm::vec2 flickerStepPixels = {0.875f, 0.625f};

}  // namespace

gl::SharedTexture computeFlickerMap(PostProcessor& postProcessor, gl::FullscreenPassRunner& passRunner,
                                    const gl::SceneFrame& frame, const Preset& preset, Progress& progress) {
    progress.setStepCount(flickerStepCount);
    const Size size = frame.radiance->getSize();
    const gl::RenderTarget shiftedScene(size, PixelFormat::Rgba32f);
    // Each step reads one target and writes the other.
    std::array<gl::RenderTarget, 2> moments = {{{size, PixelFormat::Rgba32f}, {size, PixelFormat::Rgba32f}}};
    for (int stepNumber = 1; stepNumber <= flickerStepCount; ++stepNumber) {
        const glm::vec2 offsetPixels = flickerStepPixels * (static_cast<float>(stepNumber) - flickerStepCount / 2.0f);
        const gl::Program& shiftProgram = passRunner.beginPass(shiftedScene, "debug/shift.glsl");
        shiftProgram.setUniform("sourceTexture", *frame.radiance);
        shiftProgram.setUniform("offsetPixels", offsetPixels);
        shiftProgram.drawFullscreen();
        const gl::Texture& bloomTexture = postProcessor.renderPass(shiftedScene.getTexture(), preset, passes::glow);

        const gl::Program& accumulateProgram =
            passRunner.beginPass(moments.at(stepNumber % 2), "debug/accumulate_bloom.glsl");
        accumulateProgram.setUniform("bloomTexture", bloomTexture);
        accumulateProgram.setUniform("previousMoments", moments.at(1 - stepNumber % 2).getTexture());
        accumulateProgram.setUniform("offsetPixels", offsetPixels);
        accumulateProgram.setUniform("marginPixels", flickerStepCount / 2.0f);
        accumulateProgram.setUniform("sampleCount", stepNumber);
        accumulateProgram.drawFullscreen();
        progress.completeStep();
    }
    return gl::shareTexture(std::move(moments.at(flickerStepCount % 2)).releaseTexture());
}

}  // namespace bloomlab
