#include "renderer/graph/expression_program.h"

#include <bit>
#include <cmath>
#include <utility>

namespace bloomlab {

using Operator = Expression::Operator;

ExpressionProgram::ExpressionProgram(std::optional<Size> frameSize)
    : evaluator_(frameSize), inputCount_(frameSize ? 0 : static_cast<int>(runtimeInputNames.size())) {}

int ExpressionProgram::addExpression(const Expression& expression) {
    return evaluator_ ? addConstant((*evaluator_)(expression)) : addNode(expression.node_);
}

int ExpressionProgram::addNode(const std::shared_ptr<const Expression::Node>& node) {
    if (node->op == Operator::Input) return std::to_underlying(node->input);
    if (node->op == Operator::Constant) return addConstant(node->constant);
    if (const auto match = slotByNode_.find(node); match != slotByNode_.end()) return match->second;
    // The left operand is added first, so that the slot order does not depend on the compiler.
    const int a = addNode(node->left);
    return slotByNode_[node] = addSimplifiedOperation(node->op, a, addNode(node->right));
}

int ExpressionProgram::addInstruction(const Instruction& instruction) {
    const auto [entry, isInserted] =
        slotByInstruction_.try_emplace({std::bit_cast<std::uint64_t>(instruction.constant), instruction.op,
                                        instruction.leftSlot, instruction.rightSlot},
                                       inputCount_ + static_cast<int>(instructions_.size()));
    if (isInserted) instructions_.push_back(instruction);
    return entry->second;
}

std::optional<double> ExpressionProgram::findConstant(int slot) const {
    if (slot < inputCount_ || instructions_[slot - inputCount_].op != Operator::Constant) return std::nullopt;
    return instructions_[slot - inputCount_].constant;
}

int ExpressionProgram::addSimplifiedOperation(Operator op, int a, int b) {
    const std::optional<double> leftConstant = findConstant(a);
    const std::optional<double> rightConstant = findConstant(b);
    if (leftConstant && rightConstant) {
        // JSON has no literal for infinity or NaN.
        const double value = Expression::applyOperator(op, *leftConstant, *rightConstant);
        if (std::isfinite(value)) return addConstant(value);
    }
    if (op == Operator::Multiply && (leftConstant == 0 || rightConstant == 1)) return a;
    if (op == Operator::Multiply && (rightConstant == 0 || leftConstant == 1)) return b;
    if (op == Operator::Add && leftConstant == 0) return b;
    if ((op == Operator::Add || op == Operator::Subtract) && rightConstant == 0) return a;
    if ((op == Operator::Divide && rightConstant == 1) || (op == Operator::Max && a == b)) return a;
    return addInstruction({.op = op, .leftSlot = a, .rightSlot = b});
}

}  // namespace bloomlab
