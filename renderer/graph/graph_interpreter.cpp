#include "renderer/graph/graph_interpreter.h"

#include <algorithm>

namespace bloomlab {

GraphInterpreter::GraphInterpreter(const std::vector<Instruction>& instructions, std::vector<double> inputs)
    : slots_(std::move(inputs)) {
    for (const auto& [op, constant, leftSlot, rightSlot] : instructions) {
        slots_.push_back(op == Expression::Operator::Constant
                             ? constant
                             : Expression::applyOperator(op, getSlotValue(leftSlot), getSlotValue(rightSlot)));
    }
}

int GraphInterpreter::resolveTextureIndex(TextureReference reference) const {
    return getSlotValue(reference.conditionSlot) != 0 ? reference.textureIndex : blackTextureIndex;
}

ResolvedTextureDescriptor GraphInterpreter::resolveDescriptor(const CompiledTexture& texture) const {
    return {{static_cast<int>(getSlotValue(texture.widthSlot)), static_cast<int>(getSlotValue(texture.heightSlot))},
            texture.format};
}

std::vector<float> GraphInterpreter::resolveUniform(const std::vector<int>& componentSlots) const {
    std::vector<float> values(componentSlots.size());
    std::ranges::transform(componentSlots, values.begin(),
                           [&](int slot) { return static_cast<float>(getSlotValue(slot)); });
    return values;
}

}  // namespace bloomlab
