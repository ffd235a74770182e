#include "app/benchmark/scene_benchmark.h"

#include <fmt/core.h>

#include <algorithm>

#include "renderer/gl/device.h"
#include "renderer/gl/timer.h"
#include "renderer/pipeline/post_processor.h"
#include "renderer/scene/city/building.h"
#include "renderer/scene/random_generator.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab {

namespace {

/// Measures the first six seconds, which include each scene's explosions and the frames that capture their snapshots.
BenchmarkResult benchmarkScenePlayback(const SceneInfo& sceneInfo, Size size, PostProcessor& postProcessor) {
    const std::unique_ptr<Scene> scene = sceneInfo.createScene({});
    SceneRenderParameters renderParameters = sceneInfo.createInitialParameters();
    renderParameters.size = size;
    std::vector<double> durations;
    for (const bool isWarmedUp : {false, true}) {
        for (int frameIndex = 0; frameIndex < 30; frameIndex += isWarmedUp ? 1 : 6) {
            renderParameters.seconds = frameIndex / 5.0;
            const gl::Timing timing =
                gl::measureGpuTime([&] { postProcessor.renderPass(scene->renderFrame(renderParameters), Preset{}); });
            if (isWarmedUp) durations.push_back(timing.wallMicroseconds);
        }
    }
    return BenchmarkResult::createFromSamples(sceneInfo.name, formatSize(size), durations);
}

/// Measures an explosion's CPU work: mesh cutting, detaching unsupported fragments, and extrusion.
BenchmarkResult benchmarkMeshCutting(glm::ivec3 roomCounts) {
    const SurfaceMesh intactMesh = createSurfaceMesh({.tiers = {{{{0, 0, 0}, roomCounts}}}});
    std::vector<double> durations;
    for (int iteration = 0; iteration < 20; ++iteration) {
        SurfaceMesh mesh = intactMesh;
        const Stopwatch stopwatch;
        subtractVolume(mesh, {{20 + iteration, 30 + 2 * iteration, 0}, 11});
        detachUnsupportedComponents(mesh);
        extrudeMesh(mesh, Building::halfWallThickness);
        durations.push_back(stopwatch.getElapsedMicroseconds());
    }
    return BenchmarkResult::createFromSamples("carve", fmt::format("{} triangles", intactMesh.triangles.size()),
                                              durations);
}

GLuint countRenderedTriangles(Scene& scene, const SceneRenderParameters& renderParameters) {
    const gl::Handle query(glGenQueries, glDeleteQueries);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query.getId());
    scene.renderFrame(renderParameters);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    GLuint triangleCount = 0;
    glGetQueryObjectuiv(query.getId(), GL_QUERY_RESULT, &triangleCount);
    return triangleCount;
}

/// Measures the GPU time that shards add to a 1080p frame of the `blast` scene. Invisible shards are culled, so
/// `shardCount` is raised until one million are generated.
BenchmarkResult benchmarkMillionShards() {
    constexpr double targetShardCount = 1e6;
    const SceneInfo& sceneInfo = findScene("blast");
    const std::unique_ptr<Scene> scene = sceneInfo.createScene({});
    SceneRenderParameters renderParameters = sceneInfo.createInitialParameters();
    const auto measureShardDelta = [&](double seconds, const auto& takeMeasurement) {
        renderParameters.seconds = seconds;
        std::array<double, 2> measurements{};
        for (const bool areShardsVisible : {false, true}) {
            renderParameters.hiddenLayers =
                areShardsVisible ? std::set<std::string>{} : std::set<std::string>{"shards"};
            scene->renderFrame(renderParameters);  // Captures the snapshot before the measurement.
            measurements.at(areShardsVisible ? 1 : 0) = takeMeasurement();
        }
        return measurements[1] - measurements[0];
    };
    const auto countTriangles = [&] { return countRenderedTriangles(*scene, renderParameters); };
    renderParameters.options.shardCount = targetShardCount;
    renderParameters.options.shardCount =
        static_cast<int>(1.005 * targetShardCount * targetShardCount / measureShardDelta(1, countTriangles));

    const auto measureMedianTime = [&] {
        std::vector<double> samples(gl::isSoftwareRenderer() ? 1 : 9);
        for (double& sample : samples)
            sample = gl::measureGpuTime([&] { scene->renderFrame(renderParameters); }).gpuMicroseconds;
        std::ranges::sort(samples);
        return samples[samples.size() / 2];
    };
    std::vector<double> durations;
    for (const double seconds : {1.0, 1.4, 1.8, 2.2, 2.6}) {
        durations.push_back(measureShardDelta(seconds, measureMedianTime));
    }
    return BenchmarkResult::createFromSamples(
        "shards", fmt::format("{} at 1080p", measureShardDelta(1, countTriangles)), durations);
}

/// Measures 200 explosions, two per second, then a camera flight across the scene bounds.
BenchmarkResult benchmarkCitySession(Size size) {
    const SceneInfo& sceneInfo = findScene("city");
    const std::unique_ptr<Scene> scene = sceneInfo.createScene({});
    SceneRenderParameters renderParameters = sceneInfo.createInitialParameters();
    renderParameters.size = size;
    std::vector<double> durations;
    std::size_t peakBytes = 0;
    const auto measureFrame = [&] {
        durations.push_back(gl::measureGpuTime([&] { scene->renderFrame(renderParameters); }).wallMicroseconds);
        peakBytes = std::max(peakBytes, scene->getCachedByteCount());
    };
    for (RandomGenerator random{1}; renderParameters.explosionTriggers.size() < 200;) {
        const std::optional<ExplosionTrigger> trigger = scene->pickExplosionTrigger(
            renderParameters, {random.generateUnitFloat(), random.generateFloat(0.3f, 0.9f)});
        if (!trigger) continue;
        renderParameters.explosionTriggers.push_back(*trigger);
        renderParameters.seconds += 0.5;
        renderParameters.camera.rotateAroundEye({0.9f, 0});
        if (renderParameters.explosionTriggers.size() % 10 == 0) measureFrame();
    }
    for (int step = 0; step <= 40; ++step) {
        renderParameters.camera.target =
            glm::mix(sceneInfo.bounds->minPosition, sceneInfo.bounds->maxPosition, step / 40.0f);
        renderParameters.camera.target.y = 200;
        renderParameters.seconds += 10;
        measureFrame();
    }
    BenchmarkResult result = BenchmarkResult::createFromSamples("city-200-blasts", formatSize(size), durations);
    result.peakBytes = peakBytes;
    return result;
}

}  // namespace

BenchmarkResultList benchmarkScenes(Size size, Backend backend) {
    PostProcessor postProcessor(backend);
    BenchmarkResultList results;
    for (const SceneInfo& sceneInfo : getBuiltInScenes())
        results.push_back(benchmarkScenePlayback(sceneInfo, size, postProcessor));
    return results;
}

BenchmarkResultList benchmarkDestruction() {
    return {benchmarkMeshCutting({16, 51, 16}), benchmarkMeshCutting({51, 55, 50}), benchmarkMillionShards(),
            benchmarkCitySession({960, 540})};
}

}  // namespace bloomlab
