#pragma once

#include "renderer/report/metric_result.h"

namespace bloomlab {

/// A bound on a metric, such as "flicker<0.03" or "flicker <= 3%".
class Requirement {
public:
    /// Throws an Error with the expected syntax or metric names if `text` is invalid.
    explicit Requirement(const std::string& text);

    /// Returns a failure message, or no value if `metrics` satisfy the requirement.
    std::optional<std::string> findViolation(const std::vector<MetricResult>& metrics) const;

private:
    std::string text_;
    std::string key_;
    std::string operator_;
    double bound_ = 0;
};

}  // namespace bloomlab
