#pragma once

#include "app/benchmark/benchmark_result.h"
#include "app/platform/gl_window.h"
#include "renderer/graph/schedule.h"

namespace bloomlab::ui {

/// Runs typical user operations through the main loop and returns the mean and maximum frame latency of each. The
/// memory rows report resident memory growth instead, and the idle row reports CPU time per second.
BenchmarkResultList runWindowBenchmarks(const GlWindow& window, Backend backend);

}  // namespace bloomlab::ui
