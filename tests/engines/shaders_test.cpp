// A runtime for the shaders export target, implemented from its README. It reads only the exported files, and uses
// neither the renderer's graph builder nor its shaders.
#include <nlohmann/json.hpp>

#include <cstring>
#include <sstream>

#include "presets/common/file_io.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

using gl::Handle;
using NamedInputs = std::map<std::string, double>;

class ReferenceRuntime {
public:
    /// If `useSpirv` is true, it loads each SPIR-V module through the adjacent .glsl file that spirv-cross generated
    /// from it.
    ReferenceRuntime(FilePath exportDirectory, bool useSpirv)
        : exportDirectory_(std::move(exportDirectory)),
          useSpirv_(useSpirv),
          graphJson_(Json::parse(readFileContents(exportDirectory_ / "passes.json"))) {
        for (const Json& stages : graphJson_["programs"]) {
            const GLuint program = programs_.emplace_back(glCreateProgram(), glDeleteProgram).getId();
            attachShader(program, GL_VERTEX_SHADER, stages["vertex"]);
            attachShader(program, GL_FRAGMENT_SHADER, stages["fragment"]);
            glLinkProgram(program);
        }
    }

    /// `halfFloatPixels` and the result are stored top row first. Returns an empty string if no pass writes the output.
    std::string processFrame(const NamedInputs& inputs, const std::string& halfFloatPixels) {
        evaluateExpressions(inputs);
        const Size size = {static_cast<int>(inputs.at("width")), static_cast<int>(inputs.at("height"))};
        textures_.clear();
        textures_.emplace(-1, uploadTexture(size, PixelFormat::Rgba16f, halfFloatPixels));
        textures_.emplace(-2, Image({1, 1}));
        const bool isHdr = inputs.at("tonemap") == 0;
        const gl::Texture outputTexture(size, isHdr ? PixelFormat::Rgba16f : PixelFormat::Rgba8);
        bool isOutputWritten = false;
        for (const Json& pass : graphJson_["passes"]) {
            if (getSlotValue(pass["when"]) == 0) continue;
            drawPass(pass, pass["outputs"].empty() ? outputTexture : getOrCreateTexture(pass["outputs"][0]));
            isOutputWritten = pass["outputs"].empty();
        }
        std::string outputBytes((isHdr ? 8 : 4) * size.getPixelCount(), 0);
        const Handle readFramebuffer = outputTexture.bindNewReadFramebuffer();
        glReadPixels(0, 0, size.width, size.height, GL_RGBA, isHdr ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE,
                     outputBytes.data());
        return isOutputWritten ? convertRowOrder(outputBytes, size) : "";
    }

private:
    void attachShader(GLuint program, GLenum shaderType, const Json& files) const {
        const std::string source =
            readFileContents(exportDirectory_ / (useSpirv_ ? files["spv"].get<std::string>() + ".glsl"
                                                           : files["glsl"].get<std::string>()));
        const char* text = source.c_str();
        const Handle shader(glCreateShader(shaderType), glDeleteShader);
        glShaderSource(shader.getId(), 1, &text, nullptr);
        glCompileShader(shader.getId());
        glAttachShader(program, shader.getId());
    }

    void evaluateExpressions(const NamedInputs& inputs) {
        slots_.clear();
        for (const Json& input : graphJson_["inputs"]) {
            const std::string name = input["name"];
            slots_.push_back(inputs.contains(name) ? inputs.at(name) : input["default"].get<double>());
        }
        for (const Json& instruction : graphJson_["formulas"]) {
            const std::string operation = instruction[0];
            const double a = operation == "constant" ? instruction[1].get<double>() : getSlotValue(instruction[1]);
            const double b = operation == "constant" ? 0 : getSlotValue(instruction[2]);
            const std::map<std::string, double> results = {
                {"constant", a},        {"add", a + b},          {"subtract", a - b},        {"multiply", a * b},
                {"divide", a / b},      {"max", std::max(a, b)}, {"greater", a > b ? 1 : 0}, {"floor", std::floor(a)},
                {"log2", std::log2(a)}, {"exp2", std::exp2(a)}};
            slots_.push_back(results.at(operation));
        }
    }

