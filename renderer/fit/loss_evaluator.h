#pragma once

#include "renderer/gl/executor.h"
#include "renderer/gl/fullscreen_pass_runner.h"

namespace bloomlab {

/// Estimates a preset's error against a target image. Only `cacheLevels` renders the blur; `computeLoss` runs the
/// preset's composite pass on the cached levels for a subset of the pixels.
class LossEvaluator {
public:
    /// `scene` must outlive the evaluator.
    LossEvaluator(const gl::RenderDevice& device, const gl::Texture& scene, const DisplayImage& targetImage);

    /// Renders and caches the inputs of the composite pass.
    void cacheLevels(const Preset& preset);

    /// Returns the mean Charbonnier loss in 8-bit code values: quadratic near 0 and linear for large errors.
    double computeLoss(const Preset& preset);

private:
    const gl::Texture& scene_;
    std::vector<glm::vec3> targetColors_;
    gl::Texture samplePositions_;
    gl::RenderTarget sampleColors_;
    gl::Texture blackTexture_{Image({1, 1})};
    gl::Executor executor_;
    gl::FullscreenPassRunner passRunner_;
    /// The cached inputs of the composite pass, by sampler name.
    std::map<std::string, gl::Texture> cachedLevels_;
};

}  // namespace bloomlab
