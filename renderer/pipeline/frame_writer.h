#pragma once

#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

/// Holds the pixels of a rendered pass for a PNG or EXR file. Only the constructor requires an OpenGL context, so
/// another thread can write the file.
class FrameWriter {
public:
    /// An EXR stores linear values, so it receives `tonemapped` in place of a display-encoded pass. `alpha` is an
    /// optional alpha channel of the size of the pass.
    FrameWriter(FilePath path, PostProcessor& postProcessor, const gl::SceneFrame& frame, const Preset& preset,
                const std::string& passName, std::optional<Image> alpha = std::nullopt);

    void writeFile() const;

private:
    FilePath path_;
    std::optional<Image> alpha_;
    /// Only one of the two images is set.
    std::optional<Image> linearImage_;
    std::optional<DisplayImage> encodedImage_;
    /// Selects the transfer function of a PNG with `alpha_`.
    Preset encodingPreset_;
};

}  // namespace bloomlab
