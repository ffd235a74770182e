#include <algorithm>
#include <random>
#include <set>

#include "presets/common/overloaded.h"
#include "presets/engines/engine_registry.h"
#include "presets/library.h"
#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"
#include "renderer/image/image_file.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

/// Returns values that span the range of `setting`, excluding its value in `preset`.
std::vector<SettingValue> listAlternativeValues(const Setting& setting, const Preset& preset) {
    static const TemporaryDirectory workDirectory;
    using Values = std::vector<SettingValue>;
    const Overloaded listValues = {
        [](const FloatType& type) -> Values { return {type.sliderRange.min, type.sliderRange.max}; },
        [](const IntegerType& type) -> Values { return {type.min, type.max}; },
        [](BooleanType) -> Values { return {false, true}; },
        [](ColorType) -> Values { return {Rgb{1, 0, 0}}; },
        [](const EnumType& type) {
            Values indices(type.choices.size());
            for (std::size_t index = 0; index < indices.size(); ++index) indices[index] = static_cast<int>(index);
            return indices;
        },
        [](FileType type) -> Values {
            if (type == FileType::CubeLut)
                return {workDirectory.writeFile("negative.cube", "LUT_1D_SIZE 2\n1 1 1\n0 0 0")};
            saveImage(workDirectory / "lights.exr", createTestImage({40, 30}));
            return {workDirectory / "lights.exr"};
        }};
    Values values = std::visit(listValues, setting.type);
    std::erase(values, setting.accessor.getValue(preset));
    return values;
}

Preset copyWithValue(Preset preset, const Setting& setting, const SettingValue& value) {
    setting.accessor.setValue(preset, value);
    return preset;
}

using ExecutorTest = BackendTest;
INSTANTIATE_FOR_BOTH_BACKENDS(ExecutorTest);

/// These settings leave the output unchanged, either by design or when the input is an image. Each has a separate test.
bool isOutputUnaffected(const Setting& setting, const Preset& changedPreset) {
    return setting.key == "bloom.blur.mobile" || setting.key == "bloom.source" ||
           (setting.key == "bloom.cascade.filtering" && changedPreset.bloom.cascadeFiltering == FilteringMode::Manual);
}

/// Returns assignment lists such that each setting of `method` is active and affects the output under at least one.
std::vector<StringList> listEngineVariants(BloomMethod method) {
    if (method == BloomMethod::Godot3)
        return {{"godot3.tonemap_mode=filmic", "godot3.tonemap_white=4", "godot3.adjustment_enabled=true",
                 "godot3.adjustment_contrast=1.1"}};
    if (method == BloomMethod::Godot4) {
        return {{"godot4.tonemap_mode=agx", "godot4.adjustment_enabled=true", "godot4.adjustment_contrast=1.1"},
                {"godot4.tonemap_mode=aces", "godot4.glow_blend_mode=mix"}};
    }
    if (method == BloomMethod::UnityUrp)
        return {{"unity_urp.Bloom.maxIterations=4", "unity_urp.Bloom.clamp=10"}, {"unity_urp.version=13"}};
    if (method == BloomMethod::Bevy) return {{"bevy.prefilter.threshold=1", "bevy.prefilter.threshold_softness=0.5"}};
    return {{"pmndrs.ToneMappingEffect.mode=reinhard2"}};
}

