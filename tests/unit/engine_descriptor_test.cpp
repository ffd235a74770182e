// The contracts that the descriptor and the renderer of every engine must meet.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "presets/engines/engine_import.h"
#include "presets/engines/engine_json.h"
#include "presets/engines/godot/godot_file.h"
#include "presets/preset_file.h"
#include "presets/runtime_parameters.h"
#include "renderer/fit/parameter_spaces.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

class EngineContractTest : public testing::TestWithParam<BloomMethod> {
protected:
    const EngineDescriptor& engine = getEngineDescriptor(GetParam());
    Preset preset = createEnginePreset(GetParam());
};

INSTANTIATE_TEST_SUITE_P(, EngineContractTest, testing::ValuesIn(listEngineMethods()),
                         [](const auto& parameter) { return getEngineDescriptor(parameter.param).getKeyPrefix(); });

TEST_P(EngineContractTest, RuntimeParametersRoundTrip) {
    setExposure(preset, -2);
    setIntensity(preset, 0.25f);
    setThreshold(preset, 2);
    const RuntimeParameters parameters = getRuntimeParameters(preset);
    EXPECT_EQ(parameters.exposureStops, -2);
    EXPECT_EQ(parameters.intensity, 0.25f);
    EXPECT_NEAR(parameters.threshold, 2, 0.01);
}

TEST_P(EngineContractTest, RuntimeParametersAreClampedByOwnSettings) {
    setExposure(preset, 100);
    setIntensity(preset, 1e9f);
    setThreshold(preset, 1e30f);
    const ParameterBindings bindings = engine.getParameterBindings(preset);
    for (const std::string& key : {bindings.exposure.key, bindings.intensity.key, bindings.threshold.key}) {
        const Setting& setting = findSetting(key);
        EXPECT_EQ(setting.engine, GetParam()) << key;
        EXPECT_EQ(std::get<float>(setting.accessor.getValue(preset)), std::get<FloatType>(setting.type).validRange.max)
            << key;
    }
}

TEST_P(EngineContractTest, BloomIsEnabledByDefaultAndCanBeDisabled) {
    EXPECT_TRUE(isBloomEnabled(preset));
    disableBloom(preset);
    EXPECT_FALSE(isBloomEnabled(preset));
}

TEST_P(EngineContractTest, EveryChoiceRoundTripsThroughJson) {
    for (const Setting* setting : getEngineSettings(GetParam())) {
        if (!std::holds_alternative<EnumType>(setting->type)) continue;
        for (const std::string& choiceKey : getChoiceNames(setting->key)) {
            setValueFromText(preset, *setting, choiceKey);
            EXPECT_EQ(parseEngineJson(formatEngineJson(preset)).preset, preset) << setting->key << "=" << choiceKey;
        }
    }
}

TEST_P(EngineContractTest, JsonImportIgnoresKeysWithoutEffect) {
    Json document = Json::parse(formatEngineJson(preset));
    for (const char* name : {"mipmapBlur", "resolution", "kernelSize", "resolutionScale"})
        document["settings"][name] = 1;
    EXPECT_EQ(parseEngineJson(document.dump()).preset, preset);
}

TEST_P(EngineContractTest, FitParametersAreOwnSettingsWithValidValues) {
    for (const FitParameterSpace& space : listParameterSpaces(preset)) {
        applyAssignments(preset, space.initialAssignments);
        applyAssignments(preset, space.levelCacheAssignments);
        for (const auto& parameters : {space.compositeParameters, space.blurParameters}) {
            for (const ContinuousParameter& parameter : parameters) {
                const Setting& setting = findSetting(parameter.key);
                const Range validRange = std::get<FloatType>(setting.type).validRange;
                EXPECT_EQ(setting.engine, GetParam()) << parameter.key;
                EXPECT_TRUE(validRange.containsValue(parameter.range.min) &&
                            validRange.containsValue(parameter.range.max))
                    << parameter.key;
            }
        }
        EXPECT_TRUE(findSetting(space.compositeChoices.at(0).key).hasTag(SettingTag::Tonemapping));
    }
}

