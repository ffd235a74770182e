#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "presets/common/overloaded.h"
#include "presets/engines/engine_import.h"
#include "presets/engines/godot/godot_file.h"
#include "presets/engines/godot/godot_levels.h"
#include "presets/engines/unity_urp/unity_file.h"
#include "presets/settings/setting_value.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::string environmentHeader = "[gd_resource type=\"Environment\" format=3]\n\n[resource]\n";

TEST(GodotUpdateTest, AppendsKeysAfterMultilineString) {
    const std::string text = readFileContents(getTestDataPath("faults/into_multiline_string.tres"));
    const std::string updated = updateGodotFile(text, createPreset("godot4")).text;
    EXPECT_THAT(updated, HasSubstr("metadata/note = \"first line\nsecond line\"\n"));
    EXPECT_EQ(parseGodotFile(updated).preset, createPreset("godot4"));
}

TEST(GodotUpdateTest, DisablingGlowKeepsItsOtherValues) {
    const std::string text = environmentHeader + "glow_enabled = true\nglow_intensity = 2.5\n";
    EXPECT_THAT(updateGodotFile(text, createPreset("godot4", {"godot4.glow_enabled=false"})).text,
                HasSubstr("glow_enabled = false\nglow_intensity = 2.5\n"));
}

TEST(GodotUpdateTest, RejectsEnablingDisabledEffect) {
    const Preset adjustedPreset = createPreset("godot4", {"godot4.adjustment_enabled=true"});
    for (const std::string key : {"glow_map", "adjustment_color_correction"}) {
        const std::string text = environmentHeader + key + " = ExtResource(\"1\")\n";
        EXPECT_THAT(captureErrorMessage([&] { updateGodotFile(text, adjustedPreset); }),
                    AllOf(HasSubstr("disabled"), HasSubstr(key)));
    }
}

TEST(GodotUpdateTest, SyntaxErrorNamesItsLine) {
    for (const std::string line :
         {"text = \"open", "list = [1, 2", "<<<<<<< HEAD", "glow_bloom =", "[node name=\"A\""}) {
        EXPECT_THAT(
            captureErrorMessage([&] { updateGodotFile(environmentHeader + line + "\n", createPreset("godot4")); }),
            HasSubstr("line 4:"))
            << line;
    }
}

TEST(GodotLevelsTest, ClearsUnrenderedLevelsAndKeepsEffectiveWeights) {
    GodotSettings godot = {.levelWeights = {0.005f, 40, 0, 0, 0.3f, 0, 0.1f}, .isNormalized = true};
    const auto weights = computeGodot4LevelWeights(godot);
    EXPECT_THAT(findUnrenderedLevels(godot), testing::ElementsAre(5, 7));
    clearUnrenderedLevels(godot);
    EXPECT_THAT(findUnrenderedLevels(godot), testing::IsEmpty());
    EXPECT_EQ(computeGodot4LevelWeights(godot), weights);
    EXPECT_GT(weights[0], 0);
    EXPECT_THAT(findUnrenderedLevels({.levelWeights = {1, 0, 0, 0, 0, 0, 0.01f}}), testing::ElementsAre(7));
}

TEST(UnityUpdateTest, ActivatingComponentDisablesItsOtherOverrides) {
    const std::string text = readFileContents(getTestDataPath("faults/into_inactive_component.asset"));
    const Preset higherExposurePreset = createPreset("unity-urp", {"unity_urp.ColorAdjustments.postExposure=1"});
    const FileUpdate update = updateUnityFile(text, higherExposurePreset);
    EXPECT_THAT(update.text, HasSubstr("  saturation:\n    m_OverrideState: 0\n    m_Value: -100\n"));
    EXPECT_THAT(update.changes, Contains(KeyChange{"ColorAdjustments.saturation.m_OverrideState", "1", "0"}));
    EXPECT_EQ(parseUnityFile(update.text).preset, higherExposurePreset);
    EXPECT_THAT(updateUnityFile(text, createPreset("unity-urp")).text,
                HasSubstr(text.substr(text.find("--- !u!114 &2"))));
}

