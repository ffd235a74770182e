#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <future>
#include <set>
#include <utility>

#include "app/cli/batch.h"
#include "app/cli/output.h"
#include "app/cli/output_validation.h"
#include "app/platform/gl_window.h"
#include "renderer/image/image_file.h"
#include "renderer/pipeline/frame_writer.h"
#include "renderer/scene/model/model.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab::cli {

namespace {

Camera parseCamera(const std::vector<float>& values, const SceneInfo& scene) {
    Camera camera = scene.camera;
    if (values.empty()) return camera;
    if (!scene.bounds) throw UsageError("--camera: scene {} has no camera", scene.name);
    if (values.size() % 3 != 0) throw UsageError("--camera has {} values; expected 3 or 6", values.size());
    camera = {values[0], values[1], values[2], values.size() == 6 ? glm::make_vec3(&values[3]) : camera.target,
              camera.farDistance};
    const Range distanceRange = scene.bounds->distanceRange;
    if (!Camera::pitchRange.containsValue(camera.pitchDegrees) || !distanceRange.containsValue(camera.distance)) {
        throw UsageError("--camera: expected a pitch from {} to {} degrees and a distance from {} to {} meters",
                         Camera::pitchRange.min, Camera::pitchRange.max, distanceRange.min, distanceRange.max);
    }
    if (!(length(camera.getEyePosition()) < 1e5f))
        throw UsageError("--camera: expected finite numbers, within 100 km of the origin");
    return camera;
}

/// Processes `clicks` in time order, because a click's ray may pass through a hole made by an earlier click.
void addExplosionTriggers(SceneRenderParameters& parameters, Scene& scene, std::vector<std::array<float, 3>> clicks) {
    std::ranges::sort(clicks);
    for (const auto& [seconds, x, y] : clicks) {
        SceneRenderParameters clickParameters = parameters;
        clickParameters.seconds = seconds;
        const std::optional<ExplosionTrigger> trigger = scene.pickExplosionTrigger(clickParameters, {x, y});
        if (!trigger) throw UsageError("--click {},{},{}: no destructible geometry at this position", seconds, x, y);
        parameters.explosionTriggers.push_back(*trigger);
    }
}

SceneRenderParameters createSceneParameters(const RenderCommand& command, const SceneInfo& scene) {
    for (const std::string& layer : command.hiddenLayers) {
        if (!std::ranges::contains(scene.layers, layer)) {
            throw UsageError("--hide: {} is not a layer of {}; {}", layer, scene.name,
                             formatSuggestion(layer, scene.layers));
        }
    }
    if (!SceneOptions::lodBiasRange.containsValue(command.sceneOptions.sampling.lodBias)) {
        throw UsageError("--lod-bias is {}; expected {} to {}", command.sceneOptions.sampling.lodBias,
                         SceneOptions::lodBiasRange.min, SceneOptions::lodBiasRange.max);
    }
    for (const auto& [seconds, x, y] : command.clicks) {
        if (!Range{0, maxSceneSeconds}.containsValue(seconds) || !Range{}.containsValue(x) ||
            !Range{}.containsValue(y)) {
            throw UsageError("--click is {},{},{}; expected 0 to {} seconds, then x and y from 0 to 1", seconds, x, y,
                             maxSceneSeconds);
        }
    }
    SceneOptions options = command.sceneOptions;
    options.sampleCount = command.sampleCount.value_or(scene.options.sampleCount);
    return {.size = command.size.value_or(fullHd),
            .seed = command.seed,
            .camera = parseCamera(command.cameraValues, scene),
            .hiddenLayers = {command.hiddenLayers.begin(), command.hiddenLayers.end()},
            .options = options};
}

bool isImageRequest(const RenderRequest& request) {
    return !request.inputPath.empty() && !isModelFile(request.inputPath);
}

void validateRenderOptions(const RenderCommand& command, const std::vector<RenderRequest>& requests) {
    for (const RenderRequest& request : requests) {
        if (isImageRequest(request) && !command.sceneOptionName.empty())
            throw UsageError("an image as --input excludes {}", command.sceneOptionName);
        if (!isImageRequest(request) && (command.shouldKeepAlpha || command.loadOptions != ImageLoadOptions{}))
            throw UsageError("--layer, --flip, --values and --alpha apply only to images, and {} is a model",
                             request.inputPath.string());
    }
}

void validateRenderOutputs(const RenderCommand& command, const Preset& preset,
                           const std::vector<RenderRequest>& requests) {
    InputFiles inputs(listPresetInputs(command.presetOptions.nameOrPath, preset));
    std::set<FilePath> sources = {command.scene};
    for (const RenderRequest& request : requests) sources.insert(request.inputPath);
    for (const FilePath& source : sources)
        inputs.addPaths(isModelFile(source) ? listModelFiles(source) : std::vector{source});
    for (const RenderRequest& request : requests) validateImageOutput(request.outputPath, inputs);
}

struct DecodedImage {
    Image radiance;
    std::optional<Image> alpha;
};

/// Renders requests, reusing the OpenGL context, shaders and scene between them.
class RequestRenderer {
public:
    explicit RequestRenderer(const RenderCommand& command)
        : command_(command), preset_(command.presetOptions.resolvePreset()) {}