    double getSlotValue(const Json& index) const { return slots_.at(index.get<std::size_t>()); }

    std::string convertRowOrder(const std::string& bytes, Size size) const {
        const std::size_t rowBytes = bytes.size() / size.height;
        std::string flipped;
        for (int y = size.height - 1; y >= 0; --y) flipped += bytes.substr(y * rowBytes, rowBytes);
        return useSpirv_ ? bytes : flipped;
    }

    gl::Texture uploadTexture(Size size, PixelFormat format, const std::string& bytes) const {
        gl::Texture result(size, format);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, GL_RGBA,
                        format == PixelFormat::Rgba16f ? GL_HALF_FLOAT : GL_FLOAT, convertRowOrder(bytes, size).data());
        return result;
    }

    const gl::Texture& getOrCreateTexture(int index) {
        if (textures_.contains(index)) return textures_.at(index);
        const Json& descriptor = graphJson_["textures"][index];
        const Size size = {static_cast<int>(getSlotValue(descriptor["width"])),
                           static_cast<int>(getSlotValue(descriptor["height"]))};
        const PixelFormat format =
            createPreset("default", {"bloom.precision=" + descriptor["format"].get<std::string>()}).bloom.precision;
        return textures_
            .emplace(index,
                     descriptor.contains("file")
                         ? uploadTexture(size, format,
                                         readFileContents(exportDirectory_ / descriptor["file"].get<std::string>()))
                         : gl::Texture(size, format))
            .first->second;
    }

    void setUniform(GLuint program, const Json& uniform) const {
        const std::map<std::string, GLenum> types = {{"float", GL_FLOAT},     {"vec2", GL_FLOAT_VEC2},
                                                     {"vec3", GL_FLOAT_VEC3}, {"vec4", GL_FLOAT_VEC4},
                                                     {"int", GL_INT},         {"ivec2", GL_INT_VEC2}};
        std::vector<float> values;
        for (const Json& index : uniform["values"]) values.push_back(static_cast<float>(getSlotValue(index)));
        gl::Program::setUniform(
            {glGetUniformLocation(program, uniform["name"].get<std::string>().c_str()), types.at(uniform["type"])},
            values);
    }

    void uploadUniformBlock(const Json& pass, int binding) const {
        const char* offsetKey = binding == 0 ? "offset" : "vertex_offset";
        std::vector<std::uint32_t> words(
            graphJson_["programs"][pass["program"].get<int>()][binding == 0 ? "fragment" : "vertex"]["block_bytes"]
                    .get<int>() /
                4 +
            1);
        for (const Json& uniform : pass["uniforms"]) {
            const int componentCount = uniform["components"];
            for (int index = 0; uniform.contains(offsetKey) && index < std::ssize(uniform["values"]); ++index) {
                const double value = getSlotValue(uniform["values"][index]);
                words.at((uniform[offsetKey].get<int>() + index / componentCount * uniform["stride"].get<int>()) / 4 +
                         index % componentCount) = uniform["type"].get<std::string>().starts_with('i')
                                                       ? static_cast<int>(value)
                                                       : std::bit_cast<int>(static_cast<float>(value));
            }
        }
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, uniformBuffers_.at(binding).getId());
        glBufferData(GL_UNIFORM_BUFFER, 4 * std::ssize(words), words.data(), GL_STREAM_DRAW);
    }

    void drawPass(const Json& pass, const gl::Texture& target) {
        const GLuint program = programs_.at(pass["program"]).getId();
        glUseProgram(program);
        std::vector<GLuint> textureIds;
        for (const Json& input : pass["inputs"])
            textureIds.push_back(
                getOrCreateTexture(getSlotValue(input["when"]) == 0 ? -2 : input["texture"].get<int>()).getId());
        for (std::size_t index = 0; const Json& input : pass["inputs"]) {
            glActiveTexture(GL_TEXTURE0 + input["binding"].get<int>());
            glBindTexture(GL_TEXTURE_2D, textureIds[index++]);
            if (!useSpirv_)
                glUniform1i(glGetUniformLocation(program, input["name"].get<std::string>().c_str()), input["binding"]);
        }
        for (const int binding : {0, 1}) uploadUniformBlock(pass, binding);
        for (const Json& uniform : useSpirv_ ? Json::array() : pass["uniforms"]) setUniform(program, uniform);
        const Handle framebuffer = target.bindNewReadFramebuffer();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.getId());
        glViewport(0, 0, target.getSize().width, target.getSize().height);
        glBlendFunc(GL_ONE, GL_ONE);
        pass["adds"] ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
        glBindVertexArray(emptyVertexArray_.getId());
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    FilePath exportDirectory_;
    bool useSpirv_;
    Json graphJson_;
    std::vector<Handle> programs_;
    std::vector<double> slots_;
    std::map<int, gl::Texture> textures_;
    Handle emptyVertexArray_{glGenVertexArrays, glDeleteVertexArrays};
    std::array<Handle, 2> uniformBuffers_{{{glGenBuffers, glDeleteBuffers}, {glGenBuffers, glDeleteBuffers}}};
};

