#include "presets/preset_file.h"
#include "presets/preset_interpolation.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

class ComparisonTest : public WindowTest {
protected:
    /// Leaves slot A as the edited slot, with the zoom at 1:1.
    void loadPresetIntoSlotB(const std::string& presetName) {
        clickWidget("slot=B");
        selectItem("preset", presetName);
        pressKey(SDLK_x);
        pressKey(SDLK_z);
    }

    static int computeColumnError(const DisplayImage& a, const DisplayImage& b, int x) {
        return computeMaxCodeError(extractColumn(a, x), extractColumn(b, x));
    }

private:
    /// Returns the rows of column `x` that no overlay label covers.
    static DisplayImage extractColumn(const DisplayImage& image, int x) {
        DisplayImage column({1, 150});
        for (int y = 0; y < column.size.height; ++y) column.pixels[y] = image.getPixel(x, 100 + y);
        return column;
    }
};

TEST_F(ComparisonTest, PressedSwapKeyShowsOtherSlotWithDifferentMethod) {
    loadPresetIntoSlotB("cutout");
    setKeyState(SDLK_b, true);
    EXPECT_EQ(readViewportPixels(), renderInitialImage(createPreset("cutout")));
    setKeyState(SDLK_b, false);
    EXPECT_EQ(readViewportPixels(), renderInitialImage({}));

    selectItem("pass", "up.3");
    setKeyState(SDLK_b, true);
    setKeyState(SDLK_b, false);
    EXPECT_EQ(workbench.getViewer().passName, "up.3");
    EXPECT_EQ(workbench.getNotifications().getNotification().text, "");
}

TEST_F(ComparisonTest, WipeShowsSlotALeftOfDivider) {
    loadPresetIntoSlotB("noir");
    clickWidget("compare=wipe");
    const DisplayImage imageA = renderInitialImage({});
    const DisplayImage imageB = renderInitialImage(createPreset("noir"));
    ASSERT_GT(computeColumnError(imageA, imageB, 120), 10);
    EXPECT_EQ(computeColumnError(readViewportPixels(), imageA, 40), 0);
    EXPECT_EQ(computeColumnError(readViewportPixels(), imageB, 120), 0);
    dragWidget("wipe", 0.5f, 4.5f);
    EXPECT_EQ(computeColumnError(readViewportPixels(), imageA, 120), 0);
    EXPECT_EQ(computeColumnError(readViewportPixels(), imageB, 155), 0);
}

TEST_F(ComparisonTest, SideBySideShowsFullImageOfEachSlot) {
    loadPresetIntoSlotB("noir");
    clickWidget("compare=side by side");
    EXPECT_EQ(readViewportPixels(), renderInitialImage({}));
    setKeyState(SDLK_b, true);
    EXPECT_EQ(readViewportPixels(), renderInitialImage(createPreset("noir")));
    EXPECT_LT(getWidgetBounds("image").max.x, getWidgetBounds("slot.name.1").min.x);
}

TEST_F(ComparisonTest, DifferenceIsBlackUntilPresetsDiffer) {
    pressKey(SDLK_z);
    clickWidget("compare=difference");
    EXPECT_EQ(readViewportPixels(), DisplayImage(initialImageSize, {0, 0, 0, 255}));
    clickWidget("exposure", 0.52f);
    const glm::ivec2 pixel = {80, 200};
    const int codeValueDifference = renderInitialImage(getCurrentPreset()).getPixel(pixel.x, pixel.y).g -
                                    renderInitialImage({}).getPixel(pixel.x, pixel.y).g;
    ASSERT_GT(codeValueDifference, 2);
    EXPECT_NEAR(readViewportPixels().getPixel(pixel.x, pixel.y).g, 4 * codeValueDifference, 1);
}

TEST_F(ComparisonTest, MixesOnlyPresetsWithSameMethod) {
    loadPresetIntoSlotB("haze");
    clickWidget("compare=mix");
    dragWidget("mix", 0.5f, 1.1f);
    EXPECT_EQ(readViewedPass(), renderInitialImage(createPreset("haze")));
    clickWidget("mix", 0.25f);
    const Preset mixedPreset = interpolatePresets({}, createPreset("haze"), workbench.getSlots().mixFactor);
    EXPECT_EQ(readViewedPass(), renderInitialImage(mixedPreset));
    EXPECT_EQ(getCurrentPreset(), Preset{});
    clickWidget("tool.Export");
    clickWidget("export.opengl");
    pressKey(SDLK_RETURN);
    EXPECT_EQ(loadPreset(directory / "default-mix-opengl/preset.json"), mixedPreset);
    clickWidget("mix.apply");
    EXPECT_EQ(getCurrentPreset(), mixedPreset);

    selectItem("bloom.method", "Dual Kawase");
    clickWidget("compare=mix");
    EXPECT_FALSE(isWidgetVisible("mix"));
}

TEST_F(ComparisonTest, QuitRequestsConfirmationForEachModifiedSlot) {
    clickWidget("exposure", 0.7f);
    clickWidget("slot.copy");
    EXPECT_EQ(workbench.getSlots().getInactiveDocument().getPreset(), getCurrentPreset());
    sendEvent({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    clickWidget("Discard");
    EXPECT_FALSE(workbench.shouldExit());
    clickWidget("Discard");
    EXPECT_TRUE(workbench.shouldExit());
}

}  // namespace
}  // namespace bloomlab::test
