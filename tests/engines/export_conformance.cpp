#include "tests/engines/export_conformance.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <cstring>
#include <ranges>

#include "presets/common/file_io.h"
#include "presets/library.h"
#include "presets/runtime_parameters.h"
#include "renderer/export/export_directory.h"
#include "renderer/image/image_file.h"
#include "tests/engines/image_cache.h"

namespace bloomlab::test {

namespace {

struct ConformanceFrame {
    Size size;
    bool hasChangedControls = false;
    bool isTonemapped = true;
};

/// Covers an even size, an odd portrait size, a resize with every control changed, and a height that selects the
/// largest downsample stride.
constexpr std::array<ConformanceFrame, 5> conformanceFrames = {
    {{{320, 180}}, {{213, 601}}, {{642, 362}, true}, {{642, 362}, true, false}, {{30, 2163}, true}}};

void changeAllControls(Preset& preset) {
    setExposure(preset, -2);
    setIntensity(preset, 0.4f);
    setThreshold(preset, 1);
    preset.bloom.tint = {1, 0.5f, 0.25f};
}

std::map<std::string, Preset> createEdgeCasePresets(const FilePath& workDirectory) {
    const std::string imagePath = workDirectory / "lights.exr";
    saveImage(imagePath, createTestImage({61, 47}));
    writeFile(workDirectory / "grade.cube",
              "LUT_3D_SIZE 2\n0 0 .1\n1 0 0\n0 .9 0\n1 1 0\n0 0 1\n.8 0 1\n0 1 1\n1 1 .9\n");
    return {{"files",
             createPreset("default", concatenateLists({getLensEffectAssignments(),
                                                       {"bloom.mask=" + imagePath, "lens.dirt.image=" + imagePath,
                                                        "grade.lut=" + (workDirectory / "grade.cube").string()}}))},
            {"emissive", createPreset("default", {"bloom.source=emissive"})},
            {"kernel-image",
             createPreset("convolution", {"bloom.convolution.image=" + imagePath, "bloom.convolution.size=0.2"})},
            {"eight-bits",
             createPreset("cascade", {"bloom.precision=rgba8", "bloom.blur.mobile=true", "bloom.blend=screen"})},
            {"ten-bits",
             createPreset("default", {"bloom.precision=rgb10a2", "bloom.filter.shape=box", "display.encoding=gamma"})}};
}

/// Reads a test runtime's RGBA half-float output from `path`, and removes the file.
Image readHalfFloatImage(const FilePath& path, Size size) {
    const std::string bytes = readFileContents(path);
    std::vector<glm::uint64> texels(size.getPixelCount());
    if (bytes.size() != 8 * size.getPixelCount())
        throw Error("'{}' has {} bytes; expected {}", path.string(), bytes.size(), 8 * size.getPixelCount());
    std::memcpy(texels.data(), bytes.data(), bytes.size());
    remove(path);
    Image image(size);
    std::ranges::transform(texels, image.pixels.begin(), glm::unpackHalf4x16);
    return image;
}

/// Writes `scene` as `writeHalfFloatImage` does, and returns it as a texture. The alpha channel declares a fraction of
/// the radiance as reflected, which increases from the left edge to the right one.
gl::Texture writeSceneWithAlpha(const FilePath& path, const Image& scene) {
    const auto [width, height] = scene.size;
    std::vector<glm::uint64> texels;
    for (const glm::vec3& pixel : scene.pixels) {
        const float reflectedRadiance = dot(pixel, glm::vec3(1 / 3.0f)) * (texels.size() % width) / width;
        texels.push_back(glm::packHalf4x16({pixel, std::isfinite(reflectedRadiance) ? reflectedRadiance : 0}));
    }
    writeFile(path, {reinterpret_cast<const char*>(texels.data()), sizeof(texels[0]) * texels.size()});
    gl::Texture texture(scene.size, PixelFormat::Rgba32f);
    for (int y = 0; y < height; ++y)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, height - 1 - y, width, 1, GL_RGBA, GL_HALF_FLOAT,
                        &texels[static_cast<std::size_t>(y) * width]);
    return texture;
}

struct RelativeError {
    double mean = 0;
    double max = 0;
};

/// Each channel's error is divided by max(expected value, 1).
RelativeError measureRelativeError(const Image& actual, const Image& expected) {
    RelativeError error;
    for (const auto& [actualColor, expectedColor] : std::views::zip(actual.pixels, expected.pixels)) {
        const glm::dvec3 fraction = abs(actualColor - expectedColor) / max(expectedColor, 1.0f);
        error.mean += (fraction.r + fraction.g + fraction.b) / (3.0 * static_cast<double>(actual.size.getPixelCount()));
        error.max = std::max({error.max, fraction.r, fraction.g, fraction.b});
    }
    return error;
}

constexpr int maxCodeError = 2;
/// `mean` is the rounding error of a half float, and `max` is about one 8-bit code value at white.
constexpr RelativeError maxHdrError = {.mean = 1.0 / 2048, .max = 0.01};

}  // namespace