TEST(EngineUpdateTest, PreservesInactiveSettings) {
    const std::string profile = replaceAll(
        updateUnityFile(createEmptyUnityProfile("mine"), createPreset("unity-urp")).text, "active: 1", "active: 0");
    EXPECT_THAT(updateUnityFile(profile, createPreset("unity-urp", {"unity_urp.Bloom.intensity=0"})).changes,
                testing::Each(testing::Field(&KeyChange::key, testing::StartsWith("Tonemapping"))));
    const std::string text = environmentHeader + "glow_map = ExtResource(\"1\")\nglow_map_strength = 0.0\n";
    EXPECT_THAT(updateGodotFile(text, createPreset("godot4")).text, testing::StartsWith(text));
}

TEST(EngineUpdateTest, KeepsCarriageReturnLineEndings) {
    const auto convertLineEndings = [](const std::string& text) { return replaceAll(text, "\n", "\r"); };
    const std::string profile = readFileContents(getTestDataPath("faults/into_inactive_component.asset"));
    EXPECT_EQ(updateUnityFile(convertLineEndings(profile), createPreset("unity-urp")).text,
              convertLineEndings(updateUnityFile(profile, createPreset("unity-urp")).text));
    EXPECT_EQ(updateGodotFile(convertLineEndings(environmentHeader), createPreset("godot4")).text,
              convertLineEndings(updateGodotFile(environmentHeader, createPreset("godot4")).text));
}

TEST(UnityUpdateTest, RejectsLayoutThatWouldBeCorrupted) {
    const std::string text = readFileContents(getTestDataPath("faults/into_inactive_component.asset"));
    const Preset preset = createPreset("unity-urp", {"unity_urp.Bloom.intensity=2"});
    // Through this alias, an edit of the intensity would also change maxIterations.
    const std::string aliasedProfile =
        replaceAll(replaceAll(text, "m_Value: 1\n", "m_Value: &a 1\n"), "m_Value: 6", "m_Value: *a");
    EXPECT_THAT(captureErrorMessage([&] { updateUnityFile(aliasedProfile, preset); }),
                AnyOf(HasSubstr("was not updated"), HasSubstr("not YAML")));
    const std::string terminatedProfile = replaceAll(text, "--- !u!114 &2", "...\n--- !u!114 &2");
    EXPECT_THAT(captureErrorMessage([&] { updateUnityFile(terminatedProfile, preset); }), HasSubstr("was not updated"));
    EXPECT_THAT(captureErrorMessage([&] { updateUnityFile(text + "  active: 1\n", preset); }),
                HasSubstr("duplicate key"));
}

/// Generates engine files in many layouts, and presets to write into them.
class EngineUpdatePropertyTest : public testing::Test {
protected:
    int generateIndex(std::size_t count) { return static_cast<int>(generator_() % count); }
    bool generateBool() { return generateIndex(2) == 0; }
    std::string selectRandomItem(const StringList& items) { return items[generateIndex(items.size())]; }

    Preset generatePreset(BloomMethod method) {
        Preset preset = {.bloom = {.method = method}};
        const auto generateFloat = [&](Range range) {
            return std::lerp(range.min, range.max, generateIndex(9) / 8.0f);
        };
        for (const Setting* setting : getEngineSettings(method)) {
            setting->accessor.setValue(
                preset,
                std::visit(
                    Overloaded{[&](const FloatType& type) -> SettingValue { return generateFloat(type.sliderRange); },
                               [&](const IntegerType& type) -> SettingValue {
                                   return type.min + generateIndex(type.max - type.min);
                               },
                               [&](const EnumType& type) -> SettingValue { return generateIndex(type.choices.size()); },
                               [&](ColorType /*type*/) -> SettingValue { return Rgb{generateFloat({0, 1}), 0.5f, 1}; },
                               [&](auto /*booleanType*/) -> SettingValue { return generateIndex(4) > 0; }},
                    setting->type));
        }
        return preset;
    }

    static void expectEffectiveSettings(const Preset& actual, const Preset& expected, const StringList& skippedKeys) {
        for (const Setting* setting : getEngineSettings(expected.bloom.method)) {
            const auto isSkipped = [&](const std::string& key) { return setting->key.contains(key); };
            if (!setting->isActive(expected) || std::ranges::any_of(skippedKeys, isSkipped)) continue;
            EXPECT_EQ(formatValue(*setting, actual), formatValue(*setting, expected)) << setting->key;
        }
    }

