#include "renderer/debug/pass_inspection.h"

namespace bloomlab {

gl::Texture renderThumbnail(gl::FullscreenPassRunner& passRunner, const PassTextureView& textureView, Size frameSize,
                            Size maxSize) {
    const Size size = computeAspectFitSize(frameSize, maxSize);
    gl::RenderTarget thumbnail(size, PixelFormat::Rgba8);
    drawVisualization(passRunner, thumbnail, {.textureView = textureView, .displaySize = size.convertToVec2()}, {});
    return std::move(thumbnail).releaseTexture();
}

std::map<std::string, gl::SharedTexture> renderPassThumbnails(PostProcessor& postProcessor,
                                                              gl::FullscreenPassRunner& passRunner,
                                                              const gl::SceneFrame& frame, const Preset& preset,
                                                              Size maxSize) {
    std::map<std::string, gl::SharedTexture> thumbnails;
    postProcessor.visitAllPasses(frame, preset, [&](const PassInfo& pass, const gl::Texture& texture) {
        thumbnails[pass.name] = gl::shareTexture(renderThumbnail(
            passRunner, PassTextureView::createForPass(pass, texture), frame.radiance->getSize(), maxSize));
    });
    return thumbnails;
}

std::map<std::string, TexelSample> probePasses(PostProcessor& postProcessor, const gl::SceneFrame& frame,
                                               const Preset& preset, glm::vec2 normalizedPosition) {
    std::map<std::string, TexelSample> samples;
    postProcessor.visitAllPasses(frame, preset, [&](const PassInfo& pass, const gl::Texture& texture) {
        const glm::ivec2 texel =
            PassTextureView::createForPass(pass, texture).convertNormalizedToTexel(normalizedPosition);
        samples[pass.name] = {texel, texture.readPixels(texel, {1, 1}).pixels.front()};
    });
    return samples;
}

}  // namespace bloomlab
