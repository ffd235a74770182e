#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "renderer/graph/expression.h"

namespace bloomlab {

/// Computes one slot: a constant, or the result of an operator on two earlier slots.
struct Instruction {
    Expression::Operator op = Expression::Operator::Constant;
    double constant = 0;
    int leftSlot = 0;
    int rightSlot = 0;
};

/// Expressions compiled to one instruction list. The first slots hold the inputs in `RuntimeInput` order, and each
/// instruction appends a slot. Constants are folded, and equal expressions share a slot.
class ExpressionProgram {
public:
    /// With a `frameSize`, the program has no inputs: each expression is folded to its value in the preview.
    explicit ExpressionProgram(std::optional<Size> frameSize = std::nullopt);

    /// Returns the slot that holds the value of `expression`.
    int addExpression(const Expression& expression);
    int addConstant(double value) { return addInstruction({.constant = value}); }

    /// Returns no value if `slot` depends on an input.
    std::optional<double> findConstant(int slot) const;

    const std::vector<Instruction>& getInstructions() const { return instructions_; }

private:
    int addNode(const std::shared_ptr<const Expression::Node>& node);
    int addInstruction(const Instruction& instruction);
    int addSimplifiedOperation(Expression::Operator op, int a, int b);

    std::optional<ExpressionEvaluator> evaluator_;
    int inputCount_;
    std::vector<Instruction> instructions_;
    /// The key contains the bits of the constant, because NaN has no order.
    std::map<std::tuple<std::uint64_t, Expression::Operator, int, int>, int> slotByInstruction_;
    std::unordered_map<std::shared_ptr<const Expression::Node>, int> slotByNode_;
};

}  // namespace bloomlab
