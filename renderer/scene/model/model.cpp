#include "renderer/scene/model/model.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <numeric>
#include <sstream>

#include "renderer/image/codecs.h"
#include "renderer/scene/model/accessor.h"
#include "renderer/scene/model/gltf_file.h"

namespace bloomlab {

namespace gltf {

namespace {

/// Returns `defaultValue` if `numbers` is empty.
template <class Vector>
Vector convertToVector(const std::vector<double>& numbers, Vector defaultValue) {
    if (numbers.empty()) return defaultValue;
    if (numbers.size() * sizeof(float) != sizeof(Vector))
        throw Error("vector or matrix has {} components; expected {}", numbers.size(), sizeof(Vector) / sizeof(float));
    std::ranges::copy(numbers, glm::value_ptr(defaultValue));
    return defaultValue;
}

/// Returns the number or array at `key` in the extension `name`, or an empty vector if it is absent.
std::vector<double> getExtensionNumbers(const tinygltf::ExtensionMap& extensions, const std::string& name,
                                        const std::string& key) {
    const auto extension = extensions.find(name);
    if (extension == extensions.end() || !extension->second.Has(key)) return {};
    const tinygltf::Value& value = extension->second.Get(key);
    if (value.IsNumber()) return {value.GetNumberAsDouble()};
    std::vector<double> numbers(value.ArrayLen());
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = value.Get(i).GetNumberAsDouble();
    return numbers;
}

double getFirstOrDefault(const std::vector<double>& numbers, double defaultValue) {
    return numbers.empty() ? defaultValue : numbers[0];
}

glm::mat4 computeNodeTransform(const tinygltf::Node& node) {
    const glm::vec4 rotation = convertToVector(node.rotation, glm::vec4(0, 0, 0, 1));
    const glm::mat4 translation = glm::translate(glm::mat4(1), convertToVector(node.translation, glm::vec3(0)));
    return convertToVector(
        node.matrix, glm::scale(translation * glm::mat4_cast(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z)),
                                convertToVector(node.scale, glm::vec3(1))));
}

/// Converts triangle strips and fans to triangle lists.
std::vector<std::uint32_t> convertToTriangleList(std::vector<std::uint32_t> indices, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> triangleIndices;
    for (std::size_t i = 2; i < indices.size(); ++i) {
        const std::size_t parity = mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i % 2;
        triangleIndices.insert(triangleIndices.end(), {indices[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2],
                                                       indices[i - 1 + parity], indices[i - parity]});
    }
    return triangleIndices;
}

class GltfReader {
public:
    explicit GltfReader(const tinygltf::Model& file) : file_(file) {}

    /// Needs only the result of `parseMetadata`.
    void checkTriangleLimit() const {
        double triangleCount = 0;
        double vertexCount = 0;
        for (const auto& [primitive, transform] : collectPrimitiveInstances()) {
            const int positionAccessor = primitive->attributes.at("POSITION");
            const double indexCount =
                getCheckedItem(file_.accessors, primitive->indices < 0 ? positionAccessor : primitive->indices,
                               "accessor")
                    .count;
            triangleCount += primitive->mode == TINYGLTF_MODE_TRIANGLES ? indexCount / 3 : indexCount;
            vertexCount += getCheckedItem(file_.accessors, positionAccessor, "accessor").count;
        }
        if (std::max(triangleCount, vertexCount / 3) > maxTriangleCount)
            throw Error("model exceeds the limit of {} triangles", maxTriangleCount);
    }

    Model readModel() {
        for (const PrimitiveInstance& instance : collectPrimitiveInstances())
            addPrimitive(*instance.primitive, instance.transform);
        std::erase_if(model_.batches, [](const auto& batch) { return batch.second.indices.empty(); });
        if (model_.batches.empty()) throw Error("model has no triangles to draw");
        return std::move(model_);
    }

private:
    struct PrimitiveInstance {
        const tinygltf::Primitive* primitive;
        glm::mat4 transform;
    };

