#include <clocale>
#include <cstdlib>

#include "presets/engines/godot/godot_file.h"
#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "renderer/report/requirement.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

/// Sets LC_NUMERIC to a decimal-comma locale. bloomlab never calls setlocale, but desktop libraries loaded into the
/// process may.
class LocaleTest : public CommandTest {
protected:
    void SetUp() override {
        ASSERT_EQ(runShell("localedef -i de_DE -f ISO-8859-1 ./comma", workDirectory.getPath()).exitStatus, 0);
        setenv("LOCPATH", workDirectory.getPath().c_str(), 1);
        ASSERT_NE(std::setlocale(LC_NUMERIC, "comma"), nullptr);
        ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    }
    void TearDown() override {
        std::setlocale(LC_NUMERIC, "C");
        unsetenv("LOCPATH");
    }
};

TEST_F(LocaleTest, PreservesDecimalPointsAndNonAsciiPathsInCommaLocale) {
    const Preset preset = createPreset("default", {"exposure=0.25"});
    EXPECT_EQ(parsePreset(formatPreset(preset)).exposureStops, 0.25f);
    EXPECT_EQ(roundToSignificantDigits(0.1234, 2), 0.12);
    EXPECT_EQ(Requirement("flicker<0.5").findViolation({{"flicker", "", 0.25}}), std::nullopt);
    const std::string godotText = "[gd_resource type=\"Environment\" format=3]\n[resource]\nglow_intensity = 0.3\n";
    EXPECT_EQ(parseGodotFile(godotText).preset.godot4.version, GodotVersion::Before46);

    create_directory(workDirectory / "été bleu");
    workDirectory.writeFile("été bleu/Grün.CUBE", "LUT_1D_SIZE 2\n0.25 0.25 0.25\n0.25 0.25 0.25\n");
    workDirectory.writeFile("été bleu/Ça va.JSON",
                            R"({"version": 1, "grade": {"lut": "Grün.CUBE"}, "display": {"dither": false}})");
    const Result result = runShell(
        R"(LC_ALL=comma "$TEST_PROGRAM" render --input in.exr --preset 'été bleu/Ça va.JSON' -o 'été bleu/ü.PNG')",
        workDirectory.getPath());
    ASSERT_EQ(result.exitStatus, 0) << result.standardError;
    EXPECT_EQ(encodeSrgb(loadImage(workDirectory / "été bleu/ü.PNG")).getPixel(3, 3).g, 64);
}

}  // namespace
}  // namespace bloomlab::test
