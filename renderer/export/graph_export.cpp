#include "renderer/export/graph_export.h"

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

#include "presets/runtime_parameters.h"
#include "renderer/graph/compiled_graph.h"

namespace bloomlab {

namespace {

/// Increase it for a change that an existing runtime cannot ignore. Runtimes reject a graph of a newer version.
constexpr int graphFormatVersion = 1;

const char* getGpuFeatureName(GpuFeature feature) {
    switch (feature) {
        case GpuFeature::Float16Targets: return "float16_targets";
        case GpuFeature::PackedFloatTargets: return "packed_float_targets";
        case GpuFeature::Float32Targets: return "float32_targets";
        case GpuFeature::Float32Filtering: return "float32_filtering";
        case GpuFeature::Float32Blending: return "float32_blending";
        case GpuFeature::Float32Range: return "float32_range";
    }
    std::unreachable();
}

Json serializeControls(const Preset& preset) {
    const auto& tint = preset.bloom.tint;
    const RuntimeParameters parameters = getRuntimeParameters(preset);
    // Uses the shortest decimal form of `value`, as the preset file does, rather than its double expansion.
    const auto convertToJson = [](float value) { return Json::parse(fmt::to_string(value + 0.0f)); };
    return {{"exposure", convertToJson(parameters.exposureStops)},
            {"intensity", convertToJson(parameters.intensity)},
            {"threshold", convertToJson(parameters.threshold)},
            {"tint", {convertToJson(tint[0]), convertToJson(tint[1]), convertToJson(tint[2])}},
            {"tonemap", true}};
}

Json getInputDefault(RuntimeInput input, const Json& controls) {
    switch (input) {
        case RuntimeInput::Width:
        case RuntimeInput::Height:
        case RuntimeInput::Tonemap: return 1;
        case RuntimeInput::Exposure: return controls.at("exposure");
        case RuntimeInput::Intensity: return controls.at("intensity");
        case RuntimeInput::Threshold: return controls.at("threshold");
        case RuntimeInput::TintRed: return controls.at("tint").at(0);
        case RuntimeInput::TintGreen: return controls.at("tint").at(1);
        case RuntimeInput::TintBlue: return controls.at("tint").at(2);
    }
    std::unreachable();
}

Json serializeInputs(const Json& controls) {
    Json inputs;
    for (int index = 0; const char* name : runtimeInputNames)
        inputs.push_back({{"name", name}, {"default", getInputDefault(static_cast<RuntimeInput>(index++), controls)}});
    return inputs;
}

Json serializeInstructions(const std::vector<Instruction>& instructions) {
    Json formulas;
    for (const auto& [op, constant, leftSlot, rightSlot] : instructions) {
        const char* name = Expression::getOperatorName(op);
        formulas.push_back(op == Expression::Operator::Constant ? Json{name, constant}
                                                                : Json{name, leftSlot, rightSlot});
    }
    return formulas;
}

/// The `tonemap` input selects the output: display values, or linear radiance in a half-float target.
CompiledGraph compileForGame(const RenderGraph& graph, Backend backend) {
    const Expression isTonemapped = Expression::createVariable(RuntimeInput::Tonemap, 1);
    const TextureId displayOutput = graph.findTexture(passes::final).value();
    CompileOptions options = {.outputs = {displayOutput}, .backend = backend};
    options.externalTargets[displayOutput] = {graph.getDescriptor(displayOutput).format, isTonemapped};
    if (const std::optional<TextureId> hdrOutput = graph.findTexture(passes::hdr)) {
        options.outputs.push_back(*hdrOutput);
        options.externalTargets[*hdrOutput] = {PixelFormat::Rgba16f, 1 - isTonemapped};
    }
    return compileRenderGraph(graph, options);
}

/// An imported texture as raw RGBA floats.
struct TextureFile {
    std::string name;
    Size size;
    PixelFormat format;
    std::string bytes;
};

TextureFile createTextureFile(const ImportedTexture& importedTexture, std::size_t index, TextureOrigin origin) {
    const Image image = importedTexture.loadFile(importedTexture.file);
    const PixelFormat format = importedTexture.isFiltered ? PixelFormat::Rgba16f : PixelFormat::Rgba32f;
    TextureFile file = {fmt::format("picture{}.{}", index + 1, getName(format)), image.size, format};
    const auto appendTexel = [&](const auto& texel) {
        file.bytes.append(reinterpret_cast<const char*>(&texel), sizeof(texel));
    };
    for (int row = 0; row < image.size.height; ++row) {
        for (const glm::vec3& pixel :
             image.getRow(origin == TextureOrigin::TopLeft ? row : image.size.height - 1 - row)) {
            importedTexture.isFiltered ? appendTexel(glm::packHalf4x16({min(pixel, maxHalfFloat), 1}))
                                       : appendTexel(glm::vec4(pixel, 1));
        }
    }
    return file;
}

/// Serializes the compiled graphs of one export, which share their programs and texture files.
class GraphSerializer {
public:
    GraphSerializer(const ShaderLibrary& library, const GraphExportOptions& options,
                    const std::vector<TextureFile>& textureFiles)
        : library_(library), options_(options), textureFiles_(textureFiles) {}

