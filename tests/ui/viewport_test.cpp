#include <gmock/gmock.h>

#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"
#include "tests/support/command_test.h"
#include "tests/support/layered_exr.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using ViewportTest = WindowTest;

TEST_F(ViewportTest, MatchesRenderCommandOutputAtActualSize) {
    selectItem("size", "Size: 1440p, 2560x1440");
    clickWidget("zoom.actual");
    dragWidget("viewport", {{0.1f, 0.1f}, {2, 2}});
    const std::string backend = gl::getBackendName(workbench.getViewer().getBackend());
    runShell(R"("$TEST_PROGRAM" render --input lights.exr --size 2560x1440 -o full.png --backend )" + backend,
             directory.getPath());
    const DisplayImage fullImage = encodeSrgb(loadImage(directory / "full.png"));
    const DisplayImage viewportPixels = readViewportPixels();
    ASSERT_EQ(viewportPixels.size, workbench.getViewer().getViewportSize());
    DisplayImage expectedCrop(viewportPixels.size);
    for (int y = 0; y < viewportPixels.size.height; ++y)
        std::ranges::copy(fullImage.getRow(y).first(viewportPixels.size.width), expectedCrop.getRow(y).begin());
    EXPECT_EQ(computeMaxCodeError(readViewedPass(), fullImage), 0);
    EXPECT_EQ(computeMaxCodeError(viewportPixels, expectedCrop), 0)
        << "mean code value error: " << computeCodeValueError(viewportPixels, expectedCrop).mean;
    EXPECT_FALSE(isWidgetVisible("preview.downsampled"));
}

TEST_F(ViewportTest, WheelZoomsAroundCursorAndDragPans) {
    openImage(createTestImage({1600, 900}));
    hoverWidget("image", {0.3f, 0.6f});
    const glm::vec2 positionBefore = *workbench.getInspector().hoveredPosition;
    for (int notch = 0; notch < 6; ++notch) scrollWheel(1);
    EXPECT_NEAR(*workbench.getViewer().zoom.scale, 8.0f * workbench.getViewer().getViewportSize().width / 1600, 0.01);
    EXPECT_NEAR(workbench.getInspector().hoveredPosition->x, positionBefore.x, 0.002);
    EXPECT_NEAR(workbench.getInspector().hoveredPosition->y, positionBefore.y, 0.002);
    const float centerX = workbench.getViewer().zoom.center.x;
    dragWidget("viewport", 0.6f, 0.2f);
    EXPECT_NEAR(workbench.getViewer().zoom.center.x, centerX + 0.4 / 8, 0.002);
    pressKey(SDLK_0);
    EXPECT_FALSE(workbench.getViewer().zoom.scale);
}

TEST_F(ViewportTest, SceneUsesSelectedSizeAndLabelsDownsampledPreview) {
    selectItem("source", "motion");
    EXPECT_EQ(isWidgetVisible("preview.downsampled"), gl::isSoftwareRenderer());
    selectItem("size", "Size: 720p, 1280x720");
    pressKey(SDLK_SPACE);
    EXPECT_FALSE(isWidgetVisible("preview.downsampled"));
    EXPECT_EQ(readViewedPass().size, (Size{1280, 720}));
}

TEST_F(ViewportTest, FrameDirectoryPlaysAndSeeksInNumericOrder) {
    create_directory(directory / "frames");
    for (const int frame : {8, 9, 10, 11})
        saveImage(directory / fmt::format("frames/f{}.exr", frame), createTestImage({frame, 8}));
    directory.writeFile("frames/notes.txt", "not a frame");
    pressKey(SDLK_i, KMOD_LCTRL | KMOD_LSHIFT);
    submitText("frames");
    ASSERT_TRUE(workbench.getSources().isPlaying());
    EXPECT_EQ(readViewedPass().size.width, 8);
    workbench.getSource().getPlayback()->advanceTime(1.5 / 30);
    sendEvent({});
    EXPECT_EQ(readViewedPass().size.width, 9);
    clickWidget("time", 0.9f);
    EXPECT_EQ(readViewedPass().size.width, 11);
    pressKey(SDLK_COMMA);
    EXPECT_EQ(readViewedPass().size.width, 10);

    directory.writeFile("frames/f11.exr", "truncated");
    pressKey(SDLK_PERIOD);
    EXPECT_THAT(workbench.getNotifications().getNotification().text, testing::HasSubstr("f11.exr"));
    pressKey(SDLK_PERIOD);
    EXPECT_EQ(readViewedPass().size.width, 8);
}

TEST_F(ViewportTest, EightBitImageShowsClippingWarning) {
    EXPECT_FALSE(isWidgetVisible("Clipped at white"));
    saveImage(directory / "screenshot.png", createTestImage({64, 64}));
    dropFile(directory / "screenshot.png");
    EXPECT_TRUE(isWidgetVisible("Clipped at white"));
    EXPECT_THAT(workbench.getNotifications().getNotification().text, testing::HasSubstr("threshold"));
    EXPECT_GT(workbench.getInspector().getSceneInvalidPixels()->report[3].totalCount, 0U);
}

