#include <nlohmann/json.hpp>

#include "app/benchmark/benchmark_cases.h"
#include "app/benchmark/command_benchmark.h"
#include "app/benchmark/file_benchmark.h"
#include "app/benchmark/scene_benchmark.h"
#include "app/benchmark/window_benchmark.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/platform/gl_window.h"
#include "presets/settings/setting_value.h"
#include "renderer/gl/device.h"
#include "renderer/graph/resource_usage.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab::cli {

namespace {

/// One small and one large resolution, neither of which was used for parameter tuning.
constexpr std::array<Size, 2> holdoutSizes = {{{1003, 563}, {2733, 1537}}};

/// Accumulates rows for JSON output, or prints each table as soon as it is measured.
class BenchmarkReporter {
public:
    BenchmarkReporter(Backend backend, bool useJson) : backend_(backend), useJson_(useJson) {
        if (!useJson) fmt::print("{}, {} backend\n", gl::getRendererName(), gl::getBackendName(backend));
    }

    void benchmarkBaselines(Size size) {
        PostProcessor postProcessor(backend_, device_);
        const std::vector<BenchmarkCase> benchmarkCases = createBaselineCases(size, postProcessor);
        Json rows = measureCases(benchmarkCases, size);
        for (std::size_t index = 0; canMeasureImpulses(size) && index < rows.size(); ++index) {
            const BloomFunction renderBloom = createBloomFunction(postProcessor, benchmarkCases[index].preset);
            const ImpulseMetrics impulseMetrics = measureImpulses(renderBloom, size);
            const BloomRadii radii = measureRadii(renderBloom, size);
            rows[index].update({{"flicker", roundToSignificantDigits(impulseMetrics.flicker, 3)},
                                {"squareness", roundToSignificantDigits(impulseMetrics.squareness, 3)},
                                {"r50", roundToSignificantDigits(radii.r50, 3)},
                                {"r90", roundToSignificantDigits(radii.r90, 3)}});
        }
        std::string speedupText;
        for (const auto& [subjectIndex, baselineIndex] : {std::pair{0, 2}, {1, 3}, {0, 3}}) {
            const double speedup =
                rows[baselineIndex]["added_us"].get<double>() / rows[subjectIndex]["added_us"].get<double>();
            rows[subjectIndex]["times_as_fast_as"][benchmarkCases[baselineIndex].name] =
                roundToSignificantDigits(speedup, 3);
            speedupText += fmt::format("{} is {:.2f} times as fast as {}\n", benchmarkCases[subjectIndex].name, speedup,
                                       benchmarkCases[baselineIndex].name);
        }
        reportPresetRows(rows);
        if (!useJson_) fmt::print("{}", speedupText);
    }

    void benchmarkMethods(Size size) { reportPresetRows(measureCases(createMethodAndEffectCases(), size)); }

    void reportResults(const std::string& title, const BenchmarkResultList& results) {
        std::vector<StringList> table = {{title, "size", "mean ms", "max ms", "memory MB"}};
        for (const BenchmarkResult& result : results) {
            rows_.push_back({{"name", result.name},
                             {"size", result.sizeLabel},
                             {"backend", gl::getBackendName(backend_)},
                             {"added_us", roundToSignificantDigits(result.meanMicroseconds, 4)},
                             {"slowest_us", roundToSignificantDigits(result.maxMicroseconds, 4)}});
            if (result.peakBytes > 0) rows_.back()["held_bytes"] = result.peakBytes;
            table.push_back({result.name, result.sizeLabel, fmt::format("{:.1f}", result.meanMicroseconds / 1000),
                             fmt::format("{:.1f}", result.maxMicroseconds / 1000),
                             result.peakBytes > 0 ? fmt::format("{:.1f}", result.peakBytes / 1e6) : ""});
        }
        printTextTable(table);
    }