    const Preset& getPreset() const { return preset_; }

    /// `image` is the decoded input if `request` has an image input.
    FrameWriter renderRequest(const RenderRequest& request, std::future<DecodedImage>& image) {
        if (isImageRequest(request)) {
            DecodedImage decodedImage = image.get();
            const Size size = decodedImage.radiance.size;
            initializeContext(size);
            if (decodedImage.alpha && findPass(buildRenderGraph(preset_), command_.passName, size).size != size)
                throw UsageError("--alpha: the size of pass {} differs from the frame size", command_.passName);
            return {request.outputPath,
                    *postProcessor_,
                    gl::Texture(decodedImage.radiance),
                    preset_,
                    command_.passName,
                    std::move(decodedImage.alpha)};
        }
        const std::string source = request.inputPath.empty() ? command_.scene : request.inputPath.string();
        if (!scene_ || source != sceneSource_) {
            scene_.reset();
            const SceneInfo info = isModelFile(source)
                                       ? loadModelScene(source)
                                       : runWithOptionContext("--scene", [&] { return findScene(source); });
            sceneParameters_ = createSceneParameters(command_, info);
            initializeContext(sceneParameters_.size);
            scene_ = info.createScene(postProcessor_->getDevice());
            sceneSource_ = source;
            addExplosionTriggers(sceneParameters_, *scene_, command_.clicks);
        }
        sceneParameters_.seconds = request.timeSeconds;
        return {request.outputPath, *postProcessor_, scene_->renderFrame(sceneParameters_), preset_, command_.passName};
    }

private:
    /// Validates --pass before creating the context, because context creation is slow.
    void initializeContext(Size size) {
        if (context_) return;
        runWithOptionContext("--pass", [&] { findPass(buildRenderGraph(preset_), command_.passName, size); });
        context_.emplace(GlWindow::Mode::Hidden);
        postProcessor_.emplace(command_.backend);
    }

    const RenderCommand& command_;
    Preset preset_;
    std::optional<GlWindow> context_;
    std::optional<PostProcessor> postProcessor_;
    std::unique_ptr<Scene> scene_;
    std::string sceneSource_;
    SceneRenderParameters sceneParameters_;
};

std::future<DecodedImage> startImageDecode(const RenderRequest& request, const RenderCommand& command) {
    if (!isImageRequest(request)) return {};
    const auto loadWithAlphaMode = [&](ImageLoadOptions::AlphaMode alpha) {
        ImageLoadOptions loadOptions = command.loadOptions;
        loadOptions.alphaMode = alpha;
        return loadResizedImage(request.inputPath, command.size, loadOptions);
    };
    return std::async(std::launch::async, [loadWithAlphaMode, shouldKeepAlpha = command.shouldKeepAlpha] {
        using enum ImageLoadOptions::AlphaMode;
        return shouldKeepAlpha ? DecodedImage{loadWithAlphaMode(Premultiplied), loadWithAlphaMode(AlphaOnly)}
                               : DecodedImage{loadWithAlphaMode(Ignored)};
    });
}

/// Pipelines the batch: while one image renders, the next is decoded and the previous one is written.
void renderBatch(const RenderCommand& command, const std::vector<RenderRequest>& requests, RequestRenderer& renderer) {
    BatchProgress progress(requests.size());
    const auto runAndRecordFailure = [&](const std::function<void()>& operation) {
        try {
            operation();
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            progress.recordFailure(error.what());
        }
    };
    std::future<void> pendingWrite;
    const auto waitForWrite = [&] {
        if (!pendingWrite.valid()) return;
        pendingWrite.get();
        progress.advanceProgress();
    };
    std::future<DecodedImage> nextImage = startImageDecode(requests.front(), command);
    for (std::size_t index = 0; index < requests.size(); ++index) {
        if (nextImage.valid()) nextImage.wait();
        std::future<DecodedImage> image = std::exchange(nextImage, {});
        if (index + 1 < requests.size()) nextImage = startImageDecode(requests[index + 1], command);
        std::optional<FrameWriter> writer;
        runAndRecordFailure([&] { writer = renderer.renderRequest(requests[index], image); });
        const FilePath& outputPath = requests[index].outputPath;
        if (writer)
            runWithErrorContext(outputPath.string(), [&] { create_directories(absolute(outputPath).parent_path()); });
        runAndRecordFailure(waitForWrite);
        if (writer) pendingWrite = std::async(std::launch::async, &FrameWriter::writeFile, std::move(*writer));
    }
    runAndRecordFailure(waitForWrite);
    progress.throwIfAnyFailed();
}

}  // namespace

void runCommand(const RenderCommand& command) {
    runWithOptionContext("-o", [&] { getOutputFormat(command.outputPath); });
    RequestRenderer renderer(command);
    const std::vector<RenderRequest> requests = createRenderRequests(command);
    validateRenderOptions(command, requests);
    validateRenderOutputs(command, renderer.getPreset(), requests);
    if (isBatch(command)) return renderBatch(command, requests, renderer);
    std::future<DecodedImage> image = startImageDecode(requests.front(), command);
    renderer.renderRequest(requests.front(), image).writeFile();
}

}  // namespace bloomlab::cli
