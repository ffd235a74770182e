#include "app/benchmark/command_benchmark.h"

#include <fmt/core.h>

#include "app/benchmark/file_benchmark.h"
#include "app/benchmark/process.h"
#include "presets/common/temporary_directory.h"
#include "renderer/export/export.h"
#include "renderer/gl/device.h"
#include "renderer/image/image_file.h"

namespace bloomlab::cli {

namespace {

class CommandBenchmark {
public:
    CommandBenchmark(Size size, Backend backend)
        : sizeText_(formatSize(size)), backendName_(gl::getBackendName(backend)) {
        saveImage(inputPath_, createSampleCapture(size));
    }

    void measureImageCommands() {
        const std::string imagePath = getTemporaryPath("image.png");
        measureCommand("start-up", {"list", "presets"});
        measureCommand("render EXR to PNG", createRenderArguments("--input", inputPath_, "image.png"));
        measureCommand("render EXR to EXR", createRenderArguments("--input", inputPath_, "image.exr"));
        measureCommand("render the yard", createRenderArguments("--size", sizeText_, "yard.png"));
        measureCommand("info", {"info", inputPath_});
        measureCommand("compare", {"compare", imagePath, getTemporaryPath("yard.png")});
        measureCommand("report", {"report", "--size", sizeText_});
        measureCommand("match", {"match", "--input", inputPath_, "--reference", imagePath, "-o",
                                 getTemporaryPath("matched.json")});
    }

    /// Measures the marginal cost of one batch frame, which excludes process startup and pipeline fill.
    void measureBatchFrame() {
        constexpr int smallBatchSize = 2;
        constexpr int largeBatchSize = 10;
        for (int frame = 0; frame < largeBatchSize; ++frame)
            copy_file(FilePath(inputPath_), temporaryDirectory_ / fmt::format("in_{}.exr", frame));
        const auto measureBatch = [&](int frameCount) {
            const StringList arguments =
                concatenateLists({createRenderArguments("--input", getTemporaryPath("in_#.exr"), "out_#.png"),
                                  {"--frames", fmt::format("0-{}", frameCount - 1)}});
            return benchmarkWorkload("", "", [&] { runSelfAsSubprocess(arguments); }).meanMicroseconds;
        };
        results.push_back(BenchmarkResult::createFromSamples(
            "a frame of a batch, EXR to PNG", sizeText_,
            {(measureBatch(largeBatchSize) - measureBatch(smallBatchSize)) / (largeBatchSize - smallBatchSize)}));
    }

    void measureExports() {
        for (const ExportTarget& target : getExportTargets()) {
            const std::string outputDirectory = getTemporaryPath(target.name);
            const StringList arguments = {"export", "--target", target.name, "-o", outputDirectory};
            measureCommand(
                (target.kind == ExportKind::Fitted ? "fit " : "export ") + target.name,
                target.kind == ExportKind::Fitted ? concatenateLists({arguments, {"--size", sizeText_}}) : arguments);
            for (const auto& file : std::filesystem::directory_iterator(outputDirectory)) {
                if (file.path().extension() == ".tres" || file.path().extension() == ".asset")
                    measureCommand("import " + target.name,
                                   {"import", file.path().string(), "-o", getTemporaryPath("imported.json")});
            }
        }
    }

    BenchmarkResultList results;

private:
    std::string getTemporaryPath(const std::string& name) const { return (temporaryDirectory_ / name).string(); }

    StringList createRenderArguments(const char* option, const std::string& value, const char* outputName) const {
        return {"render", "--backend", backendName_, option, value, "-o", getTemporaryPath(outputName)};
    }

    void measureCommand(const std::string& name, const StringList& arguments) {
        results.push_back(benchmarkWorkload(name, sizeText_, [&] { runSelfAsSubprocess(arguments); }));
    }

    TemporaryDirectory temporaryDirectory_;
    std::string inputPath_ = getTemporaryPath("capture.exr");
    std::string sizeText_;
    std::string backendName_;
};

}  // namespace

BenchmarkResultList measureCommands(Size size, Backend backend) {
    CommandBenchmark benchmark(size, backend);
    benchmark.measureImageCommands();
    benchmark.measureBatchFrame();
    benchmark.measureExports();
    return std::move(benchmark.results);
}

}  // namespace bloomlab::cli
