// OpenGL ignores a uniform with an unknown name, and reads 0 from one that is never set. These tests detect both.
#include <gmock/gmock.h>

#include <set>

#include "presets/library.h"
#include "renderer/debug/flicker_map.h"
#include "renderer/debug/tap_counts.h"
#include "renderer/debug/visualization.h"
#include "renderer/fit/loss_evaluator.h"
#include "renderer/scene/scene_registry.h"
#include "renderer/shader/shader_source.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {
namespace {

using NameSet = std::set<std::string>;

struct ActiveUniform {
    /// The name of a sampler array's element includes its index. Any other array is one uniform.
    std::string name;
    GLint location = -1;
    bool isSampler = false;
};

GLuint getBoundProgramId() {
    GLint programId = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &programId);
    return programId;
}

/// Returns -1 if the uniform is inactive.
GLint getIntegerUniform(GLuint programId, const std::string& name) {
    const GLint location = glGetUniformLocation(programId, name.c_str());
    GLint value = -1;
    if (location >= 0) glGetUniformiv(programId, location, &value);
    return value;
}

/// Omits images, which are a compute pass's outputs.
std::vector<ActiveUniform> listActiveUniforms(GLuint programId) {
    GLint uniformCount = 0;
    glGetProgramiv(programId, GL_ACTIVE_UNIFORMS, &uniformCount);
    std::vector<ActiveUniform> uniforms;
    for (GLint index = 0; index < uniformCount; ++index) {
        std::array<char, 128> buffer{};
        GLint arraySize = 0;
        GLenum type = 0;
        glGetActiveUniform(programId, index, buffer.size(), nullptr, &arraySize, &type, buffer.data());
        if (type == GL_IMAGE_2D) continue;
        const bool isSampler = type == GL_SAMPLER_2D;
        const StringList nameParts = splitString(buffer.data(), '[');
        for (GLint element = 0; element < (isSampler ? arraySize : 1); ++element) {
            const std::string name =
                isSampler && nameParts.size() > 1 ? fmt::format("{}[{}]", nameParts[0], element) : nameParts[0];
            uniforms.push_back({name, glGetUniformLocation(programId, name.c_str()), isSampler});
        }
    }
    return uniforms;
}

/// Includes the declarations that a preprocessor condition disables.
NameSet listDeclaredUniforms(const PassShader& shader) {
    StringList files = shader.files;
    if (!shader.vertexFile.empty()) files.push_back(shader.vertexFile);
    NameSet names;
    for (const std::string& line : splitString(ShaderSource({}, 330, shader.defines, files).getText(), '\n')) {
        if (!line.starts_with("uniform ")) continue;
        const std::string declarator = splitString(line, ' ').at(2);
        names.insert(declarator.substr(0, declarator.find_first_of("[;")));
    }
    return names;
}

/// Returns every built-in preset, and each method with the features that no built-in preset combines with it.
std::vector<Preset> listUniformTestPresets() {
    std::vector<Preset> presets;
    for (const BuiltInPreset& builtInPreset : getBuiltInPresets()) {
        presets.push_back(builtInPreset.preset);
        if (!builtInPreset.isMethodPreset) continue;
        Preset& preset = presets.emplace_back(createPreset(builtInPreset.name, getLensEffectAssignments()));
        preset.bloom.source = BloomSource::Emissive;
        preset.bloom.hasKarisAverage = true;
        preset.bloom.maskPath = "mask.png";
        preset.grade.lutPath = "grade.cube";
    }
    return presets;
}

class PassUniformTest : public BackendTest {
protected:
    void expectMatchingUniforms(const RenderPass& pass, PixelFormat format, bool isFastPath) {
        PassShader shader =
            createPassShader({pass.shader, pass.vertexShader, pass.defines, format,
                              pass.requiresRasterization() ? Backend::Fragment : GetParam(), pass.fusedTileSize});
        if (isFastPath) shader.defines["FAST_PATH"] = "";
        NameSet setNames;
        for (const auto& [name, expressions] : pass.uniforms) setNames.insert(name);
        for (const auto& [name, texture] : pass.inputs) setNames.insert(name);
        if (!checkedPasses_.emplace(shader, setNames).second) return;

        const NameSet declaredNames = listDeclaredUniforms(shader);
        for (const std::string& name : setNames) {
            // The graph sets `targetSize` for every pass.
            EXPECT_TRUE(name == "targetSize" || declaredNames.contains(splitString(name, '[').front()))
                << pass.shader << " does not declare " << name;
        }
        const gl::Program program = postProcessor->getDevice().createPassProgram(shader);
        program.bindProgram();
        for (const ActiveUniform& uniform : listActiveUniforms(getBoundProgramId()))
            EXPECT_TRUE(setNames.contains(uniform.name))
                << pass.shader << " reads " << uniform.name << ", which is unset";
    }

private:
    std::set<std::pair<PassShader, NameSet>> checkedPasses_;
};
INSTANTIATE_FOR_BOTH_BACKENDS(PassUniformTest);

