#include "renderer/export/cross_compiler.h"

#include <glslang/Include/Types.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv-tools/optimizer.hpp>
#include <spirv_cross/spirv_hlsl.hpp>
#include <spirv_cross/spirv_msl.hpp>

#include <array>
#include <memory>

#include "presets/common/error.h"
#include "renderer/shader/shader_source.h"

namespace bloomlab {

namespace {

constexpr int sourceVersion = 450;
/// The vertex and fragment stages share one descriptor set, in which the samplers follow the two uniform blocks.
constexpr int firstSamplerBinding = 2;

ShaderSource createStageSource(const ShaderLibrary& library, PassShader shader, ShaderStage stage,
                               ShaderTargetOptions targetOptions) {
    if (targetOptions.textureOrigin == TextureOrigin::TopLeft) {
        shader.defines["FLIP_Y"] = "";
        shader.files.insert(shader.files.begin(), "common/flip_y.glsl");
    }
    return {library, sourceVersion, shader.defines,
            stage == ShaderStage::Vertex ? StringList{shader.vertexFile} : shader.files};
}

void configureCompiler(glslang::TShader& shader, ShaderStage stage, ShaderTargetOptions targetOptions) {
    const bool usesUniformBlock = targetOptions.bindingModel == BindingModel::UniformBlock;
    const glslang::EShClient client = usesUniformBlock ? glslang::EShClientVulkan : glslang::EShClientOpenGL;
    shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), client, 100);
    shader.setEnvClient(client, usesUniformBlock ? glslang::EShTargetVulkan_1_0 : glslang::EShTargetOpenGL_450);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    shader.setAutoMapLocations(true);
    if (!usesUniformBlock) return;
    shader.setAutoMapBindings(true);
    shader.setEnvInputVulkanRulesRelaxed();
    shader.setGlobalUniformBlockName("Uniforms");
    shader.setGlobalUniformSet(0);
    shader.setGlobalUniformBinding(stage == ShaderStage::Vertex ? 1 : 0);
    for (const auto resourceType : {glslang::EResSampler, glslang::EResTexture})
        shader.setShiftBinding(resourceType, firstSamplerBinding);
}

CrossCompiledShader::UniformInfo createUniformInfo(const glslang::TObjectReflection& reflection) {
    // The keys are OpenGL's type enumerants, which glslang reports.
    static const std::map<int, std::pair<const char*, int>> types = {
        {0x1406, {"float", 1}}, {0x8B50, {"vec2", 2}},  {0x8B51, {"vec3", 3}},      {0x8B52, {"vec4", 4}},
        {0x1404, {"int", 1}},   {0x8B53, {"ivec2", 2}}, {0x8B5E, {"sampler2D", 1}}, {0x904D, {"image2D", 1}}};
    if (!types.contains(reflection.glDefineType))
        throw Error("cannot export uniform '{}': unsupported GL type {:#x}", reflection.name, reflection.glDefineType);
    const auto [type, componentCount] = types.at(reflection.glDefineType);
    return {type,
            componentCount,
            reflection.getType()->isArray(),
            reflection.offset,
            reflection.arrayStride,
            reflection.getBinding()};
}

/// CompilerGLSL always names the entry point `main`, whatever `rename_entry_point` sets, so this overrides its
/// prototype.
class EmbeddedGlslCompiler : public spirv_cross::CompilerGLSL {
public:
    EmbeddedGlslCompiler(const std::vector<std::uint32_t>& spirv, GlslEmbedding embedding)
        : CompilerGLSL(spirv), embedding_(std::move(embedding)) {
        if (get_execution_model() != spv::ExecutionModelFragment) return;
        for (const spirv_cross::Resource& output : get_shader_resources().stage_outputs)
            get<spirv_cross::SPIRVariable>(output.id).storage = spv::StorageClassPrivate;
    }

protected:
    void emit_function_prototype(spirv_cross::SPIRFunction& function, const spirv_cross::Bitset& returnFlags) override {
        if (function.self != ir.default_entry_point)
            return CompilerGLSL::emit_function_prototype(function, returnFlags);
        local_variable_names = resource_names;
        processing_entry_point = true;
        statement("void ", embedding_.entryPointName, "()");
    }

    std::string builtin_to_glsl(spv::BuiltIn builtin, spv::StorageClass storage) override {
        return builtin == spv::BuiltInFragCoord ? embedding_.fragCoordName
                                                : CompilerGLSL::builtin_to_glsl(builtin, storage);
    }

private:
    GlslEmbedding embedding_;
};

