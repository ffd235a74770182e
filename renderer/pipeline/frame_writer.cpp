#include "renderer/pipeline/frame_writer.h"

#include "renderer/effects/composite.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

FrameWriter::FrameWriter(FilePath path, PostProcessor& postProcessor, const gl::SceneFrame& frame, const Preset& preset,
                         const std::string& passName, std::optional<Image> alpha)
    : path_(std::move(path)), alpha_(std::move(alpha)) {
    const PassInfo pass =
        findPass(buildRenderGraph(preset, getOverlayMode(frame)), passName, frame.radiance->getSize());
    if (pass.encoding == ColorEncoding::Linear) {
        linearImage_ = postProcessor.renderPass(frame, preset, passName).readPixels();
    } else if (alpha_ || getOutputFormat(path_) == OutputFormat::Exr) {
        linearImage_ = postProcessor.renderPass(frame, preset, passes::tonemapped).readPixels();
        encodingPreset_ = preset;
    } else {
        encodedImage_ = postProcessor.renderPass(frame, preset, passName).readEncodedPixels();
    }
}

void FrameWriter::writeFile() const {
    if (encodedImage_) return savePng(path_, *encodedImage_);
    if (!alpha_) return saveImage(path_, *linearImage_);
    saveImageWithAlpha(path_, *linearImage_, *alpha_,
                       [&](float value) { return encodeForDisplay(value, encodingPreset_); });
}

}  // namespace bloomlab
