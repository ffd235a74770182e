#include "app/benchmark/benchmark_result.h"

#include <algorithm>
#include <numeric>

namespace bloomlab {

BenchmarkResult BenchmarkResult::createFromSamples(const std::string& name, const std::string& sizeLabel,
                                                   const std::vector<double>& microseconds) {
    const double sum = std::accumulate(microseconds.begin(), microseconds.end(), 0.0);
    return {name, sizeLabel, sum / static_cast<double>(microseconds.size()), std::ranges::max(microseconds)};
}

double Stopwatch::getElapsedMicroseconds() const {
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - startTime_).count();
}

BenchmarkResult benchmarkWorkload(const std::string& name, const std::string& sizeLabel,
                                  const std::function<void()>& workload) {
    std::vector<double> durations;
    for (const Stopwatch totalStopwatch; durations.size() < 5 && totalStopwatch.getElapsedMicroseconds() < 1e6;) {
        const Stopwatch stopwatch;
        workload();
        durations.push_back(stopwatch.getElapsedMicroseconds());
    }
    return BenchmarkResult::createFromSamples(name, sizeLabel, durations);
}

}  // namespace bloomlab
