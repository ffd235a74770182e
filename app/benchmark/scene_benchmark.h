#pragma once

#include "app/benchmark/benchmark_result.h"
#include "renderer/graph/schedule.h"

namespace bloomlab {

/// Measures complete frames of each built-in scene with the default preset.
BenchmarkResultList benchmarkScenes(Size size, Backend backend);

/// Measures mesh cutting at two sizes, one million shards, and a long session in the `city` scene.
BenchmarkResultList benchmarkDestruction();

}  // namespace bloomlab
