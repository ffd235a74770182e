#pragma once

#include "app/benchmark/benchmark_result.h"
#include "renderer/graph/schedule.h"

namespace bloomlab::cli {

/// Measures the wall-clock time of each command as a subprocess, from launch to exit.
BenchmarkResultList measureCommands(Size size, Backend backend);

}  // namespace bloomlab::cli
