#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

#include "presets/common/overloaded.h"
#include "presets/library.h"
#include "presets/preset_file.h"
#include "presets/settings/schema.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

std::string capturePresetParseError(const std::string& text) {
    return captureErrorMessage([&] { parsePreset(text); });
}

Preset generateRandomPreset(std::mt19937& generator) {
    const auto generateFloat = [&](Range range) {
        return std::uniform_real_distribution<float>(range.min, range.max)(generator);
    };
    const auto generateInteger = [&](int min, int max) {
        return std::uniform_int_distribution<int>(min, max)(generator);
    };
    const Overloaded generateValue = {
        [&](const FloatType& type) -> SettingValue { return generateFloat(type.validRange); },
        [&](const IntegerType& type) -> SettingValue {
            return type.min + type.step * generateInteger(0, (type.max - type.min) / type.step);
        },
        [&](const EnumType& type) -> SettingValue {
            return generateInteger(0, static_cast<int>(type.choices.size()) - 1);
        },
        [&](BooleanType) -> SettingValue { return generateInteger(0, 1) == 1; },
        [&](ColorType) -> SettingValue { return Rgb{generateFloat({}), generateFloat({}), generateFloat({})}; },
        [&](FileType) -> SettingValue {
            return generateInteger(0, 1) == 1 ? FilePath{} : canonical(FilePath(PROJECT_DIRECTORY "/LICENSE"));
        },
    };
    Preset preset;
    for (const Setting& setting : getSettings())
        setting.accessor.setValue(preset, std::visit(generateValue, setting.type));
    return preset;
}

TEST(PresetTest, RandomPresetsRoundTripExactly) {
    std::mt19937 generator(1);
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Preset preset = generateRandomPreset(generator);
        ASSERT_EQ(parsePreset(formatPreset(preset)), preset) << formatPreset(preset);
    }
}

TEST(PresetTest, SerializesVersionFirstAndShortestNumbers) {
    const std::string text =
        formatPreset(createPreset("default", {"bloom.intensity=0.3", "exposure=-0", "bloom.level.2.tint=1,.1,0"}));
    EXPECT_THAT(text, testing::StartsWith("{\n  \"version\": 1,\n  \"exposure\": 0,\n  \"bloom\": {\n"));
    EXPECT_THAT(text, HasSubstr("\"intensity\": 0.3,\n"));
    EXPECT_THAT(text, HasSubstr(R"("2": {"weight": 1, "tint": [1, 0.1, 0]},)"));
}

TEST(PresetTest, LoadsAllValuesOfVersionOneFile) {
    const Preset preset = loadPreset(PROJECT_DIRECTORY "/tests/data/preset_version_1.json");
    Preset expected = {.exposureStops = -1.5f,
                       .bloom = {.method = BloomMethod::Pyramid,
                                 .intensity = 0.3f,
                                 .blendMode = BlendMode::Add,
                                 .levelCount = 5,
                                 .spread = 0.25f,
                                 .filter = {.shape = FilterShape::Hexagon},
                                 .threshold = 1.2f,
                                 .knee = 0.1f,
                                 .clamp = 500,
                                 .fireflySuppression = 0.02f,
                                 .quality = BloomQuality::Fast,
                                 .precision = PixelFormat::R11g11b10f},
                       .toneCurve = ToneCurve::Exponential,
                       .display = {.encoding = DisplayEncoding::Gamma, .gamma = 2.4f, .hasDither = false}};
    expected.bloom.levelSettings[0] = {2, {1, 0.5f, 0.25f}};
    expected.bloom.levelSettings[8] = {0, {0, 0, 1}};
    EXPECT_EQ(preset, expected);
}

TEST(PresetTest, RoundTripPreservesEveryVersionOneKey) {
    const FilePath path = PROJECT_DIRECTORY "/tests/data/preset_version_1_complete.json";
    const Json expected = Json::parse(readFileContents(path)).flatten();
    const Json actual = Json::parse(formatPreset(loadPreset(path))).flatten();
    for (const auto& item : expected.items()) EXPECT_EQ(actual.at(item.key()), item.value()) << item.key();
}

