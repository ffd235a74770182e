#include "presets/preset_file.h"
#include "tests/support/command_test.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using WindowProcessTest = WindowTest;

TEST_F(WindowProcessTest, RecoversSliderEditAfterProcessKill) {
    if (runShell("command -v xvfb-run && command -v xdotool", directory.getPath()).exitStatus != 0)
        GTEST_SKIP() << "xvfb-run or xdotool is not installed.";
    savePreset(directory / "preset.json", createPreset("haze"));
    const ui::Rect sliderBounds = getWidgetBounds("exposure");
    setenv("TEST_SCRIPT", PROJECT_DIRECTORY "/tests/ui/real_window.sh", 1);
    const ShellResult result =
        runShell(fmt::format(R"(xvfb-run -a -s '-screen 0 {}x24 -noreset' "$TEST_SCRIPT" {:.0f} {:.0f})",
                             formatSize(context.getSizeInPixels()), sliderBounds.min.x + sliderBounds.getWidth() / 2,
                             sliderBounds.min.y + 5),
                 directory.getPath());
    ASSERT_EQ(result.exitStatus, 0) << result.standardError;
    Preset savedPreset = loadPreset(directory / "preset.json");
    EXPECT_NEAR(std::exchange(savedPreset.exposureStops, createPreset("haze").exposureStops),
                16 * 40 / sliderBounds.getWidth(), 0.3);
    EXPECT_EQ(savedPreset, createPreset("haze"));
    EXPECT_TRUE(is_empty(directory / "empty"));
    EXPECT_TRUE(is_empty(directory / "config/bloomlab/recovery"));
    EXPECT_TRUE(exists(directory / "config/bloomlab/window.json"));
}

}  // namespace
}  // namespace bloomlab::test
