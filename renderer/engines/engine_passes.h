#pragma once

#include "renderer/effects/filters/taps.h"
#include "renderer/effects/graph_builder.h"

// The building blocks that the passes of the engine models share.
namespace bloomlab {

/// The preset's runtime parameters, which remain variables in an export.
struct RuntimeParameterExpressions {
    explicit RuntimeParameterExpressions(const Preset& preset);

    Expression exposure;
    Expression intensity;
    Expression threshold;
};

/// The stage of the composite pass at which the bloom is blended with the scene.
enum class BlendStage { BeforeTonemap, AfterTonemap, AfterEncoding };

/// The result of an engine's bloom passes, which shaders/engines/composite.glsl reads.
struct EngineBloomOutput {
    /// One or seven level textures, each with its weight.
    std::vector<std::pair<TextureId, Expression>> levels = {{RenderGraph::black, 0}};
    std::string curveFunction;
    std::string blendFunction = "blendAdditive";
    BlendStage blendStage = BlendStage::BeforeTonemap;
    Expression intensity = 0;
    /// Additional defines and uniforms of the composite pass. They override its defaults.
    Defines defines;
    Uniforms uniforms;
};

/// `functionName` is in shaders/engines/prefilters.glsl, which describes the other parameters.
Prefilter createEnginePrefilter(const char* functionName, const Expression& threshold,
                                const Expression& transitionWidth, const Expression& minValue = 0,
                                const Expression& maxBrightness = 0, const Expression& gain = 1);

/// Returns an RGBA16F texture of the size that computeLevelSize returns for `level`.
TextureDescriptor getHalfFloatLevelDescriptor(int level);

/// Sets the samplers and uniforms of shaders/engines/levels.glsl.
void bindLevelTextures(RenderPass& pass, const std::vector<std::pair<TextureId, Expression>>& levels);

}  // namespace bloomlab