TEST_P(ExecutorTest, EveryActiveSettingChangesOutput) {
    std::set<std::string> testedKeys;
    const auto testSettings = [&](const Preset& basePreset, Size size, const auto& isSelected) {
        const Image scene = createTestImage(size);
        const DisplayImage baseImage = renderFinalImage(scene, basePreset);
        for (const Setting& setting : getSettings()) {
            if (!setting.isActive(basePreset) || !isSelected(setting)) continue;
            testedKeys.insert(setting.key);
            for (const SettingValue& value : listAlternativeValues(setting, basePreset)) {
                const Preset changedPreset = copyWithValue(basePreset, setting, value);
                EXPECT_TRUE(renderFinalImage(scene, changedPreset) != baseImage ||
                            isOutputUnaffected(setting, changedPreset))
                    << setting.key << " = " << formatValue(setting, changedPreset) << " in "
                    << formatPreset(basePreset);
            }
        }
    };
    const auto isUntested = [&](const Setting& setting) { return !testedKeys.contains(setting.key); };
    const auto isMethodSetting = [](const Setting& setting) {
        const bool isCommonSetting =
            setting.category == SettingCategory::Bloom || setting.category == SettingCategory::Threshold ||
            setting.category == SettingCategory::Prefilter || setting.category == SettingCategory::Storage ||
            setting.key.starts_with("bloom.level.2");
        return (isCommonSetting && setting.key != "bloom.method") || setting.category == SettingCategory::Method;
    };
    const StringList strongBloomAssignments = {"bloom.threshold=2", "bloom.intensity=0.5", "display.encoding=gamma"};
    testSettings(createPreset("default", concatenateLists({strongBloomAssignments, {"bloom.levels=9"}})), {160, 1080},
                 isUntested);
    for (const std::string& name : getMethodPresetNames()) {
        testSettings(createPreset(name, concatenateLists({strongBloomAssignments, {"tonemap.curve=agx"}})),
                     name == "convolution" ? Size{90, 600} : Size{240, 600}, isMethodSetting);
    }
    const StringList extraAssignments = {"bloom.convolution.kernel=aperture", "tonemap.curve=reinhard-white",
                                         "bloom.intensity=0.02"};
    testSettings(createPreset("convolution", concatenateLists({getLensEffectAssignments(), extraAssignments})),
                 {200, 150}, isUntested);
    for (const BloomMethod method : listEngineMethods()) {
        const auto isUntestedEngineSetting = [&](const Setting& setting) {
            return setting.category == SettingCategory::Engine && isUntested(setting);
        };
        for (const StringList& assignments : listEngineVariants(method))
            testSettings(createPreset(getName(method), assignments), {300, 260}, isUntestedEngineSetting);
    }
    EXPECT_EQ(testedKeys.size(), getSettings().size());
}

TEST_P(ExecutorTest, InactiveSettingsDoNotChangeOutput) {
    const Image scene = createTestImage({40, 300});
    std::vector<Preset> basePresets = {
        createPreset("none"), createPreset("default", {"bloom.levels=1", "bloom.filter.shape=box"}),
        createPreset("quarter", {"bloom.blur.kind=box"}), createPreset("shaped", {"bloom.filter.resolution=full"})};
    for (const std::string& name : getMethodPresetNames()) basePresets.push_back(createPreset(name));
    for (const BloomMethod method : listEngineMethods()) basePresets.push_back(createPreset(getName(method)));
    for (const Preset& basePreset : basePresets) {
        const DisplayImage baseImage = renderFinalImage(scene, basePreset);
        for (const Setting& setting : getSettings()) {
            if (setting.isActive(basePreset)) continue;
            EXPECT_EQ(renderFinalImage(scene, copyWithValue(basePreset, setting,
                                                            listAlternativeValues(setting, basePreset).front())),
                      baseImage)
                << setting.key;
        }
    }
}

TEST_P(ExecutorTest, ChangingPyramidParameterCreatesNoGpuObjects) {
    const gl::Texture scene(createTestImage({64, 720}));
    for (const Preset& basePreset : {createPreset("default", {"bloom.levels=2"}), createPreset("aperture")}) {
        postProcessor->renderPass(scene, basePreset);
        const int initialObjectCount = postProcessor->getExecutor().getCreatedObjectCount();
        EXPECT_GT(initialObjectCount, 0);
        for (const Setting& setting : getSettings()) {
            if (std::holds_alternative<EnumType>(setting.type) || std::holds_alternative<FileType>(setting.type))
                continue;
            if (setting.category == SettingCategory::Lens || setting.category == SettingCategory::Grade) continue;
            for (const SettingValue& value : listAlternativeValues(setting, basePreset))
                postProcessor->renderPass(scene, copyWithValue(basePreset, setting, value));
            EXPECT_EQ(postProcessor->getExecutor().getCreatedObjectCount(), initialObjectCount) << setting.key;
        }
    }
}

