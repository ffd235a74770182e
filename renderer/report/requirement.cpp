#include "renderer/report/requirement.h"

#include <algorithm>
#include <cmath>

#include "presets/common/error.h"

namespace bloomlab {

Requirement::Requirement(const std::string& text) : text_(trimString(text)) {
    const std::string lowerCaseText = convertToLowerCase(text_.substr(0, 200));
    const std::size_t operatorIndex = std::min(lowerCaseText.find_first_of("<>"), lowerCaseText.size());
    key_ = trimString(lowerCaseText.substr(0, operatorIndex));
    operator_ = lowerCaseText.substr(operatorIndex, 2);
    if (operator_.size() == 2 && !operator_.ends_with('=')) operator_.pop_back();
    std::string boundText = lowerCaseText.substr(operatorIndex + operator_.size());
    const bool hasPercentSign = boundText.ends_with('%');
    if (hasPercentSign) boundText.pop_back();
    const std::optional<double> bound = parseNumber(trimString(boundText));
    const bool isIdentifier = !key_.empty() && trimString(key_, "abcdefghijklmnopqrstuvwxyz0123456789_").empty();
    if (!isIdentifier || !bound || !std::isfinite(*bound)) {
        throw Error(
            "invalid requirement '{:.60}'; expected a metric, one of < <= > >=, and a number, as in 'flicker<0.03'",
            text_);
    }
    StringList keys;
    for (const MetricResult& metric : evaluateMetrics({})) keys.push_back(metric.key);
    if (!std::ranges::contains(keys, key_)) throw Error("unknown metric '{}'; {}", key_, formatSuggestion(key_, keys));
    // The r50 and r90 values are already percentages.
    const bool isPercentage = hasPercentSign && key_ != "r50" && key_ != "r90";
    bound_ = *bound / (isPercentage ? 100 : 1);
}

std::optional<std::string> Requirement::findViolation(const std::vector<MetricResult>& metrics) const {
    const double value = std::ranges::find(metrics, key_, &MetricResult::key)->value;
    const bool isStrictlySatisfied = operator_.starts_with('<') ? value < bound_ : value > bound_;
    if (isStrictlySatisfied || (operator_.ends_with('=') && value == bound_)) return std::nullopt;
    return fmt::format("{} is {:.4g}, which fails {}", key_, value, text_);
}

}  // namespace bloomlab
