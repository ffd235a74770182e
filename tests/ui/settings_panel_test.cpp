
#include <algorithm>

#include "presets/library.h"
#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using SettingsPanelTest = WindowTest;

TEST_F(SettingsPanelTest, DraggingSliderUpdatesImage) {
    const DisplayImage imageBefore = readViewedPass();
    dragWidget("exposure", 0.5f, 1.2f);
    EXPECT_EQ(getCurrentPreset().exposureStops, 8);
    EXPECT_GT(computeMaxCodeError(readViewedPass(), imageBefore), 50);
    dragWidget("bloom.levels", 0.9f, 0.26f);
    EXPECT_EQ(getCurrentPreset().bloom.levelCount, 3);
}

TEST_F(SettingsPanelTest, EnumSettingUsesSegmentedControlOrDropDown) {
    clickWidget("bloom.filter.shape=Hexagon");
    clickWidget("tab=Detail");
    clickWidget("bloom.precision");
    clickWidget("RGB10A2");
    EXPECT_EQ(getCurrentPreset(), createPreset("default", {"bloom.filter.shape=hexagon", "bloom.precision=rgb10a2"}));
}

TEST_F(SettingsPanelTest, TypedValueMayExceedSliderRangeButNotValidRange) {
    clickWidget("bloom.intensity.field");
    submitText("2.5");
    EXPECT_EQ(getCurrentPreset().bloom.intensity, 2.5f);
    clickWidget("bloom.levels.field");
    submitText("14");
    EXPECT_EQ(getCurrentPreset().bloom.levelCount, Preset{}.bloom.levelCount);
    EXPECT_EQ(workbench.getNotifications().getNotification().text,
              "bloom.levels is 14; expected an integer from 1 to 9");
}

TEST_F(SettingsPanelTest, ShowsOnlyActiveSettings) {
    EXPECT_FALSE(isWidgetVisible("bloom.knee"));
    clickWidget("bloom.threshold");
    EXPECT_TRUE(isWidgetVisible("bloom.knee"));
    clickWidget("tab=Detail");
    EXPECT_TRUE(isWidgetVisible("bloom.level.7.tint"));
    EXPECT_FALSE(isWidgetVisible("bloom.level.8.weight"));
}

TEST_F(SettingsPanelTest, ShowsSettingsOfSelectedMethod) {
    clickWidget("preset");
    clickWidget("shaped");
    EXPECT_FALSE(isWidgetVisible("bloom.levels"));
    clickWidget("bloom.filter.operation=Max");
    clickWidget("bloom.filter.taps", 0.4f);
    EXPECT_EQ(getCurrentPreset(), createPreset("shaped", {"bloom.filter.operation=max", "bloom.filter.taps=5"}));
    clickWidget("bloom.method");
    clickWidget("Cascade");
    EXPECT_TRUE(isWidgetVisible("bloom.blur.width"));
    EXPECT_FALSE(isWidgetVisible("bloom.filter.taps"));
}

TEST_F(SettingsPanelTest, FileSettingIsSelectedValidatedAndCleared) {
    const DisplayImage imageBefore = readViewedPass();
    directory.writeFile("invalid.png", "not an image");
    savePng(directory / "black.png", DisplayImage({2, 2}));
    clickWidget("Prefilter");
    clickWidget("bloom.mask");
    submitText("black.png");
    EXPECT_GT(computeMaxCodeError(readViewedPass(), imageBefore), 20);
    clickWidget("bloom.mask");
    submitText("invalid.png");
    EXPECT_TRUE(workbench.getNotifications().getNotification().isError());
    EXPECT_EQ(getCurrentPreset().bloom.maskPath.filename(), "black.png");
    clickWidget("bloom.mask.clear");
    EXPECT_EQ(readViewedPass(), imageBefore);

    dropFile(directory.writeFile("White.CUBE", "LUT_1D_SIZE 2\n1 1 1\n1 1 1"));
    EXPECT_EQ(readViewedPass(), DisplayImage(imageBefore.size, glm::u8vec4(255)));
}

TEST_F(SettingsPanelTest, ViewedPassResetsToFinalWhenPresetRemovesIt) {
    clickWidget("pass");
    clickWidget("down.5");
    EXPECT_EQ(readViewedPass().size, (Size{5, 17}));
    clickWidget("bloom.levels", 0.02f);
    EXPECT_EQ(workbench.getViewer().passName, "final");
    pressKey(SDLK_2);
    EXPECT_EQ(workbench.getViewer().passName, "glow");
    EXPECT_EQ(workbench.getNotifications().getNotification().text, "");
}

TEST_F(SettingsPanelTest, ScreenshotMatchesViewedPass) {
    clickWidget("bloom.intensity", 0.8f);
    clickWidget("screenshot.save");
    submitText("screenshot");
    EXPECT_EQ(encodeSrgb(loadImage(directory / "screenshot.png")), readViewedPass());
}

