#pragma once

#include "app/benchmark/benchmark_result.h"
#include "renderer/graph/schedule.h"
#include "renderer/image/image.h"

namespace bloomlab {

/// Renders a frame of the `yard` scene as a substitute for a game capture.
Image createSampleCapture(Size size);

/// Measures saving and loading each format, the upload-render-readback path, and switching between the built-in
/// presets. The LUT and the model also scale with `size`.
BenchmarkResultList benchmarkFileOperations(Size size, Backend backend);

}  // namespace bloomlab
