#pragma once

#include "renderer/report/quality_report.h"

namespace bloomlab {

/// `Unrated` applies to a metric that is subjective or cannot be rated on this renderer.
enum class Rating { Unrated, Good, Fair, Poor };

std::string getName(Rating rating);

/// A setting change that would improve a metric.
struct SuggestedChange {
    /// KEY=VALUE in the syntax of --set, or empty if there is no suggestion.
    std::string assignment;
    std::string reason;
};

struct MetricResult {
    /// The metric name in JSON output and in --require.
    std::string key;
    std::string label;
    double value = 0;
    /// `value` formatted with its unit.
    std::string formattedValue;
    Rating rating = Rating::Unrated;
    std::string assessment;
    SuggestedChange suggestion;
};

/// Returns the same keys in the same order for every `report`.
std::vector<MetricResult> evaluateMetrics(const QualityReport& report);

}  // namespace bloomlab