TEST_F(SettingsPanelTest, DragCreatesOneUndoStep) {
    dragWidget("exposure", {{0.5f, 0.5f}, {0.6f, 0.5f}, {0.7f, 0.5f}, {0.8f, 0.5f}});
    const Preset presetAfterDrag = getCurrentPreset();
    clickWidget("bloom.blend=Add");
    pressKey(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(getCurrentPreset(), presetAfterDrag);
    pressKey(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(getCurrentPreset(), Preset{});
    EXPECT_FALSE(workbench.getActiveDocument().canUndo());
    pressKey(SDLK_y, KMOD_LCTRL);
    EXPECT_EQ(getCurrentPreset(), presetAfterDrag);
    clickWidget("bloom.blend=Screen");
    EXPECT_FALSE(workbench.getActiveDocument().canRedo());
}

TEST_F(SettingsPanelTest, UndoRestoresDiscardedEdits) {
    clickWidget("exposure", 0.8f);
    const Preset editedPreset = getCurrentPreset();
    selectItem("preset", "haze");
    clickWidget("Discard");
    selectItem("Edit", "Undo");
    EXPECT_EQ(getCurrentPreset(), editedPreset);
    EXPECT_EQ(workbench.getActiveDocument().getName(), "default");
    EXPECT_TRUE(workbench.getActiveDocument().isModified());
}

TEST_F(SettingsPanelTest, ModifiedSettingShowsIndicatorAndCanBeReset) {
    selectItem("preset", "neon");
    EXPECT_FALSE(isWidgetVisible("bloom.intensity.reset"));
    clickWidget("bloom.intensity", 0.9f);
    clickWidget("exposure", 0.7f);
    clickWidget("bloom.intensity.reset");
    EXPECT_EQ(getCurrentPreset().bloom, createPreset("neon").bloom);
    EXPECT_TRUE(isWidgetVisible("exposure.reset"));
    dragWidget("bloom.intensity", {{0.5f, 0.5f}}, SDL_BUTTON_RIGHT);
    clickWidget("Default: 0.2");
    EXPECT_EQ(getCurrentPreset().bloom.intensity, 0.2f);
}

TEST_F(SettingsPanelTest, SearchFindsSettingsInAnyTabOrCollapsedGroup) {
    EXPECT_FALSE(isWidgetVisible("bloom.firefly_suppression"));
    pressKey(SDLK_f, KMOD_LCTRL);
    typeText("SUPPRESSION firefly");
    EXPECT_TRUE(isWidgetVisible("bloom.firefly_suppression"));
    EXPECT_FALSE(isWidgetVisible("bloom.intensity"));
    clickWidget("search.clear");
    clickWidget("search");
    typeText("dither");
    clickWidget("display.dither");
    EXPECT_FALSE(getCurrentPreset().display.hasDither);
    clickWidget("search.clear");
    EXPECT_TRUE(isWidgetVisible("bloom.intensity"));
}

TEST_F(SettingsPanelTest, GalleryRendersEachPresetOnSourceImage) {
    create_directory(configDirectory / "presets");
    savePreset(configDirectory / "presets/dark.json", createPreset("default", {"exposure=-20"}));
    configDirectory.writeFile("presets/invalid.json", "{");
    configDirectory.writeFile("presets/web.json", R"({"engine": "three", "settings": {}})");
    clickWidget("tool.Gallery");
    std::map<std::string, Gallery::Entry> entries;
    for (const auto& entry : workbench.getGallery().getEntries({128, 72}, workbench.getViewer().getBackend()))
        entries[entry.name] = entry;
    EXPECT_EQ(entries.size(), getBuiltInPresets().size() + 3);
    EXPECT_EQ(entries["web"].errorMessage, "");
    EXPECT_NE(entries["invalid"].errorMessage, "");
    EXPECT_EQ(computeEnergy(entries["dark"].thumbnail->readPixels()), 0);
    EXPECT_EQ(entries["haze"].thumbnail->getSize(), (Size{21, 72}));
    EXPECT_GT(computeMaxCodeError(entries["haze"].thumbnail->readEncodedPixels(),
                                  entries["noir"].thumbnail->readEncodedPixels()),
              20);
    clickWidget("gallery.haze");
    EXPECT_EQ(getCurrentPreset(), createPreset("haze"));
    clickWidget("gallery.dark");
    EXPECT_EQ(getCurrentPreset().exposureStops, -20);
}

TEST_F(SettingsPanelTest, GalleryListsPresetDirectoryOnlyWhenPolled) {
    const auto countEntries = [&] {
        return workbench.getGallery().getEntries({128, 72}, workbench.getViewer().getBackend()).size();
    };
    EXPECT_EQ(countEntries(), getBuiltInPresets().size());
    create_directory(configDirectory / "presets");
    savePreset(configDirectory / "presets/new.json", {});
    EXPECT_EQ(countEntries(), getBuiltInPresets().size());
    currentTime += Workbench::filePollInterval;
    EXPECT_TRUE(workbench.processUpdates());
    EXPECT_EQ(countEntries(), getBuiltInPresets().size() + 1);
}

TEST_F(SettingsPanelTest, UndoRestoresLutWithoutReadingItsFile) {
    dropFile(directory.writeFile("white.cube", "LUT_1D_SIZE 2\n1 1 1\n1 1 1"));
    dropFile(directory.writeFile("black.cube", "LUT_1D_SIZE 2\n0 0 0\n0 0 0"));
    // The file keeps its size and modification time, so only decoding it again would reveal the new contents.
    const auto lastWriteTime = last_write_time(directory / "white.cube");
    last_write_time(directory.writeFile("white.cube", "LUT_1D_SIZE 2\n1 0 0\n1 0 0"), lastWriteTime);
    pressKey(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(readViewedPass(), DisplayImage(initialImageSize, glm::u8vec4(255)));
}

TEST_F(SettingsPanelTest, ExportToolUpdatesUnsupportedFeaturesAfterEditAndSlotSwitch) {
    clickWidget("tool.Export");
    EXPECT_FALSE(isWidgetVisible("unsupported.kernel"));
    clickWidget("bloom.threshold", 0.2f);
    EXPECT_TRUE(isWidgetVisible("unsupported.kernel"));
    clickWidget("slot=B");
    EXPECT_FALSE(isWidgetVisible("unsupported.kernel"));
}

TEST_F(SettingsPanelTest, FalloffHandleChangesOnlyItsLevel) {
    openImage(createTestImage({540, 540}));
    clickWidget("tool.Falloff");
    const CurvePoints curveBefore = *workbench.getInspector().getFalloff(0);
    const ui::Rect level2Bounds = getWidgetBounds("falloff.2");
    const ui::Rect level6Bounds = getWidgetBounds("falloff.6");
    dragWidget("falloff.6", {{0.5f, 0.5f}, {0.5f, -0.5f}});
    EXPECT_NEAR(getWidgetBounds("falloff.6").min.y, level6Bounds.min.y - level6Bounds.getHeight(), 1.5);
    EXPECT_NEAR(getWidgetBounds("falloff.2").min.y, level2Bounds.min.y, 0.5);
    const CurvePoints& curveAfter = *workbench.getInspector().getFalloff(0);
    const auto computeStopsIncrease = [&](float distance) {
        const auto index =
            std::ranges::find_if(curveAfter, [&](glm::vec2 point) { return point.x > distance; }) - curveAfter.begin();
        return curveAfter.at(index).y - curveBefore.at(index).y;
    };
    EXPECT_GT(computeStopsIncrease(8), 1);
    EXPECT_LT(computeStopsIncrease(0.3f), 0.1);
    EXPECT_EQ(*workbench.getInspector().getFalloff(1), curveBefore);
}

TEST_F(SettingsPanelTest, ThresholdIsSetByDragOrPickAndVisualized) {
    Image splitImage({200, 100}, glm::vec3(0.25f));
    for (int y = 0; y < 100; ++y) std::fill_n(&splitImage.getPixel(100, y), 100, glm::vec3(1, 8, 2));
    openImage(splitImage);
    clickWidget("exposure.field");
    submitText("1");
    clickWidget("tool.Histogram");
    EXPECT_FLOAT_EQ(workbench.getInspector().getHistogram()->getFractionBetween(2.9f, 3.1f), 0.5f);
    dragWidget("histogram", 0.2f, toneCurveStopRange.computeFraction(1));
    EXPECT_NEAR(getCurrentPreset().bloom.threshold, 2, 0.1);

    clickWidget("view.threshold");
    const DisplayImage overlay = readViewportPixels();
    const glm::u8vec4 belowThresholdPixel = overlay.getPixel(overlay.size.width / 4, 10);
    EXPECT_TRUE(belowThresholdPixel.r == belowThresholdPixel.b && belowThresholdPixel.r < 80);
    EXPECT_GT(overlay.getPixel(overlay.size.width * 3 / 4, 10).r, 200);

    clickWidget("threshold.pick");
    clickWidget("image", 0.75f);
    EXPECT_EQ(getCurrentPreset().bloom.threshold, 16);
    clickWidget("image", 0.25f);
    EXPECT_EQ(getCurrentPreset().bloom.threshold, 16);
    dragWidget("histogram", 0.5f, -0.1f);
    EXPECT_EQ(getCurrentPreset().bloom.threshold, 0);
}

TEST_F(SettingsPanelTest, AutoExposureIgnoresBrightAndDarkOutliers) {
    Image scene({100, 100}, glm::vec3(0.18f * 32));
    std::fill_n(scene.pixels.begin(), 300, glm::vec3(60000));
    std::fill_n(scene.pixels.rbegin(), 3000, glm::vec3(1e-4f));
    openImage(scene);
    pressKey(SDLK_m);
    EXPECT_NEAR(getCurrentPreset().exposureStops, -5, 0.11);
    openImage(Image({8, 8}));
    pressKey(SDLK_m);
    EXPECT_TRUE(workbench.getNotifications().getNotification().isError());
}

}  // namespace
}  // namespace bloomlab::test