    void printJsonReport() const {
        if (useJson_) printJson({{"renderer", gl::getRendererName()}, {"rows", rows_}});
    }

private:
    Json measureCases(const std::vector<BenchmarkCase>& benchmarkCases, Size size) const {
        Json rows;
        for (const GpuTimingResult& result : measureGpuTimings(benchmarkCases, size, backend_, device_)) {
            const auto& [name, preset] = benchmarkCases[rows.size()];
            const RenderGraph renderGraph = buildRenderGraph(preset);
            Json passTimings = Json::object();
            for (const auto& pass : result.passTimings)
                passTimings[pass.name] = roundToSignificantDigits(pass.microseconds, 3);
            rows.push_back(
                {{"name", name},
                 {"size", formatSize(size)},
                 {"backend", gl::getBackendName(backend_)},
                 {"format", getName(preset.bloom.precision)},
                 {"added_us", roundToSignificantDigits(result.addedMicroseconds, 4)},
                 {"spread_us", roundToSignificantDigits(result.interquartileRange, 3)},
                 {"wall_added_us", roundToSignificantDigits(result.addedWallMicroseconds, 4)},
                 {"held_bytes",
                  computeResourceUsage(renderGraph, findPass(renderGraph, passes::final, size).id, size, backend_)
                      .memoryBytes},
                 {"pass_us", passTimings}});
        }
        return rows;
    }

    void reportPresetRows(const Json& rows) {
        const std::string size = rows.front()["size"];
        std::vector<StringList> table = {{"at " + size, "format", "added us", "spread", "wall-clock us", "MB"}};
        if (rows.front().contains("flicker"))
            table.front().append_range(StringList{"flicker", "squareness", "r50", "r90"});
        for (const Json& row : rows) {
            const auto formatCell = [&](const char* key, double scale, const char* formatString) {
                return fmt::format(fmt::runtime(formatString), scale * row.at(key).get<double>());
            };
            StringList& tableRow = table.emplace_back(StringList{
                row["name"], row["format"], formatCell("added_us", 1, "{:.1f}"), formatCell("spread_us", 1, "{:.1f}"),
                formatCell("wall_added_us", 1, "{:.1f}"), formatCell("held_bytes", 1e-6, "{:.1f}")});
            if (row.contains("flicker"))
                tableRow.append_range(StringList{formatCell("flicker", 100, "{:.2f}%"),
                                                 formatCell("squareness", 100, "{:.2f}%"),
                                                 formatCell("r50", 1, "{:.2f}"), formatCell("r90", 1, "{:.2f}")});
            rows_.push_back(row);
        }
        printTextTable(table);
    }

    void printTextTable(const std::vector<StringList>& table) const {
        if (useJson_) return;
        fmt::print("\n");
        printTable(table);
        std::fflush(stdout);
    }

    gl::RenderDevice device_;
    Backend backend_;
    bool useJson_;
    Json rows_ = Json::array();
};

}  // namespace

void runCommand(const BenchCommand& command) {
    const GlWindow context(GlWindow::Mode::Hidden);
    const Backend backend = gl::selectBackend(command.backend);
    const auto isSelected = [&](bool isFlagSet) { return isFlagSet || command.includeAll; };
    BenchmarkReporter reporter(backend, command.useJson);
    if (isSelected(!(command.includeMethods || command.includeScenes || command.includeFiles ||
                     command.includeCommands || command.includeWindow)))
        reporter.benchmarkBaselines(command.size.value_or(fullHd));
    for (const Size size : command.size ? std::vector{*command.size} : std::vector(std::from_range, holdoutSizes)) {
        if (isSelected(command.includeMethods)) reporter.benchmarkMethods(size);
        if (isSelected(command.includeScenes)) reporter.reportResults("scenes", benchmarkScenes(size, backend));
        if (isSelected(command.includeFiles)) reporter.reportResults("files", benchmarkFileOperations(size, backend));
        if (isSelected(command.includeCommands)) reporter.reportResults("commands", measureCommands(size, backend));
    }
    if (isSelected(command.includeScenes)) reporter.reportResults("destruction", benchmarkDestruction());
    if (isSelected(command.includeWindow)) reporter.reportResults("window", ui::runWindowBenchmarks(context, backend));
    reporter.printJsonReport();
}

}  // namespace bloomlab::cli
