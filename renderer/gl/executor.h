#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "renderer/gl/gpu_resource_cache.h"
#include "renderer/gl/scene_frame.h"

namespace bloomlab::gl {

/// Executes a compiled render graph on the fragment or the compute backend.
class Executor {
public:
    explicit Executor(RenderDevice device) : resourceCache_(std::move(device)) {}

    /// Compiles `graph` for `frameSize`, and executes its constant passes unless they are unchanged. The last of
    /// `outputs` is the result.
    void prepareGraph(const RenderGraph& graph, const std::vector<TextureId>& outputs, Size frameSize, Backend backend);

    /// The returned texture is valid until the next `prepareGraph`.
    const Texture& executeGraph(const SceneFrame& frame) const;

    /// Executes all passes, and calls `visitor` for each output before another texture reuses its allocation.
    void visitPassOutputs(const SceneFrame& frame, const std::function<void(TextureId, const Texture&)>& visitor) const;

    struct PassTiming {
        std::string name;
        std::vector<TextureId> outputIds;
        double microseconds = 0;
    };
    /// Returns the mean GPU time of each pass over `repeatCount` executions.
    std::vector<PassTiming> profilePasses(const SceneFrame& frame, int repeatCount) const;

    int getCreatedObjectCount() const { return resourceCache_.getCreatedObjectCount(); }

private:
    struct TextureSource {
        /// Null for the scene and the overlay, which each SceneFrame supplies.
        const Texture* texture = nullptr;
        bool isOverlay = false;

        const Texture& resolveTexture(const SceneFrame& frame) const;
        bool operator==(const TextureSource&) const = default;
    };

    struct PreparedPass {
        std::string name;
        const Program* program = nullptr;
        std::vector<std::pair<Program::UniformBinding, TextureSource>> inputs;
        std::vector<std::pair<Program::UniformBinding, std::vector<float>>> uniforms;
        std::vector<TextureId> outputIds;
        std::vector<const RenderTarget*> outputs;
        /// Empty for a pass that uses a draw call rather than a compute dispatch.
        std::optional<Size> workgroupCount;
        bool isAdditive = false;
        /// True if an earlier pass wrote to the allocation of one of `outputs`.
        bool reusesAllocation = false;

        bool operator==(const PreparedPass&) const = default;
    };

    void executePass(const PreparedPass& preparedPass, const SceneFrame& frame) const;

    void insertReadbackBarrier() const;

    GpuResourceCache resourceCache_;
    Backend backend_ = Backend::Fragment;
    std::vector<PreparedPass> constantPasses_;
    std::vector<PreparedPass> perFramePasses_;
    TextureSource result_;
};

}  // namespace bloomlab::gl