    std::vector<PrimitiveInstance> collectPrimitiveInstances() const {
        if (file_.scenes.empty()) throw Error("glTF file has no scene");
        std::vector<std::pair<int, glm::mat4>> pendingNodes;
        for (const int root : getCheckedItem(file_.scenes, std::max(file_.defaultScene, 0), "scene").nodes)
            pendingNodes.emplace_back(root, 1);
        std::vector<bool> isVisited(file_.nodes.size());
        std::vector<PrimitiveInstance> instances;
        while (!pendingNodes.empty()) {
            const auto [index, parentTransform] = pendingNodes.back();
            pendingNodes.pop_back();
            const tinygltf::Node& node = getCheckedItem(file_.nodes, index, "node");
            if (isVisited[index]) throw Error("node {} is in a cycle or has two parents", index);
            isVisited[index] = true;
            const glm::mat4 transform = parentTransform * computeNodeTransform(node);
            for (const int child : node.children) pendingNodes.emplace_back(child, transform);
            if (node.mesh < 0) continue;
            for (const tinygltf::Primitive& primitive : getCheckedItem(file_.meshes, node.mesh, "mesh").primitives) {
                if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) continue;
                if (instances.size() == maxTriangleCount)
                    throw Error("model exceeds the limit of {} triangles", maxTriangleCount);
                instances.push_back({&primitive, transform});
            }
        }
        return instances;
    }

    DisplayImage decodeImage(int index) const {
        const tinygltf::Image& image = getCheckedItem(file_.images, index, "image");
        return runWithErrorContext(image.uri.empty() ? fmt::format("image {}", index) : image.uri.substr(0, 200), [&] {
            std::string_view bytes(reinterpret_cast<const char*>(image.image.data()), image.image.size());
            if (image.bufferView >= 0) {
                const tinygltf::BufferView& view = getCheckedItem(file_.bufferViews, image.bufferView, "buffer view");
                const std::vector<unsigned char>& data = getCheckedItem(file_.buffers, view.buffer, "buffer").data;
                bytes = {reinterpret_cast<const char*>(data.data()), data.size()};
                bytes = bytes.substr(std::min(view.byteOffset, bytes.size()), view.byteLength);
            }
            if (bytes.empty()) throw Error("texture image is missing or empty");
            std::istringstream stream{std::string(bytes)};
            return decodeDisplayImage(stream);
        });
    }

    std::optional<Model::TextureReference> loadTexture(const tinygltf::TextureInfo& textureInfo) {
        if (textureInfo.index < 0) return std::nullopt;
        const tinygltf::Texture& texture = getCheckedItem(file_.textures, textureInfo.index, "texture");
        if (!model_.images.contains(texture.source)) model_.images.emplace(texture.source, decodeImage(texture.source));
        const tinygltf::Sampler sampler =
            texture.sampler < 0 ? tinygltf::Sampler() : getCheckedItem(file_.samplers, texture.sampler, "sampler");
        const auto sanitizeWrapMode = [](int mode) {
            const bool isKnownMode =
                mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE || mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT;
            return isKnownMode ? mode : TINYGLTF_TEXTURE_WRAP_REPEAT;
        };
        return Model::TextureReference{texture.source, sanitizeWrapMode(sampler.wrapS),
                                       sanitizeWrapMode(sampler.wrapT)};
    }

