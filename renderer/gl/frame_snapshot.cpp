#include "renderer/gl/frame_snapshot.h"

#include <cmath>

namespace bloomlab::gl {

FrameSnapshot FrameSnapshot::createCopy(const SceneFrame& frame) {
    return {shareTexture(frame.radiance->createCopy()),
            frame.overlay ? shareTexture(frame.overlay->createCopy()) : nullptr};
}

FrameSnapshot FrameSnapshot::createDownsampledCopy(const SceneFrame& frame, int divisor,
                                                   FullscreenPassRunner& passRunner) {
    const auto downsampleTexture = [&](const Texture& source) {
        RenderTarget downsampled(computeReducedSize(source.getSize(), divisor), source.getFormat());
        const Program& program = passRunner.beginPass(downsampled, "debug/box_downsample.glsl");
        program.setUniform("sourceTexture", source);
        program.setUniform("divisor", divisor);
        program.drawFullscreen();
        return shareTexture(std::move(downsampled).releaseTexture());
    };
    return {downsampleTexture(*frame.radiance), frame.overlay ? downsampleTexture(*frame.overlay) : nullptr};
}

int computeDownsampleDivisor(Size size, std::size_t maxPixelCount) {
    return static_cast<int>(
        std::ceil(std::sqrt(static_cast<double>(size.getPixelCount()) / static_cast<double>(maxPixelCount))));
}

}  // namespace bloomlab::gl
