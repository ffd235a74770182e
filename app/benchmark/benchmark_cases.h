#pragma once

#include "renderer/metrics/benchmark.h"
#include "renderer/pipeline/post_processor.h"

// The presets that the benchmark measures.
namespace bloomlab {

/// Returns the reference preset at both qualities, then the two published pyramids matched to its threshold, format and
/// bloom radius.
std::vector<BenchmarkCase> createBaselineCases(Size size, PostProcessor& postProcessor);

/// Returns the preset of each remaining method, and the reference preset with each setting that affects GPU time.
std::vector<BenchmarkCase> createMethodAndEffectCases();

}  // namespace bloomlab
