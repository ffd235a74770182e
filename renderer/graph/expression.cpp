#include "renderer/graph/expression.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bloomlab {

using Operator = Expression::Operator;

Expression::Expression(double constant) : node_(std::make_shared<Node>(Node{.constant = constant})) {}

Expression::Expression(Operator op, const Expression& a, const Expression& b)
    : node_(std::make_shared<Node>(Node{.op = op, .left = a.node_, .right = b.node_})) {}

Expression Expression::getFrameWidth() { return createVariable(RuntimeInput::Width, 0); }
Expression Expression::getFrameHeight() { return createVariable(RuntimeInput::Height, 0); }

Expression Expression::createVariable(RuntimeInput input, double value) {
    Expression variable = 0;
    variable.node_ = std::make_shared<Node>(Node{.op = Operator::Input, .constant = value, .input = input});
    return variable;
}

Expression operator+(const Expression& a, const Expression& b) { return {Operator::Add, a, b}; }
Expression operator-(const Expression& a, const Expression& b) { return {Operator::Subtract, a, b}; }
Expression operator*(const Expression& a, const Expression& b) { return {Operator::Multiply, a, b}; }
Expression operator/(const Expression& a, const Expression& b) { return {Operator::Divide, a, b}; }
Expression operator>(const Expression& a, const Expression& b) { return {Operator::Greater, a, b}; }
Expression max(const Expression& a, const Expression& b) { return {Operator::Max, a, b}; }
Expression floor(const Expression& a) { return {Operator::Floor, a, a}; }
Expression log2(const Expression& a) { return {Operator::Log2, a, a}; }
Expression exp2(const Expression& a) { return {Operator::Exp2, a, a}; }

Expression min(const Expression& a, const Expression& b) { return 0 - max(0 - a, 0 - b); }
Expression ceil(const Expression& a) { return 0 - floor(0 - a); }
Expression round(const Expression& a) { return floor(a + 0.5); }
Expression abs(const Expression& a) { return max(a, 0 - a); }
Expression pow(const Expression& base, double exponent) { return exp2(log2(base) * exponent); }

std::vector<float> ExpressionEvaluator::evaluateAll(const std::vector<Expression>& expressions) {
    std::vector<float> values(expressions.size());
    std::ranges::transform(expressions, values.begin(),
                           [&](const Expression& expression) { return static_cast<float>((*this)(expression)); });
    return values;
}

double ExpressionEvaluator::evaluateNode(const std::shared_ptr<const Expression::Node>& node) {
    if (node->op == Operator::Input && node->input == RuntimeInput::Width) return frameSize_.width;
    if (node->op == Operator::Input && node->input == RuntimeInput::Height) return frameSize_.height;
    if (!node->left) return node->constant;
    if (const auto match = valueCache_.find(node); match != valueCache_.end()) return match->second;
    return valueCache_[node] = Expression::applyOperator(node->op, evaluateNode(node->left), evaluateNode(node->right));
}

double Expression::applyOperator(Operator op, double a, double b) {
    switch (op) {
        case Operator::Constant:
        case Operator::Input: break;
        case Operator::Add: return a + b;
        case Operator::Subtract: return a - b;
        case Operator::Multiply: return a * b;
        case Operator::Divide: return a / b;
        case Operator::Greater: return a > b ? 1 : 0;
        case Operator::Max: return std::max(a, b);
        case Operator::Floor: return std::floor(a);
        case Operator::Log2: return std::log2(a);
        case Operator::Exp2: return std::exp2(a);
    }
    return a;
}

const char* Expression::getOperatorName(Operator op) {
    switch (op) {
        case Operator::Constant: return "constant";
        case Operator::Input: return "input";
        case Operator::Add: return "add";
        case Operator::Subtract: return "subtract";
        case Operator::Multiply: return "multiply";
        case Operator::Divide: return "divide";
        case Operator::Greater: return "greater";
        case Operator::Max: return "max";
        case Operator::Floor: return "floor";
        case Operator::Log2: return "log2";
        case Operator::Exp2: return "exp2";
    }
    std::unreachable();
}

}  // namespace bloomlab