TEST_F(ViewportTest, CommandPaletteAndShortcutDialogListActions) {
    pressKey(SDLK_k, KMOD_LCTRL);
    submitText("haze preset");
    EXPECT_EQ(getCurrentPreset(), createPreset("haze"));
    pressKey(SDLK_k, KMOD_LCTRL);
    typeText("channel");
    pressKey(SDLK_DOWN);
    pressKey(SDLK_RETURN);
    EXPECT_EQ(workbench.getViewer().visualizationMode, VisualizationMode::Red);

    pressKey(SDLK_F1);
    for (const Action& action : getActions()) {
        EXPECT_EQ(isWidgetVisible("help." + action.label), !action.shortcuts.empty()) << action.id;
        for (const Shortcut& shortcut : action.shortcuts) EXPECT_EQ(findAction(shortcut), &action) << action.id;
    }
    pressKey(SDLK_ESCAPE);
    EXPECT_FALSE(workbench.getDialogs().hasOpenDialog());
}

TEST_F(ViewportTest, TogglingAllActionsTwiceRestoresIdenticalPixels) {
    const DisplayImage pixelsBefore = readViewportPixels();
    for (const Action& action : getActions()) {
        const bool isToggle = (action.group != ActionGroup::None && action.group != ActionGroup::Size) ||
                              action.id == "invalid_pixels.mark" || action.id == "slot.switch" ||
                              action.id == "slot.swap";
        for (int repetition = 0; isToggle && repetition < 2; ++repetition) {
            executeAction(workbench, action);
            sendEvent({});
        }
    }
    workbench.getActiveDocument().applyEdit([](Preset& preset) {
        for (const Setting& setting : getSettings()) {
            if (setting.key.ends_with(".amount")) setting.accessor.setValue(preset, 1.0f);
        }
    });
    sendEvent({});
    EXPECT_NE(readViewportPixels(), pixelsBefore);
    pressKey(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(readViewportPixels(), pixelsBefore);
    EXPECT_EQ(workbench.getNotifications().getNotification().text, "");
}

TEST_F(ViewportTest, EscapeClosesDropDownOrMenu) {
    for (const auto& [listName, itemLabel] : {std::pair("size", "Size: 720p, 1280x720"), {"File", "Open recent"}}) {
        clickWidget(listName);
        EXPECT_TRUE(isWidgetVisible(itemLabel));
        pressKey(SDLK_ESCAPE);
        EXPECT_FALSE(isWidgetVisible(itemLabel));
    }
}

TEST_F(ViewportTest, WidgetsFitWithoutOverlapInSmallWindow) {
    // The second size, equivalent to 1920x1080 at 200% scale, is the stricter case.
    for (const Size size : {Size{1280, 720}, Size{960, 540}}) {
        SDL_SetWindowSize(context.getSdlWindow(), size.width, size.height);
        workbench.getPreferences().activeTool = ToolId::Histogram;
        sendEvent({});
        const StringList widgetNames = {"pass",
                                        "view",
                                        "view.exposure",
                                        "zoom.fit",
                                        "size",
                                        "source",
                                        "screenshot.save",
                                        "tool.Report",
                                        "tool.Export",
                                        "exposure.auto",
                                        "view.threshold",
                                        "viewport",
                                        "histogram",
                                        "slot.copy",
                                        "compare=mix",
                                        "tab=Scene",
                                        "bloom.intensity",
                                        "bloom.threshold"};
        for (const std::string& name : widgetNames) {
            const ui::Rect bounds = getWidgetBounds(name);
            EXPECT_TRUE(bounds.max.x <= size.width && bounds.max.y <= size.height) << name;
            for (const std::string& otherName : widgetNames) {
                const ui::Rect otherBounds = getWidgetBounds(otherName);
                const bool areDisjoint = bounds.max.x <= otherBounds.min.x || otherBounds.max.x <= bounds.min.x ||
                                         bounds.max.y <= otherBounds.min.y || otherBounds.max.y <= bounds.min.y;
                EXPECT_TRUE(areDisjoint || name == otherName) << name << " and " << otherName;
            }
        }
    }
}

TEST_F(ViewportTest, LoadOptionsSelectLayerColorSpaceAndFlip) {
    const auto readTopLeftPixel = [&] {
        return workbench.getSource().getFrame().radiance->readPixels().getPixel(0, 0);
    };
    saveLayeredExr(directory / "passes.exr");
    dropFile(directory / "passes.exr");
    EXPECT_EQ(readTopLeftPixel(), glm::vec3(1, 2, 3));
    selectItem("load_options", "View.AO");
    EXPECT_EQ(readTopLeftPixel(), glm::vec3(0.5f));
    selectItem("load_options", "sRGB values");
    EXPECT_NEAR(readTopLeftPixel().r, 0.21404, 1e-5);

    const Image testImage = createTestImage({40, 30});
    openImage(testImage);
    EXPECT_EQ(readTopLeftPixel(), testImage.getPixel(0, 0));
    selectItem("load_options", "Flip Y");
    EXPECT_EQ(readTopLeftPixel(), testImage.getPixel(0, 29));
}

}  // namespace
}  // namespace bloomlab::test
