#include "renderer/graph/compiled_graph.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace bloomlab {

namespace {

class GraphCompiler {
public:
    GraphCompiler(const RenderGraph& graph, const CompileOptions& options)
        : graph_(graph),
          options_(options),
          passes_(schedulePasses(graph, options.outputs, options.backend)),
          compiled_{.expressions = ExpressionProgram(options.frameSize)} {}

    CompiledGraph compileGraph() && {
        moveConstantPassesFirst();
        computeRunConditions();
        findLastUses();
        addExternalTextures();
        for (std::size_t passIndex = 0; passIndex < passes_.size(); ++passIndex) compilePass(passIndex);
        compiled_.result = references_[options_.outputs.back()];
        return std::move(compiled_);
    }

private:
    const ExternalTarget* findExternalTarget(TextureId texture) const {
        const auto match = options_.externalTargets.find(texture);
        return match == options_.externalTargets.end() ? nullptr : &match->second;
    }

    void moveConstantPassesFirst() {
        std::set<TextureId> frameDependentTextures = {RenderGraph::scene, RenderGraph::overlay};
        const auto isFrameDependent = [&](TextureId texture) { return frameDependentTextures.contains(texture); };
        for (const RenderPass* pass : passes_) {
            if (std::ranges::any_of(pass->getInputTextures(), isFrameDependent))
                frameDependentTextures.insert_range(pass->outputs);
        }
        const auto isConstant = [&](const RenderPass* pass) { return !isFrameDependent(pass->outputs.front()); };
        constantPassCount_ = std::ranges::stable_partition(passes_, isConstant).begin() - passes_.begin();
    }

    /// A pass runs if its own condition holds, and it writes an output of the graph or an input of a running pass.
    void computeRunConditions() {
        const auto addReader = [&](TextureId texture, const Expression& readerCondition) {
            if (graph_.isExternalTexture(texture)) return;
            const auto [writer, isFirstReader] = runConditions_.try_emplace(
                &graph_.getProducerPass(texture, options_.backend == Backend::Compute), readerCondition);
            if (!isFirstReader) writer->second = max(writer->second, readerCondition);
        };
        for (const TextureId output : options_.outputs) {
            const ExternalTarget* target = findExternalTarget(output);
            addReader(output, target ? target->condition : 1);
        }
        for (const RenderPass* pass : passes_ | std::views::reverse) {
            Expression& condition = runConditions_.at(pass);
            condition = condition * pass->condition;
            for (const TextureId input : pass->getInputTextures()) addReader(input, condition);
        }
    }

    /// A constant texture that is read in every frame is used until after the last pass, so it is never overwritten.
    void findLastUses() {
        std::set<TextureId> constantTextures;
        for (std::size_t index = 0; index < passes_.size(); ++index) {
            const bool isConstant = index < constantPassCount_;
            for (const TextureId input : passes_[index]->getInputTextures())
                lastUseIndices_[input] = !isConstant && constantTextures.contains(input) ? passes_.size() : index;
            for (const TextureId output : passes_[index]->outputs) {
                lastUseIndices_[output] = index;
                if (isConstant) constantTextures.insert(output);
            }
        }
    }

    void addExternalTextures() {
        const int trueSlot = compiled_.expressions.addConstant(1);
        references_ = {{RenderGraph::scene, {sceneTextureIndex, trueSlot}},
                       {RenderGraph::black, {blackTextureIndex, trueSlot}},
                       {RenderGraph::overlay, {overlayTextureIndex, trueSlot}}};
        for (const TextureId texture : graph_.getImportedTextures() | std::views::keys) {
            references_[texture] = {static_cast<int>(compiled_.textures.size()), trueSlot};
            compiled_.textures.push_back({.aliases = {texture}, .isImported = true});
        }
    }

    /// Returns a texture of the right size and format whose previous alias is not used from `passIndex` on. Skipped
    /// passes count as uses, so the result is valid for all inputs.
    int acquireTexture(const TextureDescriptor& descriptor, std::size_t passIndex) {
        const int widthSlot = compiled_.expressions.addExpression(descriptor.size.width);
        const int heightSlot = compiled_.expressions.addExpression(descriptor.size.height);
        const auto match = std::ranges::find_if(compiled_.textures, [&](const CompiledTexture& texture) {
            return !texture.isImported && texture.widthSlot == widthSlot && texture.heightSlot == heightSlot &&
                   texture.format == descriptor.format && lastUseIndices_.at(texture.aliases.back()) < passIndex;
        });
        const auto textureIndex = static_cast<int>(match - compiled_.textures.begin());
        if (match == compiled_.textures.end())
            compiled_.textures.push_back(
                {.widthSlot = widthSlot, .heightSlot = heightSlot, .format = descriptor.format});
        return textureIndex;
    }