TEST_P(PassUniformTest, PassesSetExactlyTheUniformsOfTheirShaders) {
    for (const Preset& preset : listUniformTestPresets()) {
        const RenderGraph graph = buildRenderGraph(preset, Overlay::Enabled);
        for (std::size_t index = 0; index < graph.getTextureCount(); ++index) {
            const TextureId texture{index};
            if (graph.isExternalTexture(texture)) continue;
            const RenderPass& pass = graph.getProducerPass(texture, GetParam() == Backend::Compute);
            expectMatchingUniforms(pass, graph.getDescriptor(texture).format, false);
            if (pass.fastPathCondition) expectMatchingUniforms(pass, graph.getDescriptor(texture).format, true);
        }
    }
}

/// Intercepts OpenGL calls, and fails if a program draws while one of its active uniforms has never been set.
class DrawUniformTest : public GpuTest {
protected:
    DrawUniformTest() {
        programStates = {};
        installHook<glLinkProgram, resetProgramState>();
        installHook<glUniform1i, recordUniform>();
        installHook<glUniform2i, recordUniform>();
        installHook<glUniform1fv, recordUniform>();
        installHook<glUniform2fv, recordUniform>();
        installHook<glUniform3fv, recordUniform>();
        installHook<glUniform4fv, recordUniform>();
        installHook<glUniformMatrix4fv, recordUniform>();
        installHook<glActiveTexture, recordTextureUnit>();
        installHook<glDrawArrays, checkDraw>();
        installHook<glDrawArraysInstanced, checkDraw>();
        installHook<glDrawElements, checkDraw>();
    }

    void TearDown() override {
        EXPECT_FALSE(programStates.empty());
        EXPECT_THAT(std::exchange(unsetUniforms, {}), testing::IsEmpty());
        GpuTest::TearDown();
    }

private:
    struct ProgramState {
        std::set<GLint> locations;
        std::set<GLint> textureUnits;
    };

    /// Makes `function` call `hook` with its first argument. The next GlWindow reloads the original function.
    template <auto& function, void (*hook)(GLuint)>
    static void installHook() {
        static std::remove_reference_t<decltype(function)> original = nullptr;
        original = std::exchange(function, [](auto firstArgument, auto... arguments) {
            hook(firstArgument);
            original(firstArgument, arguments...);
        });
    }

    static void resetProgramState(GLuint programId) { programStates.erase(programId); }
    static void recordUniform(GLuint location) { programStates[getBoundProgramId()].locations.insert(location); }
    static void recordTextureUnit(GLenum unit) {
        programStates[getBoundProgramId()].textureUnits.insert(unit - GL_TEXTURE0);
    }

    static void checkDraw(GLenum /*mode*/) {
        const GLuint programId = getBoundProgramId();
        const ProgramState& state = programStates[programId];
        std::array<char, 256> label{};
        if (gl::hasDebugLabels()) glGetObjectLabel(GL_PROGRAM, programId, label.size(), nullptr, label.data());
        for (const ActiveUniform& uniform : listActiveUniforms(programId)) {
            // OpenGL cannot set an empty array.
            if (uniform.name == "lights" && getIntegerUniform(programId, "lightCount") == 0) continue;
            if (uniform.isSampler ? !state.textureUnits.contains(getIntegerUniform(programId, uniform.name))
                                  : !state.locations.contains(uniform.location))
                unsetUniforms.insert(fmt::format("{}: {}", label.data(), uniform.name));
        }
    }

    static inline std::map<GLuint, ProgramState> programStates;
    static inline NameSet unsetUniforms;
};

TEST_F(DrawUniformTest, ScenesSetAllActiveUniforms) {
    std::vector<SceneInfo> sceneInfos = getBuiltInScenes();
    sceneInfos.push_back(loadModelScene(PROJECT_DIRECTORY "/tests/fuzz/seeds/sparse.gltf"));
    for (const SceneInfo& sceneInfo : sceneInfos) {
        const std::unique_ptr<Scene> scene = sceneInfo.createScene({});
        SceneRenderParameters parameters = sceneInfo.createInitialParameters();
        parameters.size = {64, 36};
        if (const auto trigger = scene->pickExplosionTrigger(parameters, {0.5f, 0.5f}))
            parameters.explosionTriggers.push_back(*trigger);
        for (const double seconds : {0.2, 1.4, 3.2}) {
            parameters.seconds = seconds;
            scene->renderFrame(parameters);
        }
    }
}

TEST_F(DrawUniformTest, DebugViewsSetAllActiveUniforms) {
    PostProcessor postProcessor(Backend::Fragment);
    gl::FullscreenPassRunner passRunner(postProcessor.getDevice());
    const gl::Texture scene(createTestImage({32, 32}));
    const gl::RenderTarget target(scene.getSize(), PixelFormat::Rgba8);
    const Preset preset = createPreset("none");
    using enum VisualizationMode;
    for (const VisualizationMode mode : {Color, Red, Stops, Threshold, Precision, Flicker, Difference}) {
        for (const bool isEncoded : {false, true}) {
            const PassTextureView view = {&scene, {32, 32}, isEncoded};
            drawVisualization(passRunner, target, {view, mode, 0, &scene, view, 1, {32, 32}}, preset);
        }
    }
    Progress progress;
    computeFlickerMap(postProcessor, passRunner, scene, preset, progress);
    countTaps(postProcessor, scene, preset);
    gl::FrameSnapshot::createDownsampledCopy(scene, 2, passRunner);
    LossEvaluator(postProcessor.getDevice(), scene, DisplayImage(scene.getSize())).computeLoss(preset);
}

}  // namespace
}  // namespace bloomlab::test
