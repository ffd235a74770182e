#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace bloomlab {

/// The wall-clock timing of one workload.
struct BenchmarkResult {
    std::string name;
    /// The workload's frame size or element count, as text.
    std::string sizeLabel;
    double meanMicroseconds = 0;
    double maxMicroseconds = 0;
    /// The peak memory usage, or 0 if it was not measured.
    std::size_t peakBytes = 0;

    static BenchmarkResult createFromSamples(const std::string& name, const std::string& sizeLabel,
                                             const std::vector<double>& microseconds);
};

using BenchmarkResultList = std::vector<BenchmarkResult>;

/// Measures the wall-clock time since its construction.
class Stopwatch {
public:
    double getElapsedMicroseconds() const;

private:
    std::chrono::steady_clock::time_point startTime_ = std::chrono::steady_clock::now();
};

/// Repeats `workload` until one second has elapsed, at most five times.
BenchmarkResult benchmarkWorkload(const std::string& name, const std::string& sizeLabel,
                                  const std::function<void()>& workload);

}  // namespace bloomlab
