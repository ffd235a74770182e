#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "presets/common/file_io.h"
#include "renderer/image/image.h"

namespace bloomlab {

/// The drawable content of a glTF file: its default scene in the rest pose, with node transforms applied.
struct Model {
    struct Vertex {
        glm::vec3 position;
        /// The normal is zero if the file has none, which selects flat shading.
        glm::vec3 normal{0};
        glm::vec2 colorUv{0};
        glm::vec2 emissionUv{0};
        glm::vec4 color{1};
    };

    struct TextureReference {
        int imageIndex = 0;
        /// The wrap modes are OpenGL constants, which glTF also uses.
        int wrapU = 0;
        int wrapV = 0;
    };

    /// All the triangles of one material.
    struct MaterialBatch {
        glm::vec4 color{1};
        /// The emissive factor times the emissive strength.
        glm::vec3 emission{0};
        std::optional<TextureReference> colorTexture;
        std::optional<TextureReference> emissionTexture;
        float alphaCutoff = 0;
        bool isUnlit = false;
        bool isDoubleSided = false;
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;
    };

    /// The batches by material index, which is -1 for the default material.
    std::map<int, MaterialBatch> batches;
    /// The sRGB images that a batch references, by image index.
    std::map<int, DisplayImage> images;
};

/// Loads a .gltf or .glb file. Throws an Error that names `path` and the cause.
Model loadModel(const FilePath& path);

/// Returns `path` and the external files that it references. For an invalid model it returns only `path`; loadModel
/// reports the error.
std::vector<FilePath> listModelFiles(const FilePath& path);

}  // namespace bloomlab
