#include "app/benchmark/window_benchmark.h"

#include <SDL.h>
#include <fmt/core.h>

#include <ctime>

#include "app/actions/export_actions.h"
#include "app/benchmark/process.h"
#include "app/ui/main_loop.h"
#include "presets/common/temporary_directory.h"
#include "renderer/image/image_file.h"
#include "renderer/metrics/benchmark.h"

namespace bloomlab::ui {

namespace {

FilePath createTestImageFile(const TemporaryDirectory& directory, Size size) {
    FilePath path = directory / (formatSize(size) + ".exr");
    saveImage(path, createNoiseImage(size, 1));
    return path;
}

class WindowBenchmark {
public:
    WindowBenchmark(const GlWindow& window, Backend backend, const FilePath& configDirectory)
        : window_(window), workbench_({.configurationDirectory = configDirectory}), loop_(window, workbench_) {
        workbench_.getViewer().setBackend(backend);
        runTimedIteration();
        workbench_.getSource().getPlayback()->setPlaying(false);
    }

    /// Measures frame latency from the call to `startOperation` until all its jobs have finished and been displayed.
    /// Synthetic mouse motion forces a redraw on every iteration.
    BenchmarkResult measureFrameLatency(const std::string& name, const std::function<void()>& startOperation) {
        const Stopwatch stopwatch;
        startOperation();
        double startMicroseconds = stopwatch.getElapsedMicroseconds();
        std::vector<double> latencies;
        for (int idleFrameCount = 0; idleFrameCount < 2; idleFrameCount = hasActiveJobs() ? 0 : idleFrameCount + 1) {
            // The first frame's latency includes `startOperation`.
            latencies.push_back(std::exchange(startMicroseconds, 0) + runTimedIteration());
            SDL_Delay(15);
        }
        return createResult(name, latencies);
    }

    BenchmarkResult measureOpenFile(const FilePath& file) {
        return measureFrameLatency("open an EXR", [&] { workbench_.openFile(file); });
    }

    BenchmarkResult measureAction(const std::string& name, const std::string& actionId) {
        return measureFrameLatency(name, [&] { executeAction(workbench_, findAction(actionId)); });
    }

    /// Measures the total time until all jobs have finished, instead of per-frame latency.
    BenchmarkResult measureTotalTime(const std::string& name, const std::function<void()>& startOperation) {
        const Stopwatch stopwatch;
        startOperation();
        for (runTimedIteration(); hasActiveJobs(); runTimedIteration()) SDL_Delay(15);
        return createResult(name + ", total", {stopwatch.getElapsedMicroseconds()});
    }

    BenchmarkResult measurePresetSwitch(const std::string& presetName) {
        workbench_.getActiveDocument().applyEdit(workbench_.getActiveDocument().getSource().savedPreset);
        return measureFrameLatency("switch to " + presetName,
                                   [&] { workbench_.getDocuments().openBuiltInPreset(presetName); });
    }

    BenchmarkResult measureExport(const std::string& targetName, const FilePath& directory) {
        return measureTotalTime("export " + targetName, [&] {
            showExportDialog(workbench_, findExportTarget(targetName));
            workbench_.getDialogs().acceptFileDialog(directory / targetName);
        });
    }

    BenchmarkResult measureSettingEdit() {
        std::vector<double> latencies(10);
        for (double& latency : latencies) {
            workbench_.getActiveDocument().applyEdit([](Preset& preset) { preset.bloom.intensity += 0.01f; });
            latency = runTimedIteration();
        }
        return createResult("change a setting", latencies);
    }

    BenchmarkResult measureIdleCpuTime() {
        measureFrameLatency("", [] {});
        while (loop_.runIteration()) {
        }
        const Stopwatch stopwatch;
        const std::clock_t startCpuTicks = std::clock();
        while (stopwatch.getElapsedMicroseconds() < 2e6) loop_.runIteration();
        const double cpuMicrosecondsPerSecond = 1e12 * static_cast<double>(std::clock() - startCpuTicks) /
                                                CLOCKS_PER_SEC / stopwatch.getElapsedMicroseconds();
        return createResult("idle, CPU time per second", {cpuMicrosecondsPerSecond});
    }

