#include <algorithm>
#include <limits>

#include "presets/common/file_io.h"
#include "renderer/gl/mesh.h"
#include "renderer/gl/scene_render_target.h"
#include "renderer/scene/model/model.h"
#include "renderer/scene/scene_registry.h"
#include "renderer/scene/view_uniforms.h"

namespace bloomlab {

namespace {

constexpr Camera initialCamera = {20, 12, 12, {0, 0, 0}, 60};
/// The fraction of a 16:9 frame's width or height that the model fills.
constexpr float frameFillFraction = 0.8f;

/// Centers `model` at the origin, and scales it to fill the view of `initialCamera`.
void fitModelToView(Model& model) {
    glm::vec3 minCorner(std::numeric_limits<float>::max());
    glm::vec3 maxCorner = -minCorner;
    for (const auto& [materialIndex, batch] : model.batches) {
        for (const std::uint32_t index : batch.indices) {
            minCorner = min(minCorner, batch.vertices[index].position);
            maxCorner = max(maxCorner, batch.vertices[index].position);
        }
    }
    // A corner is visible if the ratio of its lateral offset to its depth is below the limit that the projection sets.
    const glm::mat3 viewRotation = initialCamera.getViewMatrix();
    const glm::mat4 projection = initialCamera.getProjectionMatrix(fullHd);
    float requiredDistance = 1e-20f;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 offset =
            viewRotation * ((maxCorner - minCorner) * (glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5f));
        requiredDistance = std::max(requiredDistance, offset.z + std::max(std::abs(offset.x) * projection[0][0],
                                                                          std::abs(offset.y) * projection[1][1]) /
                                                                     frameFillFraction);
    }
    for (auto& [materialIndex, batch] : model.batches) {
        for (Model::Vertex& vertex : batch.vertices)
            vertex.position =
                (vertex.position - (minCorner + maxCorner) / 2.0f) * (initialCamera.distance / requiredDistance);
    }
}

class ModelScene : public Scene {
public:
    ModelScene(const gl::RenderDevice& device, std::shared_ptr<const Model> model)
        : Scene(device), model_(std::move(model)) {
        for (const auto& [index, image] : model_->images) textures_.emplace(index, image);
        for (const auto& [materialIndex, batch] : model_->batches) {
            gl::Mesh mesh({3, 3, 4, 4});
            mesh.setVertexData(batch.vertices);
            mesh.setIndices(batch.indices);
            batches_.emplace_back(&batch, std::move(mesh));
        }
    }

    gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) override {
        target_.beginRendering(parameters.size, parameters.options.bufferFormat, parameters.options.sampleCount);
        ViewUniforms(parameters).bindProgram(program_);
        for (const auto& [batch, mesh] : batches_) {
            program_.setUniform("baseColor",
                                batch->color * glm::vec4(glm::vec3(parameters.isLayerVisible("lighting") ? 1 : 0), 1));
            program_.setUniform("emission", parameters.isLayerVisible("emission") ? batch->emission : glm::vec3(0));
            program_.setUniform("alphaCutoff", batch->alphaCutoff);
            program_.setUniform("isUnlit", batch->isUnlit ? 1.0f : 0.0f);
            bindTexture("colorTexture", batch->colorTexture, parameters.options.sampling);
            bindTexture("emissionTexture", batch->emissionTexture, parameters.options.sampling);
            if (!batch->isDoubleSided) glEnable(GL_CULL_FACE);
            mesh.drawTriangles();
            glDisable(GL_CULL_FACE);
        }
        return target_.resolveColor();
    }

private:
    void bindTexture(const std::string& uniformName, const std::optional<Model::TextureReference>& reference,
                     const gl::SamplerState& sampling) const {
        program_.setUniform(
            uniformName,
            reference
                ? textures_.at(reference->imageIndex).applySamplerState(sampling, reference->wrapU, reference->wrapV)
                : whiteTexture_.applySamplerState({}));
    }

    std::shared_ptr<const Model> model_;
    std::vector<std::pair<const Model::MaterialBatch*, gl::Mesh>> batches_;
    std::map<int, gl::SurfaceTexture> textures_;
    gl::SurfaceTexture whiteTexture_{DisplayImage({1, 1}, glm::u8vec4(255))};
    gl::Program program_ = device_.createMeshProgram("scene/model.glsl");
    gl::SceneRenderTarget target_;
};

}  // namespace

const StringList& getModelExtensions() {
    static const StringList extensions = {".gltf", ".glb"};
    return extensions;
}

bool isModelFile(const FilePath& path) { return std::ranges::contains(getModelExtensions(), getExtension(path)); }

SceneInfo loadModelScene(const FilePath& path) {
    const auto model = std::make_shared<Model>(loadModel(path));
    fitModelToView(*model);
    return {
        .name = path.filename().string(),
        .layers = {"lighting", "emission"},
        .camera = initialCamera,
        .bounds = CameraBounds{{0.2f, 30}, glm::vec3(-30), glm::vec3(30)},
        .hasMeshes = true,
        .hasTextures = true,
        .createScene = [model](const gl::RenderDevice& device) { return std::make_unique<ModelScene>(device, model); }};
}

}  // namespace bloomlab
