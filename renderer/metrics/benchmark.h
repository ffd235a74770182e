#pragma once

#include <functional>
#include <string>
#include <vector>

#include "renderer/gl/executor.h"

namespace bloomlab {

struct BenchmarkCase {
    std::string name;
    Preset preset;
};

/// All times are in microseconds per frame.
struct GpuTimingResult {
    /// The median GPU time of the preset minus that of the same preset without bloom.
    double addedMicroseconds = 0;
    double interquartileRange = 0;
    /// The same median in wall-clock time, to cross-check the GPU timer queries.
    double addedWallMicroseconds = 0;
    /// Each pass is timed by repeating it in isolation, so with warm caches.
    std::vector<gl::Executor::PassTiming> passTimings;
};

/// Returns dim noise with sparse bright pixels. Noise defeats the memory compression that GPUs apply to smooth images.
Image createNoiseImage(Size size, unsigned seed);

int getBenchmarkIterationCount();

/// Interleaves `benchmarkCases`, so that all run at the same clock speeds, and cycles the input frames, so that cache
/// hits do not bias the times. The frames are RGBA16F, as in a game.
std::vector<GpuTimingResult> measureGpuTimings(
    const std::vector<BenchmarkCase>& benchmarkCases, Size size, Backend backend, const gl::RenderDevice& device,
    const std::function<void()>& onIteration = [] {});

}  // namespace bloomlab
