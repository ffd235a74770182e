#include "renderer/scene/model/model.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "presets/settings/setting_value.h"
#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"
#include "renderer/scene/scene_registry.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

/// The test model is a camera-facing quad, stored as a triangle strip. Its emissive texture is red in the top half and
/// blue in the bottom half.
class GltfModelTest : public GpuTest {
protected:
    GltfModelTest() {
        const std::vector<float> vertexData = {-1, 1, 0, 0, 0, -1, -1, 0, 0, 1, 1, 1, 0, 1, 0, 1, -1, 0, 1, 1};
        workDirectory.writeFile("square $HOME.bin",
                                {reinterpret_cast<const char*>(vertexData.data()), vertexData.size() * sizeof(float)});
        DisplayImage texture({1, 8}, {0, 0, 188, 255});
        std::fill_n(texture.pixels.begin(), 4, glm::u8vec4(255, 0, 0, 255));
        savePng(workDirectory / "emissive map.png", texture);
    }

    FilePath writeModel(const Json& overrides = Json::object()) const {
        Json gltf = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"children": [1], "translation": [900, 0, 0], "scale": [0.01, 0.01, 0.01]}, {"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
            "materials": [{"emissiveFactor": [1, 1, 0.5], "emissiveTexture": {"index": 0},
                           "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]},
                           "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 20}}}],
            "textures": [{"source": 0}], "images": [{"uri": "emissive%20map.png"}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"}],
            "bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}],
            "buffers": [{"uri": "square $HOME.bin", "byteLength": 80}]})");
        for (const auto& entry : overrides.items()) gltf[Json::json_pointer(entry.key())] = entry.value();
        return workDirectory.writeFile("Square.GLTF", gltf.dump());
    }

    static Image renderModel(const FilePath& path, const std::set<std::string>& hiddenLayers = {}) {
        const SceneInfo info = loadModelScene(path);
        return info.createScene({})
            ->renderFrame({.size = {320, 180}, .camera = info.camera, .hiddenLayers = hiddenLayers})
            .radiance->readPixels();
    }

    TemporaryDirectory workDirectory;
};

TEST_F(GltfModelTest, FitsModelInViewWithBaseColorAndEmission) {
    const Image image = renderModel(writeModel());
    EXPECT_NEAR(image.getPixel(160, 60).r, 20, 0.05);
    EXPECT_NEAR(image.getPixel(160, 120).b, 10 * convertSrgbToLinear(188 / 255.0f), 0.05);
    EXPECT_GT(image.getPixel(160, 90).g, 0.1);
    EXPECT_EQ(image.getPixel(160, 5), glm::vec3(0));
    EXPECT_GT(image.getPixel(160, 35).g, 0);
    EXPECT_EQ(renderModel(writeModel(), {"emission"}).getPixel(160, 60).r, 0);
    EXPECT_EQ(renderModel(writeModel(), {"lighting"}).getPixel(160, 60).g, 0);
}

TEST_F(GltfModelTest, AppliesMirroredNodeAndTextureTransforms) {
    EXPECT_GT(renderModel(writeModel({{"/nodes/1/scale", {1, -1, 1}}})).getPixel(160, 120).r, 19);
    EXPECT_EQ(computeEnergy(renderModel(writeModel({{"/nodes/1/rotation", {0, 1, 0, 0}}}))), 0);
    EXPECT_GT(
        renderModel(writeModel({{"/materials/0/emissiveTexture/extensions/KHR_texture_transform/offset", {0, 0.5}}}))
            .getPixel(160, 120)
            .r,
        19);
}

TEST_F(GltfModelTest, LoadErrorsNameFileAndCause) {
    const std::vector<std::tuple<std::string, Json, std::string>> cases = {
        {"/nodes/1/children", {0}, "node 0 is in a cycle"},
        {"/nodes/1/mesh", 7, "mesh index 7 is out of range: the count is 1"},
        {"/nodes/1/scale", {1, 2}, "vector or matrix has 2 components"},
        {"/nodes/1/scale", {1e38, 1e38, 1}, "vertex position is not finite"},
        {"/accessors/0/count", 5, "accessor 0: byte range of 5 elements at offset 0 is out of bounds in buffer view 0"},
        {"/accessors/0/count", 4'000'000'000, "exceeds the limit of 5000000 triangles"},
        {"/accessors/1/count", 3, "attribute TEXCOORD_0 has 3 values; expected 4"},
        {"/bufferViews/0/byteOffset", 4, "is out of bounds"},
        {"/meshes/0/primitives/0/indices", 0, "accessor 0: vertex index -1"},
        {"/meshes/0/primitives/0/indices", 99, "indices accessor out of bounds"},
        {"/meshes/0/primitives/0/mode", 0, "has no triangles"},
        {"/images/0/uri", "gone.png", "gone.png: texture image is missing"},
        {"/images/0/uri", "square $HOME.bin", "is corrupt"},
        {"/buffers/0/uri", "gone.bin", "gone.bin"},
        {"/extensionsRequired", {"KHR_draco_mesh_compression"}, "required extension KHR_draco_mesh_compression"},
        {"/extras", Json::parse(std::string(70, '[') + std::string(70, ']')), "nesting depth exceeds the limit of 64"},
    };
    for (const auto& [pointer, value, expectedMessage] : cases) {
        const FilePath path = writeModel({{pointer, value}});
        EXPECT_THAT(captureErrorMessage([&] { loadModel(path); }),
                    testing::AllOf(HasSubstr("Square.GLTF: "), HasSubstr(expectedMessage)))
            << pointer;
    }
    // The triangle limit is checked before any buffer file is opened.
    EXPECT_THAT(captureErrorMessage([&] {
                    loadModel(writeModel({{"/accessors/0/count", 20'000'000}, {"/buffers/0/uri", "gone.bin"}}));
                }),
                HasSubstr("exceeds the limit"));
    for (const std::string& bytes :
         {std::string("glTF\2"), std::string("{\"asset\""), std::string("glTF") + std::string(30, '\xff')}) {
        EXPECT_THAT(captureErrorMessage([&] { loadModel(workDirectory.writeFile("cut.glb", bytes)); }),
                    HasSubstr("cut.glb: glTF file is "));
    }
}

TEST_F(GltfModelTest, SampleModelsMatchExpectedGeometryAndRadiance) {
    if (!exists(getSamplesDirectory())) GTEST_SKIP() << "Sample files not found in " << getSamplesDirectory();
    const FilePath samplesDirectory = getSamplesDirectory() / "gltf";
    for (const auto& [name, triangleCount, maxRadiance] :
         {std::tuple{"EmissiveStrengthTest.glb", 90U, 14.4},
          {"EmissiveStrengthTest/EmissiveStrengthTest.gltf", 90U, 14.4},
          {"TextureEncodingTest.glb", 3844U, 0.0},
          {"MultiUVTest.gltf", 12U, 0.0},
          {"Box With Spaces/Box With Spaces.gltf", 12U, 0.0},
          {"SimpleSparseAccessor.gltf", 12U, 0.0}}) {
        std::size_t indexCount = 0;
        for (const auto& [material, batch] : loadModel(samplesDirectory / name).batches)
            indexCount += batch.indices.size();
        EXPECT_EQ(indexCount, 3 * triangleCount) << name;
        EXPECT_GT(computeEnergy(renderModel(samplesDirectory / name)), 100) << name;
        if (maxRadiance == 0) continue;
        EXPECT_NEAR(computeImageStatistics(renderModel(samplesDirectory / name, {"lighting"})).max, maxRadiance, 0.02)
            << name;
    }
    EXPECT_EQ(loadModel(samplesDirectory / "SimpleSparseAccessor.gltf").batches.at(-1).vertices.at(12).position,
              glm::vec3(5, 4, 0));
    EXPECT_THAT(captureErrorMessage([&] { loadModel(samplesDirectory / "BoxDraco/Box.gltf"); }),
                HasSubstr("KHR_draco_mesh_compression"));
}

}  // namespace
}  // namespace bloomlab::test