    /// Returns the keys `textures`, `passes` and `formulas`.
    Json serializeGraph(CompiledGraph graph) {
        Json textures = Json::array();
        for (const TextureFile& file : textureFiles_) {
            textures.push_back({{"width", graph.expressions.addConstant(file.size.width)},
                                {"height", graph.expressions.addConstant(file.size.height)},
                                {"format", getName(file.format)},
                                {"file", file.name}});
        }
        for (const CompiledTexture& texture : graph.textures | std::views::drop(textureFiles_.size()))
            textures.push_back(
                {{"width", texture.widthSlot}, {"height", texture.heightSlot}, {"format", getName(texture.format)}});
        Json passEntries;
        for (const CompiledPass& pass : graph.passes) passEntries.push_back(serializePass(graph, pass));
        return {{"textures", textures},
                {"passes", passEntries},
                {"formulas", serializeInstructions(graph.expressions.getInstructions())}};
    }

    const std::vector<ExportedProgram>& getPrograms() const { return programs_; }

private:
    bool usesUniformBlock() const { return options_.shaderOptions.bindingModel == BindingModel::UniformBlock; }

    std::size_t addProgram(const CompiledProgram& program, const CompiledPass& pass) {
        const bool isOutputPass = pass.outputIndices.empty();
        const bool isFragmentPass = program.backend == Backend::Fragment;
        PassShader shader = createPassShader(program);
        if (isFragmentPass && isOutputPass && options_.outputMode != OutputMode::Direct) {
            shader.files.insert(shader.files.end() - 1, "common/export_output.glsl");
            if (options_.outputMode == OutputMode::Premultiplied) shader.defines["PREMULTIPLIED_ALPHA"] = "";
        }
        if (const auto match = std::ranges::find(programs_, shader, &ExportedProgram::shader); match != programs_.end())
            return match - programs_.begin();

        const std::string stem = isOutputPass ? pass.name : FilePath(program.shader).stem().string();
        const ShaderStage mainStage = isFragmentPass ? ShaderStage::Fragment : ShaderStage::Compute;
        programs_.push_back({fmt::format("{:02}_{}", programs_.size(), stem),
                             shader,
                             {library_, shader, mainStage, options_.shaderOptions}});
        if (isFragmentPass)
            programs_.back().vertexStage.emplace(library_, shader, ShaderStage::Vertex, options_.shaderOptions);
        return programs_.size() - 1;
    }

    /// Appends the uniform to `entries`, unless no stage of `program` uses it.
    void appendUniform(Json& entries, const ExportedProgram& program, const std::string& name,
                       const std::vector<int>& slots) const {
        Json entry;
        const auto addReflection = [&](const CrossCompiledShader& stage, const char* offsetKey) {
            if (!stage.getUniforms().contains(name)) return;
            const CrossCompiledShader::UniformInfo& uniform = stage.getUniforms().at(name);
            entry.update({{"name", name}, {"type", uniform.type}, {"components", uniform.componentCount}});
            if (uniform.isArray) entry["array"] = true;
            if (usesUniformBlock()) entry.update({{offsetKey, uniform.offset}, {"stride", uniform.stride}});
        };
        addReflection(program.mainStage, "offset");
        if (program.vertexStage) addReflection(*program.vertexStage, "vertex_offset");
        if (entry.is_null()) return;
        entry["values"] = slots;
        entries.push_back(entry);
    }