    struct GodotStatement {
        std::string key;
        std::string separator;
        std::string value;
        std::string suffix;
    };

    std::string generateGodotValue() {
        return selectRandomItem({"\"first\nglow_bloom = 1\n[resource]\n\"", R"("a \" ; [ \\")", "&\"name\"",
                                 "Color( 1, 0.5, 0, 1 )", "{\n\"a\": [1,\n[2, \"]\"]], ; comment \"\nglow_bloom: 1\n}",
                                 "[\n[1],\n[2]\n]", "null", "Array[int]([1,\n2])", "\"夕焼け\"",
                                 "Object(InputEventKey,\"keycode\":32\n)", "-1e-05"});
    }

    std::vector<GodotStatement> generateGodotStatements(BloomMethod method) {
        std::vector<GodotStatement> statements;
        const auto addStatement = [&](const std::string& key, const std::string& value) {
            statements.push_back({key, selectRandomItem({" = ", "=", "\t=  ", " =\n"}), value,
                                  selectRandomItem({"", "", " ", " ; a \"note"})});
        };
        for (const std::string& line : splitString(formatGodotResource(generatePreset(method)), '\n')) {
            if (line.contains(" = ") && generateBool())
                addStatement(splitString(line, ' ').front(), splitString(line, ' ').back());
            if (generateIndex(8) == 0)
                addStatement(fmt::format("metadata/key{}", statements.size()), generateGodotValue());
        }
        return statements;
    }

    /// Returns the component `document` with a random layout, random override states and an unmodeled parameter.
    std::string generateUnityComponent(const std::string& document) {
        const StringList lines = splitString(document.substr(document.find("  active: 1\n") + 12), '\n');
        std::string text =
            fmt::format("{}  active: {:d}\n", document.substr(0, document.find("  active:")), generateBool());
        for (std::size_t index = 0; index + 3 < lines.size(); index += 3) {
            const std::string value = lines[index + 2].substr(std::string_view("    m_Value: ").size());
            const std::string format =
                selectRandomItem({"", "{}\n    m_OverrideState: {:d}\n    m_Value: {}\n    min: 0\n",
                                  "{0}\n    m_Value: {2} # note\n    m_OverrideState: '{1:d}'\n",
                                  "{} {{m_OverrideState: {:d}, m_Value: {}}}\n"});
            text += fmt::format(fmt::runtime(format), lines[index], generateBool(),
                                replaceAll(value, ", b:", ",\n      b:"));
        }
        return text + fmt::format("  dirtIntensity:\n    m_OverrideState: {:d}\n    m_Value: 5\n", generateBool()) +
               selectRandomItem(
                   {"", "  note: 'é --- !u!114 &7\n    m_Value: 3'\n", "  text: |\n    intensity:\n\n", "# end\n"});
    }

    std::string generateUnityProfile() {
        Preset preset = generatePreset(BloomMethod::UnityUrp);
        preset.urp.postExposure = 1;
        const std::string completeProfile = updateUnityFile(createEmptyUnityProfile("profile"), preset).text;
        const StringList documents = splitString(replaceAll(completeProfile, "--- ", "\x01--- "), '\x01');
        std::string componentList;
        StringList body = {"--- !u!28 &5\nTexture2D:\n  m_Name: embedded\n"};
        for (int index = 0; index < 3; ++index) {
            if (generateIndex(4) == 0) continue;
            componentList += fmt::format("\n  - {{fileID: {}}}", 1001 + index);
            body.push_back(generateUnityComponent(documents.at(2 + index)));
        }
        body.push_back(replaceAll(createEmptyUnityProfile("profile").substr(documents[0].size()), " []",
                                  componentList.empty() ? " []" : componentList));
        std::ranges::rotate(body, body.begin() + generateIndex(body.size()));
        return fmt::format("{}{}", documents[0], fmt::join(body, ""));
    }

private:
    std::mt19937 generator_{20270107};
};

