#pragma once

#include "renderer/graph/expression_program.h"
#include "renderer/graph/schedule.h"

// A render graph with its schedule decided: pass order, culling, fusion, shader variants, constant passes and texture
// aliasing. The preview executes it, and every exact export prints it. Each number that may vary is a slot of
// `CompiledGraph::expressions`.
namespace bloomlab {

/// The texture indices that are not in `CompiledGraph::textures`.
constexpr int sceneTextureIndex = -1;
constexpr int blackTextureIndex = -2;
constexpr int overlayTextureIndex = -3;

/// The workgroup width and height of a non-fused compute pass.
constexpr int defaultWorkgroupSize = 16;

struct CompiledProgram {
    /// The paths are as in RenderPass.
    std::string shader;
    std::string vertexShader;
    Defines defines;
    PixelFormat targetFormat = PixelFormat::Rgba32f;
    Backend backend = Backend::Fragment;
    std::optional<int> fusedTileSize;

    int getTileSize() const { return fusedTileSize.value_or(defaultWorkgroupSize); }
    bool operator==(const CompiledProgram&) const = default;
};

struct CompiledTexture {
    /// The graph textures that share this texture's memory.
    std::vector<TextureId> aliases;
    /// An imported texture has one alias. Its file determines its size and format, so the other members are unset.
    bool isImported = false;
    int widthSlot = 0;
    int heightSlot = 0;
    PixelFormat format = PixelFormat::Rgba32f;
};

struct TextureReference {
    int textureIndex = blackTextureIndex;
    /// If this slot is 0, the pass that writes the texture was skipped, and black is read instead.
    int conditionSlot = 0;
};

struct CompiledPass {
    std::string name;
    int programIndex = 0;
    /// The pass is skipped if this slot is 0.
    int conditionSlot = 0;
    /// The pass does not depend on the frame's pixels, so it runs once per frame size.
    bool isConstant = false;
    bool isAdditive = false;
    /// The textures by sampler name, and the slots of all components by uniform name.
    std::vector<std::pair<std::string, TextureReference>> inputs;
    std::vector<std::pair<std::string, std::vector<int>>> uniforms;
    /// Indices into `CompiledGraph::textures`. Empty if the pass writes an external target.
    std::vector<int> outputIndices;
    std::vector<TextureId> outputIds;
};

struct CompiledGraph {
    ExpressionProgram expressions;
    std::vector<CompiledProgram> programs;
    /// The imported textures come first.
    std::vector<CompiledTexture> textures;
    /// In execution order, starting with the constant passes. Passes that can never run are omitted.
    std::vector<CompiledPass> passes;
    /// The last of `CompileOptions::outputs`.
    TextureReference result;
};

/// A render target that the host application owns.
struct ExternalTarget {
    PixelFormat format = PixelFormat::Rgba8;
    /// The target is written only if this is not 0.
    Expression condition = 1;
};

struct CompileOptions {
    /// The textures to compute. There must be at least one.
    std::vector<TextureId> outputs;
    Backend backend = Backend::Fragment;
    /// Specializes the graph for one size and for the preset's values, so that it has no inputs and aliases more
    /// textures. It keeps the programs of omitted passes, so that a setting can enable one without a compilation.
    std::optional<Size> frameSize;
    /// The `outputs` that are written to an external target. That may be a framebuffer or a texture, so the compute
    /// backend gets both a draw pass and a compute pass for each.
    std::map<TextureId, ExternalTarget> externalTargets;
};

CompiledGraph compileRenderGraph(const RenderGraph& graph, const CompileOptions& options);

}  // namespace bloomlab
