#include <gmock/gmock.h>

#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;
using FileActionsTest = WindowTest;

TEST_F(FileActionsTest, SliderEditPersistsAfterSaveAndReopen) {
    dragWidget("bloom.intensity", 0.2f, 0.7f);
    const Preset editedPreset = getCurrentPreset();
    const DisplayImage editedImage = readViewedPass();
    EXPECT_NEAR(editedPreset.bloom.intensity, 0.7, 0.03);
    EXPECT_TRUE(workbench.getActiveDocument().isModified());

    clickWidget("preset.save");
    submitText("my 100% ##preset");
    EXPECT_EQ(loadPreset(directory / "my 100% ##preset.json"), editedPreset);
    EXPECT_FALSE(workbench.getActiveDocument().isModified());

    clickWidget("preset");
    clickWidget("neon");
    EXPECT_EQ(getCurrentPreset(), createPreset("neon"));

    clickWidget("File");
    clickWidget("Open preset...");
    clickWidget("my 100% ##preset.json");
    clickWidget("Open");
    EXPECT_EQ(getCurrentPreset(), editedPreset);
    EXPECT_EQ(readViewedPass(), editedImage);
}

TEST_F(FileActionsTest, FileBrowserNavigatesDirectories) {
    create_directory(directory / "presets");
    savePreset(directory / "presets/nested.JSON", createPreset("haze"));
    pressKey(SDLK_o, KMOD_LCTRL);
    EXPECT_FALSE(isWidgetVisible("lights.exr"));
    clickWidget("presets/");
    clickWidget("presets/");
    EXPECT_TRUE(isWidgetVisible("nested.JSON"));
    clickWidget("Up");
    EXPECT_TRUE(isWidgetVisible("presets/"));
    pressKey(SDLK_ESCAPE);
    EXPECT_FALSE(workbench.getDialogs().hasOpenDialog());
}

TEST_F(FileActionsTest, OpensDroppedImageAndPreset) {
    saveImage(directory / "other.png", createTestImage({50, 40}));
    savePreset(directory / "haze.json", createPreset("haze"));
    dropFile(directory / "other.png");
    dropFile(directory / "haze.json");
    EXPECT_EQ(readViewedPass().size, (Size{50, 40}));
    EXPECT_EQ(getCurrentPreset(), createPreset("haze"));
}

TEST_F(FileActionsTest, InvalidFileLeavesPresetAndImageUnchanged) {
    clickWidget("exposure", 0.7f);
    const DisplayImage imageBefore = readViewedPass();
    dropFile(directory.writeFile("invalid.json", R"({"version": 1, "bloom": {"levels": 0}})"));
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("invalid.json: bloom.levels is 0"));
    dropFile(directory.writeFile("invalid.exr", "v/1\x01 and no more"));
    EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr("invalid.exr"));
    EXPECT_FALSE(workbench.getDialogs().hasOpenDialog());
    EXPECT_EQ(readViewedPass(), imageBefore);
}

TEST_F(FileActionsTest, DiscardingUnsavedEditsRequiresConfirmation) {
    clickWidget("exposure", 0.7f);
    const Preset editedPreset = getCurrentPreset();
    clickWidget("preset");
    clickWidget("haze");
    clickWidget("Cancel");
    EXPECT_EQ(getCurrentPreset(), editedPreset);

    sendEvent({.type = SDL_QUIT});
    clickWidget("Save");
    submitText(std::string(300, 'x'));
    EXPECT_TRUE(workbench.getNotifications().getNotification().isError());
    EXPECT_FALSE(workbench.shouldExit());

    sendEvent({.type = SDL_QUIT});
    clickWidget("Save");
    submitText((directory / "saved").string());
    EXPECT_EQ(loadPreset(directory / "saved.json"), editedPreset);
    EXPECT_TRUE(workbench.shouldExit());
}

TEST_F(FileActionsTest, OverwritingFileRequiresConfirmation) {
    directory.writeFile("existing.json", "original");
    clickWidget("preset.save_as");
    submitText("existing");
    EXPECT_EQ(readFileContents(directory / "existing.json"), "original");
    clickWidget("Replace");
    EXPECT_EQ(loadPreset(directory / "existing.json"), getCurrentPreset());
}

TEST_F(FileActionsTest, SaveCommitsValueInActiveTextField) {
    savePreset(directory / "preset.json", Preset{});
    dropFile(directory / "preset.json");
    clickWidget("exposure.field");
    typeText("1.25");
    pressKey(SDLK_s, KMOD_LCTRL);
    EXPECT_EQ(loadPreset(directory / "preset.json").exposureStops, 1.25f);
}

TEST_F(FileActionsTest, NonexistentDirectoryKeepsDialogOpen) {
    clickWidget("preset.save_as");
    submitText("missing/a.json");
    ASSERT_TRUE(workbench.getDialogs().hasOpenDialog());
    submitText("a.json");
    EXPECT_EQ(loadPreset(directory / "a.json"), getCurrentPreset());
}

}  // namespace
}  // namespace bloomlab::test