DisplayImage readRgba8Image(const FilePath& path, Size size) {
    const std::string bytes = readFileContents(path);
    DisplayImage image(size);
    if (bytes.size() != 4 * size.getPixelCount())
        throw Error("'{}' has {} bytes; expected {}", path.string(), bytes.size(), 4 * size.getPixelCount());
    std::memcpy(image.pixels.data(), bytes.data(), bytes.size());
    remove(path);
    return image;
}

std::string extractCodeBlock(const std::string& markdown, const std::string& language) {
    const std::size_t start = markdown.find('\n', markdown.find("```" + language + "\n"));
    return markdown.substr(start, markdown.find("```", start) - start);
}

bool areEnginesInstalled() { return std::getenv("BLOOMLAB_ENGINES") != nullptr; }

void EngineTest::SetUp() {
    if (!areEnginesInstalled()) GTEST_SKIP() << missingEnginesMessage;
}

std::string runEngineCommand(const std::string& commandLine, const FilePath& workDirectory) {
    setenv("TEST_ENGINES", PROJECT_DIRECTORY "/tests/engines", 1);
    const ShellResult result = runShell(commandLine, workDirectory);
    EXPECT_EQ(result.exitStatus, 0) << commandLine << "\n" << result.standardOutput << result.standardError;
    return result.standardOutput;
}

std::string EngineTest::runBrowser(const std::string& arguments) const {
    return runCommand(R"(node "$TEST_ENGINES/three/browser.mjs" )" + arguments);
}

void EngineTest::runGodot(const std::string& scriptName) const {
    runCommand(R"(cp "$TEST_ENGINES"/godot/* . && HOME=$PWD LANG=C.UTF-8 timeout 200 xvfb-run -a godot3 --path . )"
               "--video-driver GLES3 --audio-driver Dummy -s " +
               scriptName);
}

Image writeHalfFloatImage(const FilePath& path, const Image& image) {
    Image roundedImage(image.size);
    std::vector<glm::uint64> texels;
    for (const glm::vec3& pixel : image.pixels) {
        roundedImage.pixels[texels.size()] = glm::unpackHalf4x16(glm::packHalf4x16({pixel, 0}));
        texels.push_back(glm::packHalf4x16({pixel, 0}));
    }
    writeFile(path, {reinterpret_cast<const char*>(texels.data()), sizeof(texels[0]) * texels.size()});
    return roundedImage;
}

ExportConformanceSuite::ExportConformanceSuite(const std::string& target, FilePath workDirectory,
                                               const StringList& presetNames)
    : workDirectory_(std::move(workDirectory)), presets_(createEdgeCasePresets(workDirectory_)) {
    for (const BuiltInPreset& builtIn : getBuiltInPresets()) presets_[builtIn.name] = builtIn.preset;
    std::erase_if(presets_, [&](const auto& entry) {
        return !findUnsupportedFeatures(findRequirements(entry.second), findExportTarget(target).capabilities).empty();
    });
    if (!presetNames.empty()) {
        std::map<std::string, Preset> selected;
        for (const std::string& name : presetNames) selected[name] = presets_.at(name);
        presets_ = selected;
    }
    std::string presetList;
    Progress progress;
    for (const auto& [name, preset] : presets_) {
        const ExportDirectory directory(workDirectory_ / name, findExportTarget(target), {"conformance"});
        directory.applyUpdate(directory.computeUpdate(
            generateExport(findExportTarget(target), {"conformance", preset, {}, progress}).files));
        presetList += name + "\n";
    }
    writeFile(workDirectory_ / "presets.txt", presetList);

    std::string frameList;
    for (const ConformanceFrame& frame : conformanceFrames) {
        Image scene = createTestImage(frame.size);
        if (frame.size.width % 2 == 1)
            std::ranges::copy(std::array<glm::vec3, 3>{{{NAN, 1, 1}, glm::vec3(INFINITY), {-5, 2, 0}}},
                              &scene.getPixel(100, 90));
        scenes_.push_back(writeSceneWithAlpha(workDirectory_ / fmt::format("frame{}.half", scenes_.size()), scene));
        frameList += fmt::format("{} {} {:d} {:d} -2 0.4 1 1 0.5 0.25\n", frame.size.width, frame.size.height,
                                 frame.isTonemapped, frame.hasChangedControls);
    }
    writeFile(workDirectory_ / "frames.txt", frameList);
}

