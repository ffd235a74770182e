#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "renderer/image/size.h"

namespace bloomlab {

/// The variables of an expression. All except the frame size are preset settings that an export exposes at runtime.
enum class RuntimeInput { Width, Height, Exposure, Intensity, Threshold, TintRed, TintGreen, TintBlue, Tonemap };
/// The names in exported graphs, in `RuntimeInput` order. Append new inputs, because the order of these is documented.
constexpr std::array runtimeInputNames = {"width",    "height",     "exposure",  "intensity", "threshold",
                                          "tint_red", "tint_green", "tint_blue", "tonemap"};

/// A symbolic number that depends on the frame size, so that one render graph is valid for every size.
class Expression {
public:
    Expression(double constant);  // Implicit, so that constants can be used directly as operands.
    Expression(int constant) : Expression(static_cast<double>(constant)) {}
    static Expression getFrameWidth();
    static Expression getFrameHeight();
    /// Returns a variable that evaluates to `value` in the preview and remains a runtime parameter in an export.
    static Expression createVariable(RuntimeInput input, double value);

    friend Expression operator+(const Expression& a, const Expression& b);
    friend Expression operator-(const Expression& a, const Expression& b);
    friend Expression operator*(const Expression& a, const Expression& b);
    friend Expression operator/(const Expression& a, const Expression& b);
    /// Evaluates to 1 if `a` is greater than `b`, and otherwise to 0.
    friend Expression operator>(const Expression& a, const Expression& b);
    friend Expression max(const Expression& a, const Expression& b);
    friend Expression floor(const Expression& a);
    friend Expression log2(const Expression& a);
    friend Expression exp2(const Expression& a);

    enum class Operator { Constant, Input, Add, Subtract, Multiply, Divide, Greater, Max, Floor, Log2, Exp2 };
    /// `op` must not be `Constant` or `Input`.
    static double applyOperator(Operator op, double a, double b);
    /// Returns the name in exported graphs.
    static const char* getOperatorName(Operator op);

private:
    friend class ExpressionEvaluator;
    friend class ExpressionProgram;
    struct Node {
        Operator op = Operator::Constant;
        double constant = 0;
        std::shared_ptr<const Node> left;
        std::shared_ptr<const Node> right;
        RuntimeInput input = RuntimeInput::Width;
    };
    /// A unary `op` receives its operand as both `a` and `b`.
    Expression(Operator op, const Expression& a, const Expression& b);

    std::shared_ptr<const Node> node_;
};

Expression min(const Expression& a, const Expression& b);
Expression ceil(const Expression& a);
Expression round(const Expression& a);
Expression abs(const Expression& a);
Expression pow(const Expression& base, double exponent);

/// Evaluates expressions for one frame size, and caches the values of shared subexpressions.
class ExpressionEvaluator {
public:
    explicit ExpressionEvaluator(Size frameSize) : frameSize_(frameSize) {}
    double operator()(const Expression& expression) { return evaluateNode(expression.node_); }
    std::vector<float> evaluateAll(const std::vector<Expression>& expressions);

private:
    double evaluateNode(const std::shared_ptr<const Expression::Node>& node);

    Size frameSize_;
    std::unordered_map<std::shared_ptr<const Expression::Node>, double> valueCache_;
};

}  // namespace bloomlab
