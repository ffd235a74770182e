#pragma once

#include <functional>

namespace bloomlab::gl {

struct Timing {
    double gpuMicroseconds = 0;
    double wallMicroseconds = 0;
};

/// Synchronizes with the GPU before and after `workload`. A software renderer's timer queries miss part of its work, so
/// on one both values are wall-clock times.
Timing measureGpuTime(const std::function<void()>& workload);

}  // namespace bloomlab::gl