std::string ExportConformanceSuite::writeInvalidGraphs() const {
    const std::string graphName = "conformance_bloom.graph.json";
    const std::string text = readFileContents(workDirectory_ / "files" / graphName);
    for (const char* directory : {"truncated", "newer", "short-texture"})
        copy(workDirectory_ / "files", workDirectory_ / directory, std::filesystem::copy_options::recursive);
    writeFile(workDirectory_ / "truncated" / graphName, text.substr(0, text.size() / 2));
    writeFile(workDirectory_ / "newer" / graphName, replaceAll(text, R"("version": 1)", R"("version": 2)"));
    writeFile(workDirectory_ / "short-texture/picture1.rgba16f", "12345678");
    writeFile(workDirectory_ / "invalid.txt", "truncated\nnewer\nshort-texture\n");
    return fmt::format(
        "([^\n]*malformed JSON[^\n]*\n[^\n]*'version' is 2; this runtime supports version 1\n"
        "[^\n]*picture1.rgba16f has 8 bytes; expected {}.?\n){{{}}}",
        file_size(workDirectory_ / "files/picture1.rgba16f"), presets_.size() - 1);
}

void ExportConformanceSuite::expectOutputsMatch(const std::string& runtimeName, Backend backend) const {
    PostProcessor postProcessor(backend);
    CodeValueError maxError;
    RelativeError maxRelativeError;
    for (auto [name, preset] : presets_) {
        for (std::size_t index = 0; index < conformanceFrames.size(); ++index) {
            const ConformanceFrame& frame = conformanceFrames.at(index);
            if (frame.hasChangedControls) changeAllControls(preset);
            if (!frame.isTonemapped && !buildRenderGraph(preset).findTexture(passes::hdr)) continue;
            SCOPED_TRACE(fmt::format("{}, {}, frame {}", runtimeName, name, index));
            const FilePath outputPath = workDirectory_ / name / fmt::format("frame{}.rgba", index);
            const std::string cacheKey = fmt::format("{}.{}.{}", name, index, gl::getBackendName(backend));
            const auto renderExpected = [&]() -> const gl::Texture& {
                return postProcessor.renderPass(scenes_[index], preset,
                                                frame.isTonemapped ? passes::final : passes::hdr);
            };
            DisplayImage expectedEncoded;
            DisplayImage actualEncoded;
            if (frame.isTonemapped) {
                actualEncoded = readRgba8Image(outputPath, frame.size);
                expectedEncoded =
                    getOrRenderDisplayImage(cacheKey, frame.size, [&] { return renderExpected().readEncodedPixels(); });
            } else {
                const Image expected =
                    getOrRenderImage(cacheKey, frame.size, [&] { return renderExpected().readPixels(); });
                const Image actual = readHalfFloatImage(outputPath, frame.size);
                EXPECT_GT(computeImageStatistics(actual).max, 100);
                const RelativeError error = measureRelativeError(actual, expected);
                EXPECT_LE(error.mean, maxHdrError.mean);
                EXPECT_LE(error.max, maxHdrError.max);
                maxRelativeError = {std::max(maxRelativeError.mean, error.mean),
                                    std::max(maxRelativeError.max, error.max)};
                actualEncoded = gl::Texture(actual).readEncodedPixels();
                expectedEncoded = gl::Texture(expected).readEncodedPixels();
            }
            const CodeValueError error = computeCodeValueError(actualEncoded, expectedEncoded);
            EXPECT_LE(error.percentile999, 2);
            EXPECT_LE(error.mean, 0.5);
            EXPECT_LE(error.max, maxCodeError);
            maxError = {std::max(maxError.mean, error.mean), std::max(maxError.percentile999, error.percentile999),
                        std::max(maxError.max, error.max)};
        }
    }
    fmt::print("{}, {} presets: 99.9% within {}, mean {:.3f}, max {}; HDR mean {:.3f}%, max {:.2f}%\n", runtimeName,
               presets_.size(), maxError.percentile999, maxError.mean, maxError.max, 100 * maxRelativeError.mean,
               100 * maxRelativeError.max);
}

}  // namespace bloomlab::test
