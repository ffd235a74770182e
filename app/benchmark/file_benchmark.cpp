#include "app/benchmark/file_benchmark.h"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <cmath>

#include "presets/common/temporary_directory.h"
#include "presets/library.h"
#include "presets/preset_file.h"
#include "renderer/gl/timer.h"
#include "renderer/image/cube_lut.h"
#include "renderer/image/image_file.h"
#include "renderer/pipeline/post_processor.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab {

namespace {

void benchmarkImageFiles(BenchmarkResultList& results, const TemporaryDirectory& directory, const Image& capture,
                         PostProcessor& postProcessor) {
    const auto measureOperation = [&](const std::string& name, const std::function<void()>& workload) {
        results.push_back(benchmarkWorkload(name, formatSize(capture.size), workload));
    };
    const auto renderFinalImage = [&] {
        return postProcessor.renderPass(gl::Texture(capture), Preset{}).readEncodedPixels();
    };
    const DisplayImage encodedPixels = renderFinalImage();
    measureOperation("upload, render and read back", renderFinalImage);
    measureOperation("save EXR", [&] { saveImage(directory / "image.exr", capture); });
    measureOperation("save PNG", [&] { savePng(directory / "image.png", encodedPixels); });
    const auto [width, height] = capture.size;
    stbi_write_hdr((directory / "image.hdr").string().c_str(), width, height, 3, &capture.pixels.front().r);
    stbi_write_jpg((directory / "image.jpeg").string().c_str(), width, height, 4, encodedPixels.pixels.data(), 90);
    for (const std::string format : {"exr", "png", "hdr", "jpeg"}) {
        measureOperation("load " + convertToUpperCase(format), [&] { loadImage(directory / ("image." + format)); });
    }
}

BenchmarkResult benchmarkLutLoading(const TemporaryDirectory& directory, int lutSize) {
    std::string text = fmt::format("LUT_3D_SIZE {}\n", lutSize);
    for (int index = 0; index < lutSize * lutSize * lutSize; ++index)
        text += fmt::format("{0:.6f} {0:.6f} {0:.6f}\n", index / std::pow(lutSize, 3));
    const FilePath path = directory.writeFile("grade.cube", text);
    return benchmarkWorkload("load LUT", fmt::format("{} cubed", lutSize), [&] { loadCubeLut(path); });
}

BenchmarkResult benchmarkModelLoading(const TemporaryDirectory& directory, std::size_t triangleCount) {
    std::vector<glm::vec3> vertices(3 * triangleCount);
    for (int vertexIndex = 0; auto& vertex : vertices) {
        vertex = glm::dvec3(std::cos(vertexIndex), std::sin(vertexIndex), vertexIndex / 1e6);
        ++vertexIndex;
    }
    const std::size_t byteCount = vertices.size() * sizeof(glm::vec3);
    directory.writeFile("model.bin", {reinterpret_cast<const char*>(vertices.data()), byteCount});
    const FilePath path = directory.writeFile("model.gltf", fmt::format(R"({{
        "asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {0}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {1}}}], "buffers": [{{"uri": "model.bin", "byteLength": {1}}}]}})",
                                                                        vertices.size(), byteCount));
    return benchmarkWorkload("load glTF", fmt::format("{} triangles", triangleCount), [&] { loadModelScene(path); });
}

/// Measures the time to render each built-in preset: first with shader compilation, then with cached programs.
void benchmarkPresetSwitching(BenchmarkResultList& results, const Image& capture, PostProcessor& postProcessor) {
    const gl::Texture frame(capture);
    for (const char* name : {"switch to an uncached preset", "switch to a cached preset"}) {
        std::vector<double> durations;
        for (const BuiltInPreset& builtInPreset : getBuiltInPresets())
            durations.push_back(
                gl::measureGpuTime([&] { postProcessor.renderPass(frame, builtInPreset.preset); }).wallMicroseconds);
        results.push_back(BenchmarkResult::createFromSamples(name, formatSize(capture.size), durations));
    }
}

}  // namespace

Image createSampleCapture(Size size) {
    const SceneInfo& yardScene = getBuiltInScenes().front();
    SceneRenderParameters renderParameters = yardScene.createInitialParameters();
    renderParameters.size = size;
    return yardScene.createScene({})->renderFrame(renderParameters).radiance->readPixels();
}

BenchmarkResultList benchmarkFileOperations(Size size, Backend backend) {
    const TemporaryDirectory directory;
    const Image capture = createSampleCapture(size);
    PostProcessor postProcessor(backend);
    BenchmarkResultList results;
    benchmarkImageFiles(results, directory, capture, postProcessor);
    results.insert(results.end(),
                   {benchmarkLutLoading(directory, size.getPixelCount() < fullHd.getPixelCount() ? 33 : 129),
                    benchmarkModelLoading(directory, std::clamp<std::size_t>(size.getPixelCount() / 4, 1, 4'000'000)),
                    benchmarkWorkload("save a preset", "", [&] { savePreset(directory / "preset.json", {}); }),
                    benchmarkWorkload("load a preset", "", [&] { loadPreset(directory / "preset.json"); })});
    benchmarkPresetSwitching(results, capture, postProcessor);
    return results;
}

}  // namespace bloomlab
