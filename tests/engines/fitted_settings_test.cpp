#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

#include <cstring>
#include <random>

#include "presets/engines/engine_registry.h"
#include "presets/preset_file.h"
#include "renderer/export/export_directory.h"
#include "renderer/image/image_file.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

/// Exports an engine's built-in bloom settings, and renders an image with them in that engine.
class EngineFittedSettingsTest : public EngineTest, public testing::WithParamInterface<std::string> {
protected:
    /// If a mip level has an even dimension, pmndrs's border pixels depend on rasterizer rounding. At 513x257 no level
    /// has one.
    const Size size = GetParam() == "pmndrs" ? Size{513, 257} : Size{483, 271};

    /// Limits radiance to 30. The engines sample the scene bilinearly, so rasterizer rounding leaks a small fraction of
    /// each pixel into its neighbor. Next to a radiance of several hundred, that error is many code values.
    Image createLimitedRangeImage() const {
        Image image = createTestImage(size);
        for (glm::vec3& color : image.pixels) color /= std::max(1.0f, std::max({color.r, color.g, color.b}) / 30);
        return image;
    }

    static BloomMethod getMethod() { return createPreset(GetParam()).bloom.method; }

    std::vector<DisplayImage> renderInEngine(int caseCount) const {
        std::string caseList;
        for (int index = 0; index < caseCount; ++index)
            caseList += fmt::format("{} {} {} {}\n", index, size.width, size.height, GetParam());
        workDirectory.writeFile("cases.txt", caseList);
        const bool isGodot = getMethod() == BloomMethod::Godot3;
        if (isGodot) {
            runGodot("record.gd");
        } else {
            runBrowser(getMethod() == BloomMethod::Pmndrs ? "player/pmndrs.html?native" : "player/page.html?native");
        }
        std::vector<DisplayImage> images(caseCount, DisplayImage(size));
        for (int index = 0; DisplayImage& image : images) {
            const std::string bytes =
                readFileContents(workDirectory / fmt::format("{}.{}", index++, isGodot ? "half" : "rgba"));
            const std::size_t texelBytes = isGodot ? 8 : 4;
            if (bytes.size() != texelBytes * size.getPixelCount())
                throw Error("engine output has {} bytes; expected {}", bytes.size(), texelBytes * size.getPixelCount());
            for (std::size_t pixelIndex = 0; pixelIndex < size.getPixelCount(); ++pixelIndex) {
                glm::uint64 texel = 0;
                std::memcpy(&texel, &bytes[texelBytes * pixelIndex], texelBytes);
                image.pixels[pixelIndex] = round(
                    255.0f * (isGodot ? clamp(glm::unpackHalf4x16(texel), 0.0f, 1.0f) : glm::unpackUnorm4x8(texel)));
            }
        }
        return images;
    }

    DisplayImage renderPreview(const Preset& preset) {
        return postProcessor.renderPass(gl::Texture(scene), preset).readEncodedPixels();
    }

    Image scene = writeHalfFloatImage(workDirectory / "scene.half", createLimitedRangeImage());
    PostProcessor postProcessor;
};

INSTANTIATE_TEST_SUITE_P(, EngineFittedSettingsTest, testing::Values("godot3", "three", "pmndrs"),
                         [](const auto& test) { return test.param; });

/// Returns a random value in the slider range of a float `setting`. Integers and enums cycle with `iteration`.
SettingValue generateSettingValue(const Setting& setting, int iteration, std::mt19937& random) {
    const float fraction = static_cast<float>(random() % 1000) / 1000;
    // Adjustment values far from 1 make the image nearly constant, so one rounding difference would affect every pixel.
    if (std::holds_alternative<FloatType>(setting.type) && setting.key.contains("adjustment"))
        return 0.7f + 0.6f * fraction;
    if (const auto* number = std::get_if<FloatType>(&setting.type))
        return static_cast<float>(
            roundToSignificantDigits(number->sliderRange.interpolateValue(fraction * fraction), 3));
    if (const auto* integer = std::get_if<IntegerType>(&setting.type)) return integer->min + iteration % 9;
    if (setting.key == "godot3.tonemap_mode") return iteration / 4 % 4;  // The fifth mode was added after Godot 3.2.
    if (const auto* choice = std::get_if<EnumType>(&setting.type))
        return iteration % static_cast<int>(choice->choices.size());
    return setting.key.ends_with("glow_enabled") || fraction < 0.5f;
}

TEST_P(EngineFittedSettingsTest, ModelMatchesEngineForRandomSettings) {
    std::mt19937 random(1);
    std::vector<Preset> presets(16, createPreset(GetParam()));
    Progress progress;
    for (int iteration = 0; Preset& preset : presets) {
        for (const Setting* setting : getEngineSettings(getMethod()))
            setting->accessor.setValue(preset, generateSettingValue(*setting, iteration, random));
        const ExportDirectory directory(workDirectory / std::to_string(iteration++), findExportTarget(GetParam()),
                                        {"fitted"});
        directory.applyUpdate(directory.computeUpdate(
            generateExport(findExportTarget(GetParam()), {"fitted", preset, {}, progress}).files));
    }
    const bool hasWideTolerance = getMethod() == BloomMethod::Pmndrs;
    CodeValueError maxError;
    for (std::size_t index = 0; const DisplayImage& image : renderInEngine(static_cast<int>(presets.size()))) {
        const CodeValueError error = computeCodeValueError(image, renderPreview(presets[index]));
        EXPECT_TRUE(error.max <= (hasWideTolerance ? 20 : 3) && error.mean <= (hasWideTolerance ? 1 : 0.3))
            << "max " << error.max << ", mean " << error.mean << " for "
            << readFileContents(
                   workDirectory / std::to_string(index) /
                   (hasWideTolerance || getMethod() == BloomMethod::Three ? "settings.json" : "fitted_bloom.tres"));
        maxError = {std::max(maxError.mean, error.mean), 0, std::max(maxError.max, error.max)};
        ++index;
    }
    fmt::print("Error in code values: max {}, highest mean {:.3f}\n", maxError.max, maxError.mean);
}

TEST_P(EngineFittedSettingsTest, ErrorMeasuredInEngineMatchesReportedFitError) {
    saveImage(workDirectory / "scene.exr", scene);
    std::vector<std::pair<Preset, double>> fits;
    for (const char* name : {"default", "neon"}) {
        const Preset preset = createPreset(name, {"display.dither=false"});
        savePreset(workDirectory / "fitted.json", preset);
        const std::string output = runCommand(
            fmt::format(R"("$TEST_PROGRAM" export --preset fitted.json --input scene.exr --size {} --target {} -o {})",
                        formatSize(size), GetParam(), fits.size()));
        const std::string errorPrefix = "mean error of ";
        ASSERT_TRUE(output.contains(errorPrefix)) << output;
        fits.emplace_back(preset, std::stod(output.substr(output.find(errorPrefix) + errorPrefix.size())));
    }
    for (std::size_t index = 0; const DisplayImage& image : renderInEngine(2)) {
        const auto& [preset, reportedError] = fits[index++];
        const double measuredError = computeCodeValueError(image, renderPreview(preset)).mean;
        fmt::print("Mean error in code values: reported {:.2f}, measured {:.2f}\n", reportedError, measuredError);
        EXPECT_NEAR(measuredError, reportedError, 0.5);
    }
}

}  // namespace
}  // namespace bloomlab::test