class EngineShadersTest : public EngineTest {
protected:
    void processAllFrames(const ExportConformanceSuite& suite, bool useSpirv) {
        for (const auto& [name, preset] : suite.getPresets()) {
            ReferenceRuntime runtime(workDirectory / name, useSpirv);
            std::istringstream frames(readFileContents(workDirectory / "frames.txt"));
            std::array<double, 10> fields{};
            for (int index = 0;
                 std::ranges::all_of(fields, [&](double& value) { return static_cast<bool>(frames >> value); });
                 ++index) {
                NamedInputs inputs = {{"width", fields[0]}, {"height", fields[1]}, {"tonemap", fields[2]}};
                if (fields[3] == 1) {
                    inputs.insert({{"exposure", fields[4]},
                                   {"intensity", fields[5]},
                                   {"threshold", fields[6]},
                                   {"tint_red", fields[7]},
                                   {"tint_green", fields[8]},
                                   {"tint_blue", fields[9]}});
                }
                writeFile(
                    workDirectory / name / fmt::format("frame{}.rgba", index),
                    runtime.processFrame(inputs, readFileContents(workDirectory / fmt::format("frame{}.half", index))));
            }
        }
    }
};

TEST_F(EngineShadersTest, EveryPresetMatchesRendererUsingOnlyExportedFiles) {
    const ExportConformanceSuite suite("shaders", workDirectory.getPath());
    processAllFrames(suite, false);
    suite.expectOutputsMatch("GLSL");
    // Presets share most modules, so each distinct one is translated once. The vertex and fragment uniform blocks have
    // the same name, which Vulkan allows and OpenGL does not.
    runCommand(
        "md5sum */spv/*.spv | while read -r sum file; do { [ -f $sum ] || { spirv-val --target-env vulkan1.0 $file && "
        "spirv-cross --version 420 $file >$sum; }; } && cp $sum $file.glsl || exit 1; done && "
        "sed -i 's/uniform Uniforms/uniform VertexUniforms/; s/\\b_\\([0-9]\\)/v_\\1/g' */spv/*.vert.spv.glsl");
    processAllFrames(suite, true);
    suite.expectOutputsMatch("SPIR-V");
    runCommand(
        "md5sum */hlsl/* | sort | uniq -w 32 | while read -r sum file; do glslangValidator -D -V -e main -o compiled "
        "$file || exit 1; done");
}

}  // namespace
}  // namespace bloomlab::test