TEST_P(ExecutorTest, ChangingEnabledEffectCreatesNoGpuObjects) {
    const gl::Texture scene(createTestImage({64, 720}));
    const StringList effectAssignments = concatenateLists({getLensEffectAssignments(), {"grade.contrast=1.1"}});
    postProcessor->renderPass(scene, createPreset("default", effectAssignments));
    const int initialObjectCount = postProcessor->getExecutor().getCreatedObjectCount();
    for (const char* assignment :
         {"lens.streaks.amount=2", "lens.streaks.length=3", "lens.streaks.angle=3", "lens.streaks.count=9",
          "lens.ghosts.count=8", "lens.ghosts.radius=0.1", "lens.halo.radius=1", "lens.dirt.amount=9",
          "lens.threshold=0", "grade.saturation=0"}) {
        postProcessor->renderPass(scene, createPreset("default", concatenateLists({effectAssignments, {assignment}})));
        EXPECT_EQ(postProcessor->getExecutor().getCreatedObjectCount(), initialObjectCount) << assignment;
    }
}

TEST_P(ExecutorTest, OutputIsIndependentOfPresetAndPassOrder) {
    const gl::Texture scene(createTestImage({120, 100}));
    const StringList apertureAssignments = {"bloom.convolution.kernel=aperture"};
    const std::vector<std::pair<Preset, std::string>> cases = {
        {createPreset("convolution"), "final"},
        {createPreset("convolution", apertureAssignments), "final"},
        {createPreset("convolution", concatenateLists({apertureAssignments, {"bloom.convolution.blades=5"}})), "glow"},
        {createPreset("convolution"), "kernel.y2"},
        {createPreset("convolution"), "product"},
        {createPreset("convolution", {"lens.dirt.amount=3"}), "final"},
        {createPreset("cutout"), "final"},
        {createPreset("stretch", {"lens.dirt.amount=3"}), "final"}};
    std::vector<Image> expectedImages(cases.size());
    std::ranges::transform(cases, expectedImages.begin(), [&](const auto& testCase) {
        return PostProcessor(GetParam()).renderPass(scene, testCase.first, testCase.second).readPixels();
    });
    std::minstd_rand random(3);
    for (int iteration = 0; iteration < 60; ++iteration) {
        const std::size_t caseIndex = random() % cases.size();
        ASSERT_EQ(postProcessor->renderPass(scene, cases[caseIndex].first, cases[caseIndex].second).readPixels(),
                  expectedImages[caseIndex])
            << iteration;
    }
}

TEST_P(ExecutorTest, OutputIsIndependentOfPreviousFrames) {
    const Image scene = createTestImage({200, 1080});
    const Preset twoLevelPreset = createPreset("default", {"bloom.levels=2"});
    const DisplayImage expected = renderFinalImage(scene, twoLevelPreset);
    renderFinalImage(Image(scene.size, glm::vec3(1e4f)), createPreset("default", {"bloom.levels=9"}));
    EXPECT_EQ(renderFinalImage(scene, twoLevelPreset), expected);
}

using BackendComparisonTest = GpuTest;

TEST_F(BackendComparisonTest, OutputsMatchWithinTwoCodeValues) {
    if (!gl::hasComputeShaders()) GTEST_SKIP() << "The OpenGL driver does not support compute shaders.";
    std::vector<Preset> presets;
    for (const BuiltInPreset& builtIn : getBuiltInPresets()) presets.push_back(builtIn.preset);
    for (const char* key : {"bloom.precision", "bloom.quality", "bloom.filter.shape", "bloom.levels"}) {
        const Preset strongBloomPreset = createPreset("default", {"bloom.intensity=1"});
        for (const SettingValue& value : listAlternativeValues(findSetting(key), strongBloomPreset))
            presets.push_back(copyWithValue(strongBloomPreset, findSetting(key), value));
    }
    for (const std::string& name : getMethodPresetNames())
        presets.push_back(createPreset(name, {"bloom.precision=r11g11b10f"}));
    presets.push_back(createPreset("cascade", {"bloom.blur.mobile=true", "bloom.cascade.filtering=none"}));
    PostProcessor fragmentProcessor(Backend::Fragment);
    PostProcessor computeProcessor(Backend::Compute);
    for (const Size size : {Size{640, 1080}, {1281, 719}, {3, 5}}) {
        const gl::Texture scene(createTestImage(size));
        for (const Preset& preset : presets) {
            EXPECT_LE(computeMaxCodeError(fragmentProcessor.renderPass(scene, preset).readEncodedPixels(),
                                          computeProcessor.renderPass(scene, preset).readEncodedPixels()),
                      2)
                << formatSize(size) << formatPreset(preset);
        }
    }
}

}  // namespace
}  // namespace bloomlab::test