    Model::MaterialBatch createMaterialBatch(const tinygltf::Material& material) {
        const double strength = getFirstOrDefault(
            getExtensionNumbers(material.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1);
        Model::MaterialBatch batch = {
            .color = convertToVector(material.pbrMetallicRoughness.baseColorFactor, glm::vec4(1)),
            .emission = convertToVector(material.emissiveFactor, glm::vec3(0)) *
                        static_cast<float>(std::clamp(strength, 0.0, 1e30)),
            .colorTexture = loadTexture(material.pbrMetallicRoughness.baseColorTexture),
            .emissionTexture = loadTexture(material.emissiveTexture),
            .isUnlit = material.extensions.contains("KHR_materials_unlit"),
            .isDoubleSided = material.doubleSided};
        // Alpha-blended materials are alpha-tested like masked ones, because triangles are not depth-sorted.
        if (material.alphaMode != "OPAQUE") batch.alphaCutoff = static_cast<float>(material.alphaCutoff);
        return batch;
    }

    /// Returns an empty vector if `primitive` has no attribute `name`.
    std::vector<glm::vec4> readAttribute(const tinygltf::Primitive& primitive, const std::string& name,
                                         std::size_t vertexCount) const {
        if (!primitive.attributes.contains(name)) return {};
        std::vector<glm::vec4> values = readVectors(file_, primitive.attributes.at(name));
        if (values.size() != vertexCount)
            throw Error("attribute {} has {} values; expected {}, one per vertex", name, values.size(), vertexCount);
        return values;
    }

    void setUvs(std::span<Model::Vertex> vertices, glm::vec2 Model::Vertex::* member,
                const tinygltf::Primitive& primitive, const tinygltf::TextureInfo& textureInfo) const {
        if (textureInfo.index < 0) return;
        const auto getTransformProperty = [&](const char* key) {
            return getExtensionNumbers(textureInfo.extensions, "KHR_texture_transform", key);
        };
        const auto angle = static_cast<float>(getFirstOrDefault(getTransformProperty("rotation"), 0));
        const glm::mat2 rotation = {std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle)};
        const glm::vec2 scale = convertToVector(getTransformProperty("scale"), glm::vec2(1));
        const glm::vec2 offset = convertToVector(getTransformProperty("offset"), glm::vec2(0));
        const std::vector<glm::vec4> uvs = readAttribute(
            primitive,
            fmt::format("TEXCOORD_{}", getFirstOrDefault(getTransformProperty("texCoord"), textureInfo.texCoord)),
            vertices.size());
        for (std::size_t i = 0; i < uvs.size(); ++i)
            vertices[i].*member = rotation * (scale * glm::vec2(uvs[i])) + offset;
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const glm::mat4& transform) {
        static const tinygltf::Material defaultMaterial;
        const tinygltf::Material& material =
            primitive.material < 0 ? defaultMaterial : getCheckedItem(file_.materials, primitive.material, "material");
        if (!model_.batches.contains(primitive.material))
            model_.batches.emplace(primitive.material, createMaterialBatch(material));
        Model::MaterialBatch& batch = model_.batches.at(primitive.material);
        if (primitive.material < 0) batch.isDoubleSided = true;

        const std::size_t baseVertex = batch.vertices.size();
        for (const glm::vec4 position : readVectors(file_, primitive.attributes.at("POSITION"))) {
            batch.vertices.push_back({transform * glm::vec4(glm::vec3(position), 1)});
            if (!(length(batch.vertices.back().position) < 1e15f))
                throw Error("transformed vertex position is not finite, or its length exceeds 1e15");
        }
        const std::span vertices = std::span(batch.vertices).subspan(baseVertex);
        const glm::mat3 normalTransform = transpose(inverse(glm::mat3(transform)));
        for (std::size_t i = 0; const glm::vec4 normal : readAttribute(primitive, "NORMAL", vertices.size())) {
            const glm::vec3 worldNormal = normalize(normalTransform * glm::vec3(normal));
            vertices[i++].normal = any(isnan(worldNormal)) ? glm::vec3(0) : worldNormal;
        }
        for (std::size_t i = 0; const glm::vec4 color : readAttribute(primitive, "COLOR_0", vertices.size()))
            vertices[i++].color = color;
        setUvs(vertices, &Model::Vertex::colorUv, primitive, material.pbrMetallicRoughness.baseColorTexture);
        setUvs(vertices, &Model::Vertex::emissionUv, primitive, material.emissiveTexture);

        std::vector<std::uint32_t> indices(primitive.indices < 0 ? vertices.size() : 0);
        std::ranges::iota(indices, 0);
        if (primitive.indices >= 0) indices = readIndices(file_, primitive.indices);
        indices = convertToTriangleList(std::move(indices), primitive.mode);
        // A transform with a negative determinant reverses the winding order.
        if (determinant(transform) < 0) std::ranges::reverse(indices);
        for (const std::uint32_t index : indices) {
            if (index >= vertices.size())
                throw Error("vertex index {} is out of range: the vertex count is {}", index, vertices.size());
            batch.indices.push_back(baseVertex + index);
        }
    }

    const tinygltf::Model& file_;
    Model model_;
};

}  // namespace

}  // namespace gltf

std::vector<FilePath> listModelFiles(const FilePath& path) try {
    std::vector<FilePath> paths = gltf::listExternalFiles(path);
    paths.push_back(path);
    return paths;
} catch (const Error&) {
    return {path};
}

Model loadModel(const FilePath& path) {
    return runWithErrorContext(path.string(), [&] {
        gltf::GltfReader(gltf::parseMetadata(path)).checkTriangleLimit();
        return gltf::GltfReader(gltf::parseFile(path)).readModel();
    });
}

}  // namespace bloomlab
