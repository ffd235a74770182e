#pragma once

#include <cstdint>
#include <optional>

#include "renderer/shader/pass_shader.h"
#include "renderer/shader/shader_library.h"

// Cross-compiles the GLSL pass shaders to other shading languages through SPIR-V.
namespace bloomlab {

enum class ShaderStage { Vertex, Fragment, Compute };

/// With `TopLeft`, textures store their top row first and the clip-space y axis points down, as in Vulkan and on a LOVE
/// canvas.
enum class TextureOrigin { BottomLeft, TopLeft };

/// With `UniformBlock`, a stage's uniforms are in one std140 block and its samplers have explicit bindings.
enum class BindingModel { NamedUniforms, UniformBlock };

struct ShaderTargetOptions {
    TextureOrigin textureOrigin = TextureOrigin::BottomLeft;
    BindingModel bindingModel = BindingModel::NamedUniforms;
};

/// Adapts GLSL to an engine that defines `main` and the fragment output. The shader's own fragment output becomes a
/// global variable.
struct GlslEmbedding {
    std::string entryPointName;
    /// The engine's replacement for gl_FragCoord.
    std::string fragCoordName;
};

/// One shader stage of a pass.
class CrossCompiledShader {
public:
    struct UniformInfo {
        /// The GLSL type name.
        std::string type;
        int componentCount = 1;
        bool isArray = false;
        /// `offset` and `stride` are in bytes, within the uniform block.
        int offset = 0;
        int stride = 0;
        /// The binding index, for samplers only.
        int binding = 0;
    };

    CrossCompiledShader(const ShaderLibrary& library, const PassShader& shader, ShaderStage stage,
                        ShaderTargetOptions targetOptions);

    /// Returns the active uniforms, including samplers.
    const std::map<std::string, UniformInfo>& getUniforms() const { return uniforms_; }
    int getBlockSizeBytes() const { return blockSizeBytes_; }

    /// Omits the #version line. Vertex and fragment stages compile as "330 core" and "300 es", and compute stages as
    /// "430 core".
    std::string generateGlsl(const std::optional<GlslEmbedding>& embedding = std::nullopt) const;
    std::string generateHlsl() const;
    std::string generateMetal() const;
    /// Returns a Vulkan module that declares only the active resources. Requires BindingModel::UniformBlock.
    std::string generateSpirv() const;

private:
    ShaderStage stage_;
    std::string source_;
    std::vector<std::uint32_t> spirv_;
    std::map<std::string, UniformInfo> uniforms_;
    int blockSizeBytes_ = 0;
};

}  // namespace bloomlab
