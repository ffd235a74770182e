#pragma once

#include "renderer/graph/compiled_graph.h"

namespace bloomlab {

struct ResolvedTextureDescriptor {
    Size size;
    PixelFormat format = PixelFormat::Rgba32f;

    bool operator==(const ResolvedTextureDescriptor&) const = default;
};

/// Evaluates the slots of a compiled graph for one set of inputs. The interpreters of the exports are in
/// assets/templates/export/runtime, and tests/data/interpreter_conformance.json specifies all of them.
class GraphInterpreter {
public:
    /// `inputs` is in slot order, and is empty for a graph that was compiled for one frame size.
    explicit GraphInterpreter(const std::vector<Instruction>& instructions, std::vector<double> inputs = {});

    double getSlotValue(int slot) const { return slots_.at(slot); }
    bool isPassEnabled(const CompiledPass& pass) const { return getSlotValue(pass.conditionSlot) != 0; }
    /// Returns `blackTextureIndex` if no enabled pass writes the texture.
    int resolveTextureIndex(TextureReference reference) const;
    ResolvedTextureDescriptor resolveDescriptor(const CompiledTexture& texture) const;
    std::vector<float> resolveUniform(const std::vector<int>& componentSlots) const;

private:
    std::vector<double> slots_;
};

}  // namespace bloomlab