TEST_P(EngineContractTest, FitWithoutBloomVariesExposureButNotIntensity) {
    disableBloom(preset);
    const std::vector<FitParameterSpace> spaces = listParameterSpaces(preset);
    ASSERT_EQ(spaces.size(), 1U);
    const auto isVaried = [&](const ParameterBinding& binding) {
        return std::ranges::contains(spaces[0].compositeParameters, binding.key, &ContinuousParameter::key);
    };
    EXPECT_TRUE(isVaried(engine.getParameterBindings(preset).exposure));
    EXPECT_FALSE(isVaried(engine.getParameterBindings(preset).intensity));
    applyAssignments(preset, spaces[0].initialAssignments);
    EXPECT_FALSE(isBloomEnabled(preset));
}

TEST_P(EngineContractTest, IgnoresProjectSettingsOfOtherEngines) {
    const SettingAssignments projectSettings = createGodotProjectSettings(GodotVersion::Before46);
    EXPECT_EQ(createEnginePreset(GetParam(), projectSettings) == preset, GetParam() != BloomMethod::Godot4);
}

TEST(EngineRegistryTest, DetectsMissingDuplicateAndMisplacedEntries) {
    using Entry = MethodEntry<const EngineDescriptor&()>;
    constexpr Entry none = {BloomMethod::None, getBevyDescriptor};
    constexpr Entry bevy = {BloomMethod::Bevy, getBevyDescriptor};
    static_assert(hasEntryPerMethod(std::array{none}, MethodKind::None));
    static_assert(!hasEntryPerMethod(std::array{bevy}, MethodKind::Engine));
    static_assert(!hasEntryPerMethod(std::array{none, none}, MethodKind::None));
    static_assert(!hasEntryPerMethod(std::array{none, bevy}, MethodKind::None));
    EXPECT_THROW(getEngineDescriptor(BloomMethod::Pyramid), std::logic_error);
}

TEST(EngineRegistryTest, UpdateRejectsFileOfOtherEngineAndJson) {
    const Preset godot3Preset = createEnginePreset(BloomMethod::Godot3);
    const std::string godot4Text = formatGodotResource(createEnginePreset(BloomMethod::Godot4));
    EXPECT_EQ(captureErrorMessage([&] { updateEngineFile(godot4Text, godot3Preset); }),
              "file is a Godot 4 file; expected a Godot 3 file");
    EXPECT_EQ(captureErrorMessage([&] { updateEngineFile(formatEngineJson(godot3Preset), godot3Preset); }),
              "file is JSON; expected a Godot resource or scene");
}

TEST(SettingChoiceTest, DisplayNamesAreUniqueWithinEachSetting) {
    for (const Setting& setting : getSettings()) {
        const auto* enumType = std::get_if<EnumType>(&setting.type);
        if (!enumType) continue;
        const StringList names = enumType->listDisplayNames();
        EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size()) << setting.key;
    }
    EXPECT_THAT(std::get<EnumType>(findSetting("tonemap.curve").type).listDisplayNames(),
                testing::Contains("ACES (Hill)"));
}

TEST(SettingParserTest, ReturnsErrorsWithoutThrowing) {
    using enum AssignmentError::Cause;
    for (const auto& [text, cause] : {std::pair("exposure", InvalidText),
                                      {"zebra=1", InvalidText},
                                      {"exposure=99", InvalidText},
                                      {"bloom.mask=missing.png", UnreadableFile}}) {
        const auto assignment = parseAssignment(text);
        ASSERT_FALSE(assignment.has_value()) << text;
        EXPECT_EQ(assignment.error().cause, cause) << text;
    }
    EXPECT_EQ(parseAssignment("exposure=2").value().value, SettingValue(2.0f));
    EXPECT_FALSE(parseSettingsJson("{").has_value());
    EXPECT_FALSE(parseSettingsJson(R"({"a": 1, "a": 2})").has_value());
}

}  // namespace
}  // namespace bloomlab::test