    /// Measures resident memory growth, excluding the first fifth of `iterationCount`, in which caches and the undo
    /// history fill.
    static BenchmarkResult measureMemoryGrowth(const std::string& name, int iterationCount,
                                               const std::function<void(int)>& runIteration) {
        std::size_t baselineBytes = 0;
        const Stopwatch stopwatch;
        for (int index = 0; index < iterationCount; ++index) {
            if (index == iterationCount / 5) baselineBytes = getResidentBytes();
            runIteration(index);
        }
        const double meanMicroseconds = stopwatch.getElapsedMicroseconds() / iterationCount;
        return {name, std::to_string(iterationCount), meanMicroseconds, meanMicroseconds,
                std::max(getResidentBytes(), baselineBytes + 1) - baselineBytes};
    }

    BenchmarkResult measureResizeMemoryGrowth() {
        return measureMemoryGrowth("resizes, memory growth", 500, [&](int index) {
            SDL_SetWindowSize(window_.getSdlWindow(), 940 + index % 50, 500 + index % 20);
            runTimedIteration();
        });
    }

    BenchmarkResult measureEditMemoryGrowth() {
        return measureMemoryGrowth("edits, memory growth", 10'000, [&](int index) {
            workbench_.getActiveDocument().applyEdit([&](Preset& preset) {
                preset.bloom.intensity = static_cast<float>(index % 97) / 100;
                preset.bloom.levelCount = 3 + index % 5;
            });
            workbench_.getViewer().renderSlot(0);
            workbench_.getJobScheduler().waitForAllJobs();
            if (index % 100 == 0) runTimedIteration();
        });
    }

    Workbench& getWorkbench() { return workbench_; }

private:
    bool hasActiveJobs() { return !workbench_.getJobScheduler().getActiveJobs().empty(); }

    BenchmarkResult createResult(const std::string& name, const std::vector<double>& microseconds) {
        return BenchmarkResult::createFromSamples(name, formatSize(workbench_.getViewer().getFullSize()), microseconds);
    }

    /// Runs one main loop iteration and returns the time in microseconds until the GPU has finished the frame.
    double runTimedIteration() {
        SDL_Event motionEvent = {.motion = {.type = SDL_MOUSEMOTION}};
        SDL_PushEvent(&motionEvent);
        const Stopwatch stopwatch;
        loop_.runIteration();
        glFinish();
        return stopwatch.getElapsedMicroseconds();
    }

    const GlWindow& window_;
    Workbench workbench_;
    MainLoop loop_;
};

}  // namespace

BenchmarkResultList runWindowBenchmarks(const GlWindow& window, Backend backend) {
    const TemporaryDirectory tempDirectory;
    const Stopwatch stopwatch;
    WindowBenchmark benchmark(window, backend, tempDirectory.getPath());
    BenchmarkResultList results = {BenchmarkResult::createFromSamples(
        "startup, to the first frame", formatSize(window.getSizeInPixels()), {stopwatch.getElapsedMicroseconds()})};
    for (const Size size : {Size{3840, 2160}, fullHd, Size{1280, 720}}) {
        results.insert(results.end(), {benchmark.measureOpenFile(createTestImageFile(tempDirectory, size)),
                                       benchmark.measureSettingEdit()});
    }
    for (const std::string toolName : {"Gallery", "Falloff", "Histogram", "Passes"}) {
        results.push_back(benchmark.measureAction("show " + convertToLowerCase(toolName), "tool." + toolName));
    }
    results.insert(results.end(),
                   {benchmark.measureAction("measure a report", "report.start"),
                    benchmark.measureAction("show flicker", "view.flicker"), benchmark.measureIdleCpuTime()});

    benchmark.measureAction("", "view.color");
    results.insert(results.end(),
                   {benchmark.measurePresetSwitch("neon"), benchmark.measurePresetSwitch("reference"),
                    benchmark.measureTotalTime(
                        "quality report", [&] { executeAction(benchmark.getWorkbench(), findAction("report.start")); }),
                    benchmark.measureExport("opengl", tempDirectory.getPath()),
                    benchmark.measureExport("unity-urp", tempDirectory.getPath())});
    benchmark.getWorkbench().getSlots().comparisonMode = {};
    benchmark.getWorkbench().getPreferences().activeTool.reset();
    benchmark.measureAction("", "scene.chart");
    results.push_back(benchmark.measureResizeMemoryGrowth());
    benchmark.measureOpenFile(createTestImageFile(tempDirectory, {64, 36}));
    results.push_back(benchmark.measureEditMemoryGrowth());
    return results;
}

}  // namespace bloomlab::ui
