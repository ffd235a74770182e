#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "renderer/effects/pass_source.h"
#include "renderer/gl/fullscreen_pass_runner.h"

// Visualizes a pass for display. shaders/debug/visualization_modes.glsl implements each mode.
namespace bloomlab {

enum class VisualizationMode { Color, Red, Green, Blue, Stops, Threshold, Precision, Flicker, Difference };

/// A pass's texture and its mapping to the frame.
struct PassTextureView {
    const gl::Texture* texture = nullptr;
    /// The frame size in texels of `texture`.
    glm::vec2 extent{0};
    /// True if `texture` holds display-encoded values rather than linear radiance.
    bool isEncoded = false;

    static PassTextureView createForPass(const PassInfo& pass, const gl::Texture& texture);

    /// Both `normalizedPosition`, in [0, 1] over the frame, and the returned texel have a top-left origin.
    glm::ivec2 convertNormalizedToTexel(glm::vec2 normalizedPosition) const;
    /// Returns the normalized position of the center of `texel`.
    glm::vec2 convertTexelToNormalized(glm::ivec2 texel) const;
    bool operator==(const PassTextureView&) const = default;
};

struct VisualizationOptions {
    PassTextureView textureView;
    VisualizationMode mode = VisualizationMode::Color;
    float exposureStops = 0;
    /// Depending on `mode`: the same pass of the compared preset or at 32-bit precision, the flicker map, or the scene.
    const gl::Texture* auxiliaryTexture = nullptr;
    /// The pass whose invalid pixels are highlighted, if any, and the value at which it clips.
    PassTextureView validatedView;
    float clipValue = 0;
    /// The on-screen size of the entire image, and the render target's bottom-left corner within it, in pixels.
    glm::vec2 displaySize{0};
    glm::vec2 targetOrigin{0};

    bool operator==(const VisualizationOptions&) const = default;
};

/// `preset` supplies the prefilter for VisualizationMode::Threshold.
void drawVisualization(gl::FullscreenPassRunner& passRunner, const gl::RenderTarget& target,
                       const VisualizationOptions& options, const Preset& preset);

/// The scale of a false-color mode: logarithmically spaced bands that start at `minValue`.
struct FalseColorScale {
    float minValue = 0;
    float bandsPerStop = 1;

    static constexpr int bandCount = 16;
    /// Returns a display-encoded color.
    static glm::vec3 getBandColor(int bandIndex);
    float getBandLowerBound(int bandIndex) const;
};

/// Returns nullopt if `mode` does not use false color.
std::optional<FalseColorScale> getFalseColorScale(VisualizationMode mode, bool isEncoded);

}  // namespace bloomlab
