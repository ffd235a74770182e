#include "renderer/gl/executor.h"

#include <set>
#include <utility>

#include "renderer/gl/device.h"
#include "renderer/gl/scoped_blend_state.h"
#include "renderer/gl/timer.h"

namespace bloomlab::gl {

namespace {

/// Returns the target for each element of `compiled.textures`, labeled with the names of its aliases. An imported
/// texture has none.
std::vector<const RenderTarget*> acquireGraphTargets(GpuResourceCache& resourceCache, const RenderGraph& graph,
                                                     const CompiledGraph& compiled,
                                                     const GraphInterpreter& interpreter) {
    std::vector<ResolvedTextureDescriptor> descriptors;
    for (const CompiledTexture& texture : compiled.textures) {
        if (!texture.isImported) descriptors.push_back(interpreter.resolveDescriptor(texture));
    }
    std::vector<const RenderTarget*> targets(compiled.textures.size() - descriptors.size());
    for (const RenderTarget* target : resourceCache.acquireRenderTargets(descriptors)) {
        std::string label;
        for (const TextureId alias : compiled.textures[targets.size()].aliases)
            label += (label.empty() ? "" : ", ") + graph.getName(alias);
        setDebugLabel(GL_TEXTURE, target->getTexture().getId(), label);
        targets.push_back(target);
    }
    return targets;
}

}  // namespace

const Texture& Executor::TextureSource::resolveTexture(const SceneFrame& frame) const {
    if (texture) return *texture;
    return isOverlay ? *frame.overlay : *frame.radiance;
}

void Executor::prepareGraph(const RenderGraph& graph, const std::vector<TextureId>& outputs, Size frameSize,
                            Backend backend) {
    perFramePasses_.clear();
    result_ = {};
    backend_ = backend;
    const std::vector<PreparedPass> previousConstantPasses = std::exchange(constantPasses_, {});
    resourceCache_.evictStalePrograms();
    const int previousObjectCount = getCreatedObjectCount();

    const CompiledGraph compiled = compileRenderGraph(graph, {outputs, backend, frameSize});
    const GraphInterpreter interpreter(compiled.expressions.getInstructions());
    const ImportedTextureMap& importedTextures = resourceCache_.acquireImportedTextures(graph);
    const std::vector<const RenderTarget*> targets = acquireGraphTargets(resourceCache_, graph, compiled, interpreter);
    std::vector<const Program*> programs;
    programs.reserve(compiled.programs.size());
    for (const CompiledProgram& program : compiled.programs)
        programs.push_back(&resourceCache_.getOrCreateProgram(program));
    const auto getTextureSource = [&](TextureReference reference) -> TextureSource {
        const int textureIndex = interpreter.resolveTextureIndex(reference);
        if (textureIndex == blackTextureIndex) return {&resourceCache_.getBlackTexture()};
        if (textureIndex < 0) return {.isOverlay = textureIndex == overlayTextureIndex};
        const CompiledTexture& texture = compiled.textures[textureIndex];
        return {texture.isImported ? importedTextures.at(texture.aliases.front()).get()
                                   : &targets[textureIndex]->getTexture()};
    };

    std::set<int> writtenTextures;
    for (const CompiledPass& pass : compiled.passes) {
        if (!interpreter.isPassEnabled(pass)) continue;
        const Program& program = *programs[pass.programIndex];
        PreparedPass preparedPass = {
            .name = pass.name, .program = &program, .outputIds = pass.outputIds, .isAdditive = pass.isAdditive};
        for (const auto& [name, reference] : pass.inputs)
            preparedPass.inputs.emplace_back(program.findUniform(name), getTextureSource(reference));
        for (const auto& [name, slots] : pass.uniforms)
            preparedPass.uniforms.emplace_back(program.findUniform(name), interpreter.resolveUniform(slots));
        for (const int textureIndex : pass.outputIndices) {
            preparedPass.outputs.push_back(targets[textureIndex]);
            preparedPass.reusesAllocation |= !writtenTextures.insert(textureIndex).second;
        }
        if (const CompiledProgram& source = compiled.programs[pass.programIndex]; source.backend == Backend::Compute)
            preparedPass.workgroupCount =
                computeReducedSize(preparedPass.outputs.back()->getTexture().getSize(), source.getTileSize());
        (pass.isConstant ? constantPasses_ : perFramePasses_).push_back(std::move(preparedPass));
    }
    result_ = getTextureSource(compiled.result);

    // The object count is compared too, because a new texture may reuse the address of a freed one.
    if (constantPasses_ == previousConstantPasses && getCreatedObjectCount() == previousObjectCount) return;
    for (const PreparedPass& preparedPass : constantPasses_)
        executePass(preparedPass, resourceCache_.getBlackTexture());
}

void Executor::executePass(const PreparedPass& preparedPass, const SceneFrame& frame) const {
    if (hasDebugLabels()) glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, preparedPass.name.c_str());
    preparedPass.program->bindProgram();
    for (const auto& [binding, input] : preparedPass.inputs)
        Program::setUniform(binding, input.resolveTexture(frame).getHandle());
    for (const auto& [binding, values] : preparedPass.uniforms) Program::setUniform(binding, values);
    if (preparedPass.workgroupCount) {
        if (preparedPass.reusesAllocation) glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        GLuint imageUnit = 0;
        for (const RenderTarget* output : preparedPass.outputs) {
            glBindImageTexture(imageUnit++, output->getTexture().getId(), 0, GL_FALSE, 0, GL_WRITE_ONLY,
                               getFormatInfo(output->getTexture().getFormat()).glInternalFormat);
        }
        glDispatchCompute(preparedPass.workgroupCount->width, preparedPass.workgroupCount->height, 1);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    } else {
        if (backend_ == Backend::Compute) glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);
        preparedPass.outputs.front()->bindFramebuffer();
        std::optional<ScopedBlendState> blendState;
        if (preparedPass.isAdditive) blendState.emplace();
        preparedPass.program->drawFullscreen();
    }
    if (hasDebugLabels()) glPopDebugGroup();
}

/// Makes compute shader writes visible to the caller's texture and framebuffer reads.
void Executor::insertReadbackBarrier() const {
    if (backend_ == Backend::Compute) glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
}

const Texture& Executor::executeGraph(const SceneFrame& frame) const {
    for (const PreparedPass& preparedPass : perFramePasses_) executePass(preparedPass, frame);
    insertReadbackBarrier();
    return result_.resolveTexture(frame);
}

void Executor::visitPassOutputs(const SceneFrame& frame,
                                const std::function<void(TextureId, const Texture&)>& visitor) const {
    for (const std::vector<PreparedPass>* passList : {&constantPasses_, &perFramePasses_}) {
        for (const PreparedPass& preparedPass : *passList) {
            executePass(preparedPass, frame);
            insertReadbackBarrier();
            for (std::size_t i = 0; i < preparedPass.outputIds.size(); ++i)
                visitor(preparedPass.outputIds[i], preparedPass.outputs[i]->getTexture());
        }
    }
}

std::vector<Executor::PassTiming> Executor::profilePasses(const SceneFrame& frame, int repeatCount) const {
    std::vector<PassTiming> passTimings;
    for (const PreparedPass& preparedPass : perFramePasses_) {
        const Timing timing = measureGpuTime([&] {
            for (int iteration = 0; iteration < repeatCount; ++iteration) executePass(preparedPass, frame);
        });
        passTimings.push_back({preparedPass.name, preparedPass.outputIds, timing.gpuMicroseconds / repeatCount});
    }
    return passTimings;
}

}  // namespace bloomlab::gl