TEST(PresetTest, ParsesByteOrderMarkCommentsAndDottedKeys) {
    const Preset expected = createPreset("default", {"bloom.levels=6", "bloom.filter.shape=box"});
    for (const char* text : {
             "\xEF\xBB\xBF{\"version\": 1,\r\n\"bloom\": {\"levels\": 6, \"filter\": {\"shape\": \"box\"}}}\r\n",
             "// mine\n{\"bloom\": {\"levels\": 6.0, /* wide */ \"filter\": {\"shape\": \"Box \"}}, \"version\": 1.0}",
             R"({"version": 1, "bloom.levels": 6, "bloom.filter.shape": "box", "display": {}})",
         }) {
        EXPECT_EQ(parsePreset(text), expected) << text;
    }
}

TEST(PresetTest, ParseErrorNamesKeyAndExpectedValue) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"("bloom": {"levels": 14})", "bloom.levels is 14; expected an integer from 1 to 9"},
        {R"("bloom": {"levels": 2.5})", "bloom.levels is 2.5; expected an integer"},
        {R"("bloom": {"intensity": "0.5"})", "bloom.intensity is \"0.5\"; expected a number from 0 to 100"},
        {R"("bloom": {"intensity": -1e300})", "bloom.intensity is -1e+300; expected"},
        {R"("bloom": {"intensity": {"a": 1}})", "bloom.intensity is {\"a\":1}; expected"},
        {R"("bloom": {"blend": "overlay"})", "bloom.blend is \"overlay\"; expected mix"},
        {R"("bloom": {"level": {"3": {"tint": [255, 0, 0]}}})",
         "bloom.level.3.tint is [255,0,0]; expected three numbers"},
        {R"("display": {"dither": null})", "display.dither is null; expected true or false"},
        {R"("bloom": {"filter": {"taps": 4}})",
         "bloom.filter.taps is 4; expected an integer from 3 to 7 in steps of 2"},
        {R"("grade": {"lut": 5})", "grade.lut is 5; expected the path of a file"},
        {R"("bloom": 3)", "bloom is 3; expected a JSON object"},
        {R"("bloom": {"treshold": 1})", "bloom.treshold is not a setting; did you mean bloom.threshold?"},
        {R"("blom": {"knee": 1})", "did you mean bloom.knee?"},
        {R"("intensity": 1)", "did you mean bloom.intensity?"},
        {R"("zebra": 1)", "zebra is not a setting; 'bloomlab list settings'"},
        {R"("bloom": {"knee": 1, "knee": 0})", "duplicate key bloom.knee"},
        {R"("bloom.knee": 1, "bloom": {"knee": 0})", "duplicate key bloom.knee"},
        {"\n\"exposure\": 1\n\"bloom\": {}", "line 3"},
        {R"("exposure": 1e999)", "1e999"},
        {"\"bloom\": " + std::string(100'000, '['), "nested deeper than the limit of 64"},
    };
    for (const auto& [body, message] : cases)
        EXPECT_THAT(capturePresetParseError("{\"version\": 1, " + body + "}"), HasSubstr(message));
}

TEST(PresetTest, ValidatesVersionBeforeOtherKeys) {
    EXPECT_THAT(capturePresetParseError(R"({"future": 1, "version": 2})"),
                HasSubstr("version is 2, from a newer bloomlab"));
    EXPECT_THAT(capturePresetParseError(R"({"version": "1"})"), HasSubstr("expected 1"));
    EXPECT_THAT(capturePresetParseError(R"({"exposure": 1})"), HasSubstr("version is missing"));
    EXPECT_THAT(capturePresetParseError("[1]"), HasSubstr("root value is a JSON array"));
}

TEST(PresetTest, AssignmentAcceptsSyntaxVariantsAndRejectsInvalidValues) {
    EXPECT_EQ(createPreset("default", {"exposure=+1"}).exposureStops, 1);
    EXPECT_EQ(createPreset("default", {" bloom.knee = .25 "}).bloom.knee, 0.25f);
    EXPECT_EQ(createPreset("default", {"tonemap.curve=\"NONE\""}).toneCurve, ToneCurve::None);
    EXPECT_FALSE(createPreset("default", {"display.dither=False"}).display.hasDither);
    EXPECT_EQ(createPreset("default", {"bloom.level.9.tint=[1, 0.5, 0]"}).bloom.levelSettings[8].tint,
              (Rgb{1, 0.5f, 0}));
    for (const char* invalidAssignment :
         {"exposure=nan", "exposure=inf", "exposure=1,5", "exposure=", "exposure=1x", "exposure=+-1", "exposure"}) {
        EXPECT_THAT(captureErrorMessage([&] { createPreset("default", {invalidAssignment}); }), HasSubstr("expected"))
            << invalidAssignment;
    }
}

TEST(PresetTest, LibraryContainsDefaultAndReferencePresets) {
    EXPECT_EQ(getBuiltInPresets().front().preset, Preset{});
    Preset reference;
    reference.bloom.levelCount = 6;
    EXPECT_EQ(findPreset("reference"), reference);
    EXPECT_THAT(captureErrorMessage([] { findPreset("refrence"); }), HasSubstr("did you mean reference?"));
}

TEST(PresetTest, EachMethodHasBuiltInPresetOfSameName) {
    for (const std::string& name : getMethodPresetNames()) {
        const std::string method = name == "reference" ? "pyramid" : name;
        EXPECT_EQ(findPreset(name).bloom.method, createPreset("default", {"bloom.method=" + method}).bloom.method);
    }
}

TEST(PresetTest, FilePathsAreRelativeToPresetDirectory) {
    const TemporaryDirectory directory;
    create_directories(directory / "game/presets");
    create_directories(directory / "game/Art é");
    directory.writeFile("game/Art é/Dust, \"1\".PNG", "x");
    const Preset original = loadPreset(
        directory.writeFile("game/a.json", R"({"version": 1, "lens.dirt.image": "Art é\\Dust, \"1\".PNG"})"));
    savePreset(directory / "game/presets/b.json", original);
    EXPECT_THAT(readFileContents(directory / "game/presets/b.json"),
                HasSubstr(R"("image": "../Art é/Dust, \"1\".PNG")"));

    std::filesystem::rename(directory / "game", directory / "moved");
    create_directory_symlink(directory / "moved/presets", directory / "link");
    const FilePath dirtPath = canonical(directory / "moved/Art é/Dust, \"1\".PNG");
    const Preset movedPreset = loadPreset(directory / "link/b.json");
    EXPECT_EQ(movedPreset.lens.dirt.imagePath, dirtPath);
    savePreset(directory / "link/c.json", movedPreset);
    EXPECT_EQ(loadPreset(directory / "moved/presets/c.json"), movedPreset);
    EXPECT_EQ(createPreset("default", {"lens.dirt.image=" + dirtPath.string()}), movedPreset);
    EXPECT_EQ(createPreset("default", {"bloom.mask=" + dirtPath.string(), "bloom.mask="}), Preset{});
}

TEST(PresetTest, MissingFileErrorNamesKeyAndPath) {
    const TemporaryDirectory directory;
    for (const std::string key : {"bloom.mask", "bloom.convolution.image", "lens.dirt.image", "grade.lut"}) {
        const auto path = directory.writeFile("a.json", R"({"version": 1, ")" + key + R"(": "art/missing.png"})");
        EXPECT_THAT(captureErrorMessage([&] { loadPreset(path); }),
                    HasSubstr("a.json: " + key +
                              ": file not found: " + (canonical(directory.getPath()) / "art/missing.png").string()));
    }
}

TEST(PresetTest, SchemaDescribesEverySetting) {
    const Json schema = createPresetSchema();
    for (const Setting& setting : getSettings()) {
        const Json* node = &schema;
        for (const std::string& keySegment : splitString(setting.key, '.'))
            node = &node->at("properties").at(keySegment);
        EXPECT_EQ(node->at("description"), setting.helpText);
    }
    EXPECT_EQ(schema["properties"]["bloom"]["properties"]["levels"]["maximum"], 9);
}

}  // namespace
}  // namespace bloomlab::test
