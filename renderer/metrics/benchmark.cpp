#include "renderer/metrics/benchmark.h"

#include <algorithm>
#include <deque>
#include <random>

#include "renderer/gl/device.h"
#include "renderer/gl/timer.h"
#include "renderer/pipeline/post_processor.h"

namespace bloomlab {

namespace {

double computeQuantile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1))];
}

struct BenchmarkState {
    Preset preset;
    PostProcessor postProcessor;
    std::vector<double> addedTimes;
    std::vector<double> addedWallTimes;
};

}  // namespace

Image createNoiseImage(Size size, unsigned seed) {
    std::minstd_rand randomEngine(seed);
    std::uniform_real_distribution<float> unitDistribution;
    Image image(size);
    for (glm::vec3& pixel : image.pixels) {
        pixel = {unitDistribution(randomEngine), unitDistribution(randomEngine), unitDistribution(randomEngine)};
        pixel *= unitDistribution(randomEngine) < 0.01f ? 50.0f : 0.5f;
    }
    return image;
}

int getBenchmarkIterationCount() { return gl::isSoftwareRenderer() ? 5 : 21; }

std::vector<GpuTimingResult> measureGpuTimings(const std::vector<BenchmarkCase>& benchmarkCases, Size size,
                                               Backend backend, const gl::RenderDevice& device,
                                               const std::function<void()>& onIteration) {
    const bool isSoftware = gl::isSoftwareRenderer();
    const int framesPerIteration = isSoftware ? 1 : 48;
    std::vector<gl::Texture> frames;
    for (unsigned seed = 1; seed <= (isSoftware ? 2 : 6); ++seed)
        frames.emplace_back(createNoiseImage(size, seed), PixelFormat::Rgba16f);

    std::size_t frameCounter = 0;
    const auto measurePreset = [&](PostProcessor& postProcessor, const Preset& preset) {
        postProcessor.renderPass(frames.front(), preset);  // Builds the render graph outside the timed section.
        return gl::measureGpuTime([&] {
            for (int frameIndex = 0; frameIndex < framesPerIteration; ++frameIndex)
                postProcessor.renderPass(frames[++frameCounter % frames.size()], preset);
        });
    };

    PostProcessor baselineProcessor(backend, device);
    std::deque<BenchmarkState> states;
    for (const BenchmarkCase& benchmarkCase : benchmarkCases)
        states.push_back({benchmarkCase.preset, PostProcessor(backend, device)});
    // Warm-up: an idle GPU takes a few hundred milliseconds to raise its clock speed.
    for (double warmupMicroseconds = 0; !isSoftware && warmupMicroseconds < 5e5;)
        warmupMicroseconds += measurePreset(states.front().postProcessor, states.front().preset).wallMicroseconds;
    for (int iteration = 0; iteration < getBenchmarkIterationCount(); ++iteration) {
        onIteration();
        for (std::size_t caseIndex = 0; caseIndex < states.size(); ++caseIndex) {
            // The order rotates because a driver stalls after a fixed number of commands, which could otherwise affect
            // the same case in every iteration.
            BenchmarkState& state = states[(caseIndex + iteration) % states.size()];
            Preset baselinePreset = state.preset;
            baselinePreset.bloom.method = BloomMethod::None;
            const gl::Timing baselineTiming = measurePreset(baselineProcessor, baselinePreset);
            const gl::Timing bloomTiming = measurePreset(state.postProcessor, state.preset);
            state.addedTimes.push_back((bloomTiming.gpuMicroseconds - baselineTiming.gpuMicroseconds) /
                                       framesPerIteration);
            state.addedWallTimes.push_back((bloomTiming.wallMicroseconds - baselineTiming.wallMicroseconds) /
                                           framesPerIteration);
        }
    }

    std::vector<GpuTimingResult> results;
    results.reserve(states.size());
    for (const BenchmarkState& state : states) {
        results.push_back(
            {.addedMicroseconds = computeQuantile(state.addedTimes, 0.5),
             .interquartileRange = computeQuantile(state.addedTimes, 0.75) - computeQuantile(state.addedTimes, 0.25),
             .addedWallMicroseconds = computeQuantile(state.addedWallTimes, 0.5),
             .passTimings = state.postProcessor.getExecutor().profilePasses(frames.front(), framesPerIteration)});
    }
    return results;
}

}  // namespace bloomlab