    std::vector<int> allocateOutputs(std::size_t passIndex) {
        const RenderPass& pass = *passes_[passIndex];
        const int conditionSlot = compiled_.expressions.addExpression(runConditions_.at(&pass));
        std::vector<int> textureIndices;
        for (const TextureId output : pass.outputs) {
            const int textureIndex = pass.blendTarget ? references_.at(*pass.blendTarget).textureIndex
                                                      : acquireTexture(graph_.getDescriptor(output), passIndex);
            compiled_.textures.at(textureIndex).aliases.push_back(output);
            references_[output] = {textureIndex, conditionSlot};
            textureIndices.push_back(textureIndex);
        }
        return textureIndices;
    }

    int addProgram(const CompiledProgram& program) {
        const auto match = std::ranges::find(compiled_.programs, program);
        const auto programIndex = static_cast<int>(match - compiled_.programs.begin());
        if (match == compiled_.programs.end()) compiled_.programs.push_back(program);
        return programIndex;
    }

    /// Adds the pass at `passIndex` with one shader variant, unless `condition` is always 0.
    void addPassVariant(std::size_t passIndex, const std::vector<int>& outputIndices, const CompiledProgram& program,
                        const Expression& condition) {
        const RenderPass& pass = *passes_[passIndex];
        const int conditionSlot = compiled_.expressions.addExpression(condition);
        if (compiled_.expressions.findConstant(conditionSlot) == 0) {
            if (options_.frameSize) addProgram(program);
            return;
        }
        CompiledPass& compiledPass =
            compiled_.passes.emplace_back(CompiledPass{.name = pass.name,
                                                       .programIndex = addProgram(program),
                                                       .conditionSlot = conditionSlot,
                                                       .isConstant = passIndex < constantPassCount_,
                                                       .isAdditive = pass.blendTarget.has_value(),
                                                       .outputIndices = outputIndices,
                                                       .outputIds = pass.outputs});
        for (const auto& [sampler, input] : pass.inputs)
            compiledPass.inputs.emplace_back(sampler, references_.at(input));
        for (const auto& [name, components] : pass.uniforms) {
            std::vector<int>& slots = compiledPass.uniforms.emplace_back(name, components.size()).second;
            for (std::size_t index = 0; index < slots.size(); ++index)
                slots[index] = compiled_.expressions.addExpression(components[index]);
        }
    }

    void compilePass(std::size_t passIndex) {
        const RenderPass& pass = *passes_[passIndex];
        const ExternalTarget* target = findExternalTarget(pass.outputs.front());
        const std::vector<int> outputIndices = target ? std::vector<int>{} : allocateOutputs(passIndex);
        const Backend backend = pass.requiresRasterization() ? Backend::Fragment : options_.backend;
        CompiledProgram program = {
            .shader = pass.shader,
            .vertexShader = pass.vertexShader,
            .defines = pass.defines,
            .targetFormat = target ? target->format : graph_.getDescriptor(pass.outputs.front()).format,
            .fusedTileSize = pass.fusedTileSize};
        const auto addForEachBackend = [&](const Expression& condition) {
            for (const Backend candidate : {Backend::Fragment, Backend::Compute}) {
                program.backend = candidate;
                if (candidate == backend || (target && candidate == Backend::Fragment))
                    addPassVariant(passIndex, outputIndices, program, condition);
            }
        };
        const Expression& runCondition = runConditions_.at(&pass);
        addForEachBackend(pass.fastPathCondition ? runCondition * (1 - *pass.fastPathCondition) : runCondition);
        if (!pass.fastPathCondition) return;
        program.defines["FAST_PATH"] = "";
        addForEachBackend(runCondition * *pass.fastPathCondition);
    }

    const RenderGraph& graph_;
    const CompileOptions& options_;
    std::vector<const RenderPass*> passes_;
    std::size_t constantPassCount_ = 0;
    std::map<const RenderPass*, Expression> runConditions_;
    /// The index in `passes_` of the last pass that uses each texture.
    std::map<TextureId, std::size_t> lastUseIndices_;
    std::map<TextureId, TextureReference> references_;
    CompiledGraph compiled_;
};

}  // namespace

CompiledGraph compileRenderGraph(const RenderGraph& graph, const CompileOptions& options) {
    return GraphCompiler(graph, options).compileGraph();
}

}  // namespace bloomlab
