#include "renderer/fit/fit.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <utility>

#include "presets/common/error.h"
#include "presets/engines/engine_registry.h"
#include "presets/runtime_parameters.h"
#include "renderer/fit/parameter_spaces.h"
#include "renderer/fit/preset_optimizer.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab {

namespace {

FitResult createFitResult(PostProcessor& postProcessor, const gl::Texture& scene, const Preset& preset,
                          DisplayImage targetImage) {
    DisplayImage fittedImage = postProcessor.renderPass(scene, preset).readEncodedPixels();
    const CodeValueError error = computeCodeValueError(fittedImage, targetImage);
    return {preset, std::move(targetImage), std::move(fittedImage), error};
}

std::list<PresetOptimizer> createOptimizers(LossEvaluator& lossEvaluator, const Preset& initialPreset,
                                            Progress& progress) {
    std::list<PresetOptimizer> optimizers;
    for (const FitParameterSpace& parameterSpace : listParameterSpaces(initialPreset))
        optimizers.emplace_back(lossEvaluator, initialPreset, parameterSpace, progress);
    return optimizers;
}

/// Returns the agreement, in [-1, 1], between the gradients of `scene` and `reference`. It compares only the signs of
/// differences between nearby pixels, which are invariant under tone curves and nearly so under bloom.
double computeGradientAgreement(const Image& scene, const DisplayImage& reference) {
    const int sampleDistance = std::max(1, scene.size.height / 60);
    const int stride = std::max(1, scene.size.height / 360);
    double agreement = 0;
    double totalMagnitude = 0;
    for (int y = 0; y + sampleDistance < scene.size.height; y += stride) {
        for (int x = 0; x + sampleDistance < scene.size.width; x += stride) {
            const float firstValue = scene.getPixel(x, y).g;
            const float secondValue = scene.getPixel(x + sampleDistance, y + sampleDistance).g;
            const bool isEdge =
                std::max(firstValue, secondValue) > std::max(1.5f * std::min(firstValue, secondValue), 0.005f);
            if (!isEdge) continue;
            const int referenceDelta =
                reference.getPixel(x + sampleDistance, y + sampleDistance).g - reference.getPixel(x, y).g;
            agreement += secondValue > firstValue ? referenceDelta : -referenceDelta;
            totalMagnitude += std::abs(referenceDelta);
        }
    }
    return totalMagnitude > 0 ? agreement / totalMagnitude : 1;
}

}  // namespace

FitResult fitPreset(PostProcessor& postProcessor, const gl::Texture& scene, Preset preset, const Preset& initialPreset,
                    Progress& progress) {
    preset.display.hasDither = false;
    DisplayImage targetImage = postProcessor.renderPass(scene, preset).readEncodedPixels();
    LossEvaluator lossEvaluator(postProcessor.getDevice(), scene, targetImage);
    Preset basePreset = initialPreset;
    setExposure(basePreset, getRuntimeParameters(preset).exposureStops);
    if (!isBloomEnabled(preset)) disableBloom(basePreset);
    std::list<PresetOptimizer> optimizers = createOptimizers(lossEvaluator, basePreset, progress);
    progress.setStepCount(static_cast<int>(optimizers.size()) * PresetOptimizer::progressStepsPerIteration + 1);
    for (PresetOptimizer& optimizer : optimizers) optimizer.runIteration(14);
    return createFitResult(postProcessor, scene,
                           std::ranges::min_element(optimizers, {}, &PresetOptimizer::getBestLoss)->getBestPreset(),
                           std::move(targetImage));
}

FitResult matchReferenceImage(PostProcessor& postProcessor, const Image& scene, const DisplayImage& reference,
                              Progress& progress) {
    if (scene.size != reference.size)
        throw Error("the sizes differ: the scene is {} and the reference is {}", formatSize(scene.size),
                    formatSize(reference.size));
    const auto throwSceneMismatch = [] {
        throw Error(
            "the HDR image and the reference do not appear to show the same scene; capture both from one frame with "
            "the same orientation");
    };
    if (computeGradientAgreement(scene, reference) < 0.5) throwSceneMismatch();

    const gl::Texture sceneTexture(scene);
    LossEvaluator lossEvaluator(postProcessor.getDevice(), sceneTexture, reference);
    // Blur time grows with the image area, so larger images get fewer evaluations.
    const int blurEvaluationCount =
        std::clamp(static_cast<int>(1e7 / static_cast<double>(scene.size.getPixelCount())), 10, 24);
    std::list<PresetOptimizer> optimizers = createOptimizers(lossEvaluator, {}, progress);
    for (const BloomMethod method : listEngineMethods())
        optimizers.splice(optimizers.end(), createOptimizers(lossEvaluator, createEnginePreset(method), progress));
    // One iteration each for every optimizer, the best 2, their 14 tone curve branches, and the best 3, 2 and 1.
    const int expectedIterationCount = static_cast<int>(optimizers.size()) + 2 + 14 + 3 + 2 + 1;
    progress.setStepCount(expectedIterationCount * PresetOptimizer::progressStepsPerIteration);
    const auto optimizeBestCandidates = [&](std::size_t candidateCount) {
        while (optimizers.size() > candidateCount) optimizers.pop_back();
        for (PresetOptimizer& optimizer : optimizers)
            optimizer.runIteration(candidateCount > 3 ? std::min(blurEvaluationCount, 14) : blurEvaluationCount);
        optimizers.sort(
            [](const PresetOptimizer& a, const PresetOptimizer& b) { return a.getBestLoss() < b.getBestLoss(); });
    };
    optimizeBestCandidates(optimizers.size());
    optimizeBestCandidates(2);
    for (const PresetOptimizer& optimizer : std::exchange(optimizers, {}))
        std::ranges::copy(optimizer.branchByToneCurve(), std::back_inserter(optimizers));
    for (const std::size_t candidateCount : {optimizers.size(), std::size_t{3}, std::size_t{2}, std::size_t{1}})
        optimizeBestCandidates(candidateCount);
    FitResult fit = createFitResult(postProcessor, sceneTexture, optimizers.front().getBestPreset(), reference);
    constexpr double maxMeanError = 25;
    if (fit.error.mean > maxMeanError) throwSceneMismatch();
    return fit;
}

gl::Texture renderStandardFitScene(const gl::RenderDevice& device, Size size) {
    const Size quadrantSize = {(size.width + 1) / 2, (size.height + 1) / 2};
    gl::Texture texture(size, PixelFormat::Rgba32f);
    for (int index = 0; const SceneId id : {SceneId::Yard, SceneId::City, SceneId::Arena, SceneId::Motion}) {
        const SceneInfo& sceneInfo = getBuiltInScene(id);
        SceneRenderParameters renderParameters = sceneInfo.createInitialParameters();
        renderParameters.size = quadrantSize;
        renderParameters.options.sampleCount = 1;
        const glm::ivec2 quadrantOrigin =
            glm::ivec2(index % 2, 1 - index / 2) * glm::ivec2(size.width / 2, size.height / 2);
        texture.copyFromTexture(*sceneInfo.createScene(device)->renderFrame(renderParameters).radiance, quadrantOrigin);
        ++index;
    }
    return texture;
}

}  // namespace bloomlab