template <class Compiler>
std::string compileActiveInterface(Compiler& compiler) {
    compiler.set_enabled_interface_variables(compiler.get_active_interface_variables());
    return compiler.compile();
}

/// Direct3D and Metal store the top row first, like Vulkan, but their clip-space y axis points up.
template <class Compiler>
std::string compileWithFlippedY(Compiler& compiler) {
    auto options = compiler.get_common_options();
    options.vertex.flip_vert_y = true;
    compiler.set_common_options(options);
    return compileActiveInterface(compiler);
}

}  // namespace

CrossCompiledShader::CrossCompiledShader(const ShaderLibrary& library, const PassShader& shader, ShaderStage stage,
                                         ShaderTargetOptions targetOptions)
    : stage_(stage) {
    [[maybe_unused]] static const bool isInitialized = glslang::InitializeProcess();
    constexpr std::array<EShLanguage, 3> languages = {EShLangVertex, EShLangFragment, EShLangCompute};
    const ShaderSource source = createStageSource(library, shader, stage, targetOptions);
    source_ = source.getText();
    const char* text = source_.c_str();
    glslang::TShader glslangShader(languages.at(static_cast<std::size_t>(stage)));
    glslangShader.setStrings(&text, 1);
    configureCompiler(glslangShader, stage, targetOptions);
    glslang::TProgram program;
    program.addShader(&glslangShader);
    if (!glslangShader.parse(GetDefaultResources(), sourceVersion, false, EShMsgDefault) ||
        !program.link(EShMsgDefault) || !program.mapIO() || !program.buildReflection()) {
        throw Error("failed to cross-compile shader '{}':\n{}{}", shader.files.front(),
                    source.remapInfoLog(glslangShader.getInfoLog()), program.getInfoLog());
    }
    for (int index = 0; index < program.getNumUniformVariables(); ++index) {
        const glslang::TObjectReflection& reflection = program.getUniform(index);
        uniforms_.emplace(splitString(reflection.name, '[').front(), createUniformInfo(reflection));
    }
    if (program.getNumUniformBlocks() > 0) blockSizeBytes_ = (program.getUniformBlock(0).size + 15) / 16 * 16;
    glslang::GlslangToSpv(*program.getIntermediate(glslangShader.getStage()), spirv_);
}

std::string CrossCompiledShader::generateGlsl(const std::optional<GlslEmbedding>& embedding) const {
    // Compute shaders are exported as source: cross-compilation is unnecessary and makes them slower.
    std::string text = source_;
    if (stage_ != ShaderStage::Compute) {
        const std::unique_ptr<spirv_cross::CompilerGLSL> compiler =
            embedding ? std::make_unique<EmbeddedGlslCompiler>(spirv_, *embedding)
                      : std::make_unique<spirv_cross::CompilerGLSL>(spirv_);
        spirv_cross::CompilerGLSL::Options options;
        options.es = true;
        options.version = 300;
        options.fragment.default_float_precision = spirv_cross::CompilerGLSL::Options::Highp;
        compiler->set_common_options(options);
        text = compileActiveInterface(*compiler);
    }
    return text.substr(text.find('\n') + 1);
}

std::string CrossCompiledShader::generateHlsl() const {
    spirv_cross::CompilerHLSL compiler(spirv_);
    spirv_cross::CompilerHLSL::Options options;
    options.shader_model = 50;
    compiler.set_hlsl_options(options);
    return compileWithFlippedY(compiler);
}

std::string CrossCompiledShader::generateMetal() const {
    spirv_cross::CompilerMSL compiler(spirv_);
    spirv_cross::CompilerMSL::Options options;
    options.set_msl_version(2);
    options.enable_decoration_binding = true;
    compiler.set_msl_options(options);
    return compileWithFlippedY(compiler);
}

std::string CrossCompiledShader::generateSpirv() const {
    // glslang keeps unused samplers and leaves them all at binding 0, which belongs to the uniform block.
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
    optimizer.RegisterPass(spvtools::CreateDeadVariableEliminationPass());
    std::vector<std::uint32_t> optimizedSpirv;
    if (!optimizer.Run(spirv_.data(), spirv_.size(), &optimizedSpirv)) throw Error("glslang produced invalid SPIR-V");
    return {reinterpret_cast<const char*>(optimizedSpirv.data()), sizeof(optimizedSpirv[0]) * optimizedSpirv.size()};
}

}  // namespace bloomlab