    Json serializePass(const CompiledGraph& graph, const CompiledPass& pass) {
        const CompiledProgram& compiledProgram = graph.programs[pass.programIndex];
        const std::size_t programIndex = addProgram(compiledProgram, pass);
        const ExportedProgram& program = programs_[programIndex];
        Json inputs = Json::array();
        for (const auto& [name, reference] : pass.inputs) {
            const auto sampler = program.mainStage.getUniforms().find(splitString(name, '[').front());
            if (sampler == program.mainStage.getUniforms().end()) continue;
            inputs.push_back({{"name", name}, {"texture", reference.textureIndex}, {"when", reference.conditionSlot}});
            if (usesUniformBlock()) inputs.back()["binding"] = sampler->second.binding;
        }
        Json uniforms = Json::array();
        for (const auto& [name, slots] : pass.uniforms) appendUniform(uniforms, program, name, slots);
        // The uniform of shaders/common/flip_y.glsl. An external target has the frame's size.
        appendUniform(uniforms, program, "targetHeight",
                      {pass.outputIndices.empty() ? std::to_underlying(RuntimeInput::Height)
                                                  : graph.textures[pass.outputIndices.front()].heightSlot});
        Json entry = {{"name", pass.name},       {"program", programIndex},      {"when", pass.conditionSlot},
                      {"once", pass.isConstant}, {"adds", pass.isAdditive},      {"inputs", inputs},
                      {"uniforms", uniforms},    {"outputs", pass.outputIndices}};
        if (compiledProgram.backend == Backend::Compute) entry["tile"] = compiledProgram.getTileSize();
        return entry;
    }

    const ShaderLibrary& library_;
    const GraphExportOptions& options_;
    const std::vector<TextureFile>& textureFiles_;
    std::vector<ExportedProgram> programs_;
};

}  // namespace

Json serializeGlslLines(const ExportedProgram& program, FileSet& /*files*/) {
    const auto splitLines = [](const CrossCompiledShader& stage) {
        return splitString(trimString(stage.generateGlsl()), '\n');
    };
    if (!program.vertexStage) return {{"name", program.name}, {"compute", splitLines(program.mainStage)}};
    return {{"name", program.name},
            {"vertex", splitLines(*program.vertexStage)},
            {"fragment", splitLines(program.mainStage)}};
}

FileSet exportGraph(const ExportRequest& request, const GraphExportOptions& options, Json& templateContext) {
    const Preset& preset = request.preset;
    const RenderGraph graph = buildRenderGraph(preset);
    std::vector<TextureFile> textureFiles;
    for (const ImportedTexture& texture : graph.getImportedTextures() | std::views::values)
        textureFiles.push_back(createTextureFile(texture, textureFiles.size(), options.shaderOptions.textureOrigin));

    const Json controls = serializeControls(preset);
    const bool hasHdrOutput = graph.findTexture(passes::hdr).has_value();
    Json data = {{"version", graphFormatVersion},  {"target", options.targetName},
                 {"controls", controls},           {"inputs", serializeInputs(controls)},
                 {"has_hdr_output", hasHdrOutput}, {"requirements", Json::array()}};
    const PresetRequirements requirements = findRequirements(preset);
    for (const GpuFeature feature : requirements.gpuFeatures | std::views::keys)
        data["requirements"].push_back(getGpuFeatureName(feature));
    GraphSerializer serializer(request.shaderLibrary, options, textureFiles);
    data.update(serializer.serializeGraph(compileForGame(graph, Backend::Fragment)));
    if (options.hasComputeBackend) data["compute"] = serializer.serializeGraph(compileForGame(graph, Backend::Compute));

    FileSet files;
    for (const ExportedProgram& program : serializer.getPrograms())
        data["programs"].push_back(options.serializeProgram(program, files));
    StringList textureFileNames;
    for (TextureFile& file : textureFiles) files[textureFileNames.emplace_back(file.name)] = std::move(file.bytes);
    const std::string fileName =
        options.fileName.value_or(templateContext["snakeCaseName"].get<std::string>() + graphFileSuffix);
    files[fileName] = formatLiteral(data, LiteralLanguage::JavaScript) + "\n";
    templateContext.update({{"graphFile", fileName},
                            {"graphLiteral", formatLiteral(data, options.language)},
                            {"textureFiles", textureFileNames},
                            {"hasTextureFiles", !textureFileNames.empty()},
                            {"hasHdrOutput", hasHdrOutput},
                            {"defaults", controls}});
    return files;
}

}  // namespace bloomlab