TEST_F(EngineUpdatePropertyTest, GodotFileChangesOnlyInListedKeys) {
    for (int iteration = 0; iteration < 500 && !HasFailure(); ++iteration) {
        const BloomMethod method = generateBool() ? BloomMethod::Godot3 : BloomMethod::Godot4;
        const int version = method == BloomMethod::Godot3 ? 2 : 3;
        const bool isScene = generateBool();
        const std::string prefix =
            selectRandomItem({"", "\xEF\xBB\xBF", "; comment\n"}) +
            (isScene ? fmt::format("[gd_scene format={}]\n[sub_resource type=\"Sky\" id=1]\nglow_bloom = {}\n"
                                   "[sub_resource id=\"a ] b\" type=\"Environment\"]",
                                   version, generateGodotValue())
                     : fmt::format("[gd_resource type=\"Environment\" format={}]\n\n[resource]", version));
        const std::string suffix =
            isScene ? "\n\n[node name=\"A\" groups=[\n\"b\",\n]]\nglow_enabled = " + generateGodotValue()
                    : selectRandomItem({"", "\n", "\n\n; end\n"});
        const std::string lineEnding = selectRandomItem({"\n", "\r\n"});
        std::vector<GodotStatement> statements = generateGodotStatements(method);
        const auto formatFile = [&] {
            std::string text = prefix;
            for (const auto& [key, separator, value, trailer] : statements)
                text += fmt::format("\n{}{}{}{}", key, separator, value, trailer);
            return replaceAll(text + suffix, "\n", lineEnding);
        };
        const std::string original = formatFile();
        SCOPED_TRACE(original);
        const Preset preset = generatePreset(method);
        const FileUpdate update = updateGodotFile(original, preset);
        for (const auto& [key, oldValue, newValue] : update.changes) {
            if (!oldValue) statements.push_back({key, " = "});
            const auto statement = std::ranges::find(statements, key, &GodotStatement::key);
            EXPECT_EQ(std::exchange(statement->value, newValue), oldValue.value_or("")) << key;
        }
        EXPECT_EQ(update.text, formatFile());
        expectEffectiveSettings(
            parseGodotFile(update.text, createGodotProjectSettings(getGodotSettings(preset).version)).preset, preset,
            {"godot4.upscale_bicubic", getGodotSettings(preset).isAdjustmentEnabled ? "?" : "adjustment"});
        EXPECT_THAT(updateGodotFile(update.text, preset).changes, testing::IsEmpty());
    }
}

/// The number of lines of `original` that are not in its longest common subsequence with `updated`.
std::size_t countChangedLines(const std::string& original, const std::string& updated) {
    const StringList originalLines = splitString(original, '\n');
    std::vector<std::size_t> lengths(originalLines.size() + 1);
    for (const std::string& line : splitString(updated, '\n')) {
        for (std::size_t index = 1, diagonal = 0; index < lengths.size(); ++index) {
            const std::size_t length =
                line == originalLines[index - 1] ? diagonal + 1 : std::max(lengths[index], lengths[index - 1]);
            diagonal = std::exchange(lengths[index], length);
        }
    }
    return originalLines.size() - lengths.back();
}

TEST_F(EngineUpdatePropertyTest, UnityProfileChangesOnlyInListedKeys) {
    for (int iteration = 0; iteration < 200 && !HasFailure(); ++iteration) {
        const std::string original = selectRandomItem({"", "\xEF\xBB\xBF"}) +
                                     replaceAll(generateUnityProfile(), "\n", selectRandomItem({"\n", "\r\n"}));
        SCOPED_TRACE(original);
        const Preset preset = generatePreset(BloomMethod::UnityUrp);
        const FileUpdate update = updateUnityFile(original, preset);
        const ImportResult importResult = parseUnityFile(update.text);
        expectEffectiveSettings(importResult.preset, preset, {"version", preset.urp.intensity == 0 ? "Bloom." : "?"});
        EXPECT_EQ(importResult.preset.urp.intensity, preset.urp.intensity);
        EXPECT_EQ(importResult.unsupportedFeatures, parseUnityFile(original).unsupportedFeatures);
        const auto replacedCount =
            std::ranges::count_if(update.changes, [](const KeyChange& change) { return change.oldValue.has_value(); });
        EXPECT_LE(countChangedLines(original, update.text),
                  replacedCount + (original.contains("components: []") ? 1 : 0));
        EXPECT_EQ(std::ranges::count(update.text, '\r'),
                  original.contains('\r') ? std::ranges::count(update.text, '\n') : 0);
        EXPECT_THAT(updateUnityFile(update.text, preset).changes, testing::IsEmpty());
    }
}

}  // namespace
}  // namespace bloomlab::test
