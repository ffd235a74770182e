#include <gmock/gmock.h>

#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

using FileWatcherTest = PresetFileTest;

TEST_F(FileWatcherTest, ReloadsPresetAndKeepsLastValidOneIfTruncated) {
    directory.writeFile("preset.json", R"({"version": 1, "expo)");
    triggerFilePoll();
    EXPECT_EQ(getCurrentPreset(), createPreset("haze"));
    EXPECT_EQ(workbench.getNotifications().getNotification().type, Notification::Type::Persistent);
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("preset.json"));

    savePreset(directory / "temporary", createPreset("neon"));
    rename(directory / "temporary", presetPath);
    triggerFilePoll();
    EXPECT_EQ(readViewedPass(), renderInitialImage(createPreset("neon")));
    EXPECT_FALSE(workbench.getActiveDocument().isModified());
    EXPECT_EQ(workbench.getNotifications().getNotification().type, Notification::Type::Transient);
}

TEST_F(FileWatcherTest, ReloadOverUnsavedEditsRequiresConfirmation) {
    clickWidget("exposure", 0.7f);
    const Preset editedPreset = getCurrentPreset();
    savePreset(presetPath, createPreset("neon"));
    triggerFilePoll();
    clickWidget("Keep edits");
    triggerFilePoll();
    EXPECT_FALSE(workbench.getDialogs().hasOpenDialog());
    EXPECT_EQ(getCurrentPreset(), editedPreset);

    savePreset(presetPath, createPreset("noir"));
    triggerFilePoll();
    clickWidget("Reload");
    EXPECT_EQ(getCurrentPreset(), createPreset("noir"));
    pressKey(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(getCurrentPreset(), editedPreset);
}

TEST_F(FileWatcherTest, IgnoresFileChangeCausedBySave) {
    clickWidget("exposure", 0.7f);
    clickWidget("preset.save");
    clickWidget("exposure", 0.3f);
    triggerFilePoll();
    EXPECT_FALSE(workbench.getDialogs().hasOpenDialog());
    EXPECT_LT(getCurrentPreset().exposureStops, 0);
}

TEST_F(FileWatcherTest, ReloadsImageOnlyWhenFileIsComplete) {
    const DisplayImage imageBefore = readViewedPass();
    saveImage(directory / "next.exr", createTestImage({90, 70}));
    const std::string bytes = readFileContents(directory / "next.exr");
    directory.writeFile("lights.exr", bytes.substr(0, bytes.size() / 2));
    triggerFilePoll();
    EXPECT_EQ(readViewedPass(), imageBefore);
    EXPECT_EQ(workbench.getNotifications().getNotification().type, Notification::Type::Persistent);
    rename(directory / "next.exr", directory / "lights.exr");
    triggerFilePoll();
    EXPECT_EQ(readViewedPass().size, (Size{90, 70}));
}

TEST_F(FileWatcherTest, ReloadsFilesReferencedByPreset) {
    dropFile(directory.writeFile("grade.cube", "LUT_1D_SIZE 2\n1 1 1\n1 1 1"));
    triggerFilePoll();
    directory.writeFile("grade.cube", "LUT_1D_SIZE 2\n0 0 0");
    triggerFilePoll();
    EXPECT_EQ(workbench.getNotifications().getNotification().type, Notification::Type::Persistent);
    clickWidget("exposure", 0.7f);
    EXPECT_EQ(readViewedPass(), DisplayImage(initialImageSize, glm::u8vec4(255)));
    directory.writeFile("grade.cube", "LUT_1D_SIZE 2\n0 0 0\n0 0 0\n");
    triggerFilePoll();
    EXPECT_EQ(readViewedPass(), DisplayImage(initialImageSize, {0, 0, 0, 255}));
}

TEST_F(FileWatcherTest, PersistsLayoutAndRecentFiles) {
    clickWidget("tool.Probe");
    clickWidget("tab=Lens");
    const float panelLeft = getWidgetBounds("preset").min.x;
    dragWidget("split.panel", 0.5f, -20);
    EXPECT_LT(getWidgetBounds("preset").min.x, panelLeft - 50);
    const Workbench restartedWorkbench({{}, configDirectory.getPath()});
    EXPECT_EQ(restartedWorkbench.getPreferences(), workbench.getPreferences());

    selectItem("preset", "neon");
    selectItem("File", "Open recent");
    clickWidget("preset.json");
    EXPECT_EQ(getCurrentPreset(), createPreset("haze"));
}

}  // namespace
}  // namespace bloomlab::test
