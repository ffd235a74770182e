#include <glm/glm.hpp>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output_validation.h"
#include "app/platform/gl_window.h"
#include "presets/common/file_io.h"
#include "presets/library.h"
#include "presets/settings/settings.h"
#include "renderer/gl/device.h"
#include "renderer/image/image_file.h"
#include "renderer/image/text.h"
#include "renderer/metrics/benchmark.h"
#include "renderer/metrics/bloom_metrics.h"
#include "renderer/pipeline/post_processor.h"

namespace bloomlab::cli {

namespace {

constexpr std::string_view pageTitle = "# Methods side by side";
constexpr int sheetColumnCount = 3;
constexpr int gapPixels = 2;
constexpr float sheetMinStop = -14;
constexpr float sheetStopRange = 17;

/// Tiles the center crop of each bloom on a log2 scale, so both the core and the faint tail are visible.
class ContactSheet {
public:
    ContactSheet(int tileCount, int tileSize)
        : tileSize_(tileSize),
          image_({sheetColumnCount * (tileSize_ + gapPixels) - gapPixels,
                  (tileCount + sheetColumnCount - 1) / sheetColumnCount * (tileSize_ + gapPixels) - gapPixels},
                 {70, 70, 70, 255}) {}

    void addTile(const std::string& name, const Image& bloomImage) {
        const glm::ivec2 tileOrigin =
            glm::ivec2(tileCount_ % sheetColumnCount, tileCount_ / sheetColumnCount) * (tileSize_ + gapPixels);
        const glm::ivec2 cropOrigin =
            glm::ivec2(bloomImage.size.width - tileSize_, bloomImage.size.height - tileSize_) / 2;
        forEachPixel({tileSize_, tileSize_}, [&](int x, int y) {
            const glm::vec3 stops =
                log2(max(bloomImage.getPixel(cropOrigin.x + x, cropOrigin.y + y), std::exp2(sheetMinStop)));
            image_.getPixel(tileOrigin.x + x, tileOrigin.y + y) = {
                255.0f * min((stops - sheetMinStop) / sheetStopRange, 1.0f), 255};
        });
        drawText(image_, name, glm::vec2(tileOrigin) + glm::vec2(0.04f, 0.09f) * (1.0f * tileSize_), 0.06f * tileSize_);
        ++tileCount_;
    }

    const DisplayImage& getImage() const { return image_; }

private:
    int tileSize_;
    int tileCount_ = 0;
    DisplayImage image_;
};

/// `imagePath` is derived from `pagePath`, so it may be overwritten only together with an existing page.
void validateMethodsOutputs(const FilePath& pagePath, const FilePath& imagePath) {
    validatePageOutput(pagePath, {}, pageTitle, "a 'bloomlab methods' page");
    validateImageOutput(imagePath, {});
    std::error_code errorCode;
    if (exists(imagePath, errorCode) && (!exists(pagePath, errorCode) || is_empty(pagePath, errorCode)))
        throw UsageError("-o: the page's image would overwrite {}; delete it or choose another name",
                         imagePath.string());
}

}  // namespace

void runCommand(const MethodsCommand& command) {
    if (getExtension(command.outputPath) != ".md")
        throw UsageError("-o: {}: expected a name that ends in .md", command.outputPath);
    const FilePath imagePath = FilePath(command.outputPath).replace_extension(".png");
    validateMethodsOutputs(command.outputPath, imagePath);
    const Size size = command.size.value_or(fullHd);
    const Size oddSize = {(size.width * 2 / 3) | 1, (size.height * 2 / 3 - 1) | 1};
    const GlWindow context(GlWindow::Mode::Hidden);
    PostProcessor postProcessor(command.backend);

    std::vector<BuiltInPreset> presets;
    std::vector<BenchmarkCase> benchmarkCases;
    for (const BuiltInPreset& builtInPreset : getBuiltInPresets()) {
        const Preset& preset = builtInPreset.preset;
        if (!builtInPreset.isMethodPreset || preset.bloom.method == BloomMethod::None || isEngineMethod(preset))
            continue;
        presets.push_back(builtInPreset);
        benchmarkCases.push_back({builtInPreset.name, preset});
    }
    ContactSheet contactSheet(static_cast<int>(presets.size()), std::min(size.width, size.height) / 3);

    const std::vector<GpuTimingResult> timings =
        measureGpuTimings(benchmarkCases, size, postProcessor.getBackend(), postProcessor.getDevice());
    std::string rows;
    for (std::size_t index = 0; const BuiltInPreset& builtInPreset : presets) {
        const std::string& methodName = getName(builtInPreset.preset.bloom.method);
        const BloomFunction renderBloom = createBloomFunction(postProcessor, builtInPreset.preset);
        const ImpulseMetrics impulseMetrics = measureImpulses(renderBloom, size);
        const BloomRadii radii = measureRadii(renderBloom, size);
        contactSheet.addTile(methodName, renderBloom(createDiscImage(size)));
        rows += fmt::format("| `{}` | {:.2f} | {:.1f}% | {:.1f}% | {:.1f}% | {:.2f} | {:.1f} | {:.0f} | {} |\n",
                            methodName, impulseMetrics.energy, 100 * impulseMetrics.flicker,
                            100 * measureImpulses(renderBloom, oddSize).flicker, 100 * impulseMetrics.squareness,
                            radii.r50, radii.r90, timings[index++].addedMicroseconds, builtInPreset.description);
    }

    const std::string markdown = fmt::format(
        "{}\n\n"
        "![The bloom of each method](<{}>)\n\n"
        "Each tile is the bloom of one small disc: a third of the screen's height, with {} stops from black to white.\n"
        "Each method has the settings of the built-in preset of its name, and `pyramid` those of `reference`.\n\n"
        "| Method | Energy | Flicker | Flicker at {} | Squareness | r50 | r90 | Added µs | When to choose it |\n"
        "|---|--:|--:|--:|--:|--:|--:|--:|---|\n{}\n"
        "The radii are in percent of the height. Measured at {} on {}, {} backend.\n"
        "`bloomlab methods -o PAGE.md` writes this page and its image.\n",
        pageTitle, imagePath.filename().string(), sheetStopRange, formatSize(oddSize), rows, formatSize(size),
        gl::getRendererName(), gl::getBackendName(postProcessor.getBackend()));
    savePng(imagePath, contactSheet.getImage());
    runWithErrorContext(command.outputPath, [&] { writeFile(command.outputPath, markdown); });
}

}  // namespace bloomlab::cli
