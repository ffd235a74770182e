#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "presets/preset.h"
#include "renderer/graph/capability.h"
#include "renderer/graph/expression.h"
#include "renderer/image/image.h"

// The post-processing of one frame as data: textures and the passes that write them. It does not depend on OpenGL.
//
//     const TextureId half = graph.addPass(createTapPass(graph, "down", source, createDiagonalTaps(1, 0.25)),
//                                          {graph.getSize(source.texture).divideBy(2), format});
namespace bloomlab {

enum class TextureId : std::size_t {};

using Defines = std::map<std::string, std::string>;
/// Maps a uniform's name to its values. A vector or an array lists all its components.
using Uniforms = std::map<std::string, std::vector<Expression>>;

struct SizeExpression {
    Expression width = Expression::getFrameWidth();
    Expression height = Expression::getFrameHeight();

    std::vector<Expression> getComponents() const { return {width, height}; }
    SizeExpression divideBy(const Expression& divisor) const { return {width / divisor, height / divisor}; }
};

/// `Display` values have passed through the display's transfer function.
enum class ColorEncoding { Linear, Display };

struct TextureDescriptor {
    /// The size in texels. It is rounded down, to a minimum of 1.
    SizeExpression size;
    PixelFormat format = PixelFormat::Rgba32f;
    /// The frame size in this texture's texels. Set if the frame covers the last row or column only partially.
    std::optional<SizeExpression> extent;
    ColorEncoding encoding = ColorEncoding::Linear;
    /// The texels may overflow a half float, so a runtime must not substitute rgba16f for rgba32f.
    bool exceedsHalfFloatRange = false;
};

struct RenderPass {
    std::string name;
    /// A path relative to shaders/. The file defines `vec3 shadeTexel(ivec2 texel)`, which either backend can run. It
    /// may return a vec4 instead, and may declare `uniform vec2 targetSize`.
    std::string shader;
    Defines defines;
    /// Maps a sampler's name to its texture.
    std::map<std::string, TextureId> inputs;
    Uniforms uniforms;
    /// If this evaluates to 0, the pass is skipped and its output reads as black.
    Expression condition = 1;
    /// Evaluates to 0 or 1. At 1 the pass runs with FAST_PATH defined, which omits work that does not affect the
    /// result. Both shader variants are always compiled, so that a setting can switch between them without
    /// recompilation.
    std::optional<Expression> fastPathCondition;
    /// If not empty, replaces the default fullscreen vertex shader.
    std::string vertexShader;
    /// The pass is drawn onto this texture with additive blending. No later pass may read the previous contents.
    std::optional<TextureId> blendTarget;
    std::vector<TextureId> outputs;
    /// Set only for a fused pass: a complete compute shader in which each workgroup writes a square tile of this size
    /// in the last output. The compute backend runs it instead of the unfused passes that write the same textures.
    std::optional<int> fusedTileSize;

    /// Returns true if the pass must be a draw call even on the compute backend.
    bool requiresRasterization() const { return !vertexShader.empty() || blendTarget; }
    std::vector<TextureId> getInputTextures() const;
};

/// A texture that is loaded from a file. Building the graph does not read the file.
struct ImportedTexture {
    FilePath file;
    Image (*loadFile)(const FilePath&) = nullptr;
    /// Whether shaders sample the texture with filtering. If so, an export stores half floats, which every GPU can
    /// filter.
    bool isFiltered = false;
};

class RenderGraph {
public:
    static constexpr TextureId scene{0};
    /// The placeholder for an unused input.
    static constexpr TextureId black{1};
    /// The layer that a scene draws after tonemapping.
    static constexpr TextureId overlay{2};

    /// Returns the output texture of `pass`, which has the same name as the pass.
    TextureId addPass(RenderPass pass, TextureDescriptor descriptor);
    TextureId importTexture(ImportedTexture importedTexture);
    /// `pass.outputs` must name textures that unfused passes also write.
    void addFusedPass(RenderPass pass, int tileSize);

    /// Records that, because of the setting `settingKey`, only an export target with `capability` can express the
    /// graph.
    void requireCapability(Capability capability, const char* settingKey) {
        requiredCapabilities_.emplace(capability, settingKey);
    }
    const std::multimap<Capability, const char*>& getRequiredCapabilities() const { return requiredCapabilities_; }

    /// Returns true for `scene`, `black`, `overlay` and imported textures. Every other texture is written by a pass.
    bool isExternalTexture(TextureId texture) const { return getEntry(texture).pass.shader.empty(); }
    const std::map<TextureId, ImportedTexture>& getImportedTextures() const { return importedTextures_; }
    const RenderPass& getProducerPass(TextureId texture, bool allowFused) const;
    const TextureDescriptor& getDescriptor(TextureId texture) const { return getEntry(texture).descriptor; }
    const SizeExpression& getSize(TextureId texture) const { return getDescriptor(texture).size; }
    const std::string& getName(TextureId texture) const { return getEntry(texture).pass.name; }
    std::optional<TextureId> findTexture(std::string_view name) const;
    std::size_t getTextureCount() const { return entries_.size(); }

private:
    struct Entry {
        RenderPass pass;
        TextureDescriptor descriptor;
        std::optional<std::size_t> fusedPassIndex;
    };
    const Entry& getEntry(TextureId texture) const { return entries_.at(static_cast<std::size_t>(texture)); }

    std::vector<Entry> entries_ = {{.pass = {.name = "scene"}}, {.pass = {.condition = 0}}, {.pass = {.condition = 0}}};
    std::map<TextureId, ImportedTexture> importedTextures_;
    std::vector<RenderPass> fusedPasses_;
    std::multimap<Capability, const char*> requiredCapabilities_;
};

}  // namespace bloomlab
