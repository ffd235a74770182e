#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "presets/runtime_parameters.h"
#include "renderer/effects/composite.h"
#include "renderer/export/targets/targets.h"
#include "renderer/image/codecs.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

constexpr int shapedLutSize = 65;
/// The size of the LUT without a shaper. Its strip is 4096 pixels wide, the maximum texture size of many mobile GPUs.
constexpr int plainLutSize = 64;
constexpr int shaperSize = 65536;
/// Both values are after exposure. The shaper is logarithmic above `toeRadiance` and linear below it, so that the LUT
/// includes black.
constexpr double maxLutRadiance = 256;
constexpr double toeRadiance = 1 / 256.0;

/// Returns the factor that maps log1p(radiance / toeRadiance) to [0, 1] in a LUT with `nodeCount` nodes per axis.
double computeLogScale(int nodeCount) {
    // Radiance 1 maps exactly to a node, because the clip-only tone curve has its corner there.
    const double whiteNode =
        std::floor((nodeCount - 1) * std::log1p(1 / toeRadiance) / std::log1p(maxLutRadiance / toeRadiance));
    return whiteNode / (nodeCount - 1) / std::log1p(1 / toeRadiance);
}

/// A .cube shaper is interpolated linearly between evenly spaced entries, so it is coarse in the shadows. The 3D LUT is
/// sampled at the inverse of the interpolated shaper, which cancels that error.
class LutShaper {
public:
    LutShaper() : entries_(shaperSize) {
        const double scale = computeLogScale(shapedLutSize);
        maxInput_ = toeRadiance * std::expm1(1 / scale);
        for (int index = 0; index < shaperSize; ++index)
            entries_[index] = scale * std::log1p(maxInput_ * index / (shaperSize - 1) / toeRadiance);
    }

    const std::vector<double>& getEntries() const { return entries_; }
    double getMaxInput() const { return maxInput_; }

    double computeNodeRadiance(int node) const {
        const double shaperOutput = node / (shapedLutSize - 1.0);
        const auto upperEntry = std::upper_bound(entries_.begin(), entries_.end() - 1, shaperOutput);
        const double index = static_cast<double>(upperEntry - entries_.begin()) -
                             (*upperEntry - shaperOutput) / (*upperEntry - upperEntry[-1]);
        return maxInput_ * index / (shaperSize - 1);
    }

private:
    std::vector<double> entries_;
    double maxInput_;
};

/// Renders the display values at the LUT's nodes, in .cube order: red varies fastest, and blue is the row index.
Image renderTable(const ExportRequest& request, int nodeCount, const std::function<double(int)>& getNodeRadiance) {
    Image nodes({nodeCount * nodeCount, nodeCount});
    for (int index = 0; glm::vec3& node : nodes.pixels) {
        node = {getNodeRadiance(index % nodeCount), getNodeRadiance(index / nodeCount % nodeCount),
                getNodeRadiance(index / (nodeCount * nodeCount))};
        ++index;
    }
    const Preset preset = createTonemapOnlyPreset(request.preset);
    Image table = request.getPostProcessor().renderPass(gl::Texture(nodes), preset, passes::tonemapped).readPixels();
    for (glm::vec3& color : table.pixels)
        color = {encodeForDisplay(color.r, preset), encodeForDisplay(color.g, preset),
                 encodeForDisplay(color.b, preset)};
    return table;
}

std::string formatTable(const Image& table) {
    std::string text;
    for (const glm::vec3& color : table.pixels)
        fmt::format_to(std::back_inserter(text), "{:.4f} {:.4f} {:.4f}\n", color.r, color.g, color.b);
    return text;
}

/// Arranges one tile per blue value from left to right. Within a tile, red increases rightward and green downward.
DisplayImage createStripImage(const Image& table) {
    DisplayImage strip(table.size);
    for (int green = 0; green < plainLutSize; ++green) {
        for (int x = 0; x < strip.size.width; ++x) {
            const glm::vec3 color = table.getPixel(green * plainLutSize + x % plainLutSize, x / plainLutSize);
            strip.getPixel(x, green) = round(255.0f * glm::vec4(color, 1));
        }
    }
    return strip;
}

ExportResult generateLutExport(const ExportRequest& request, Json templateContext) {
    const std::string stem = templateContext["snakeCaseName"];
    const std::string title = templateContext["identifier"];
    const double exposure = std::exp2(getRuntimeParameters(request.preset).exposureStops);

    const LutShaper shaper;
    const double maxInput = shaper.getMaxInput() / exposure;
    std::string shapedCube = fmt::format(
        "# The preset {}, from bloomlab. In: linear Rec.709 radiance. Out: display values.\n"
        "LUT_1D_SIZE {}\nLUT_1D_INPUT_RANGE 0 {:.9f}\nLUT_3D_SIZE {}\nLUT_3D_INPUT_RANGE 0 1\n",
        title, shaperSize, maxInput, shapedLutSize);
    for (const double entry : shaper.getEntries())
        fmt::format_to(std::back_inserter(shapedCube), "{0:.6f} {0:.6f} {0:.6f}\n", entry);
    shapedCube +=
        formatTable(renderTable(request, shapedLutSize, [&](int node) { return shaper.computeNodeRadiance(node); }));

    const double logScale = computeLogScale(plainLutSize);
    const auto getNodeRadiance = [&](int node) {
        return toeRadiance * std::expm1(node / (plainLutSize - 1.0) / logScale);
    };
    const Image plainTable = renderTable(request, plainLutSize, getNodeRadiance);
    const std::string encoding =
        fmt::format("log2(1.0 + {:.6e} * x) / {:.6f}", exposure / toeRadiance, std::numbers::log2e / logScale);
    const std::string plainCube = fmt::format(
        "# The preset {}, from bloomlab. In: {}, where x is linear Rec.709. Out: display values.\nLUT_3D_SIZE {}\n{}",
        title, encoding, plainLutSize, formatTable(plainTable));

    templateContext.update(
        {{"shapedMaxInput", fmt::format("{:g}", roundToSignificantDigits(maxInput, 3))},
         {"plainMaxInput",
          fmt::format("{:g}", roundToSignificantDigits(getNodeRadiance(plainLutSize - 1) / exposure, 3))},
         {"encodingFormula", encoding}});
    ExportResult result = {{{stem + ".cube", shapedCube},
                            {stem + "_3d.cube", plainCube},
                            {stem + "_strip.png", encodePng(createStripImage(plainTable))},
                            {"README.md", renderTemplate("export/lut/README.md", templateContext)}}};
    if (request.preset.bloom.method != BloomMethod::None)
        result.notes.emplace_back("A LUT contains no bloom. Apply it after a bloom pass, such as the kernel target's.");
    if (request.preset.display.hasDither && !isEngineMethod(request.preset))
        result.notes.emplace_back("A LUT contains no dithering. Enable the engine's dithering.");
    return result;
}

}  // namespace

ExportTarget createLutTarget() {
    // A LUT omits the bloom, so it accepts every preset.
    return {
        .name = "lut",
        .description =
            "The exposure, the tone curve and the grade as a .cube with a log shaper, a plain .cube and a PNG strip.",
        .kind = ExportKind::Baked,
        .capabilities = getAllCapabilities(),
        .generateFiles = generateLutExport};
}

}  // namespace bloomlab
