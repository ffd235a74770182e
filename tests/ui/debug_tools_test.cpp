#include <gmock/gmock.h>

#include "renderer/image/image_file.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

class DebugToolsTest : public WindowTest {
protected:
    Image readPassRadiance() { return workbench.getViewer().renderSlot(0).texture->readPixels(); }

    /// Returns the fraction of viewport pixels above the legend that are not gray.
    double computeColoredFraction() {
        const DisplayImage viewportPixels = readViewportPixels();
        const std::span upperPixels = std::span(viewportPixels.pixels).first(viewportPixels.pixels.size() * 3 / 4);
        return 1.0 * std::ranges::count_if(upperPixels, [](glm::u8vec4 pixel) { return pixel.r != pixel.b; }) /
               upperPixels.size();
    }
};

TEST_F(DebugToolsTest, PassGraphShowsStatisticsAndUpdatesThumbnails) {
    clickWidget("tool.Passes");
    const PassCosts costs = *workbench.getInspector().getPassCosts();
    EXPECT_EQ(costs.tapCounts.at("down.1"), 4);
    EXPECT_EQ(costs.tapCounts.at("down.2"), 4);
    EXPECT_EQ(costs.tapCounts.at("up.2"), 8);
    EXPECT_EQ(costs.tapCounts.at("final"), 3);
    EXPECT_GT(costs.timings.at("down.1").microseconds, 0);
    EXPECT_FALSE(costs.timings.contains("glow"));

    const Size thumbnailSize = {115, 62};
    const ThumbnailMap thumbnailsBefore = *workbench.getInspector().getThumbnails(thumbnailSize);
    EXPECT_EQ(thumbnailsBefore.size(), workbench.getViewer().getPasses().size());
    clickWidget("exposure", 0.3f);
    const ThumbnailMap thumbnailsAfter = *workbench.getInspector().getThumbnails(thumbnailSize);
    EXPECT_EQ(thumbnailsAfter.at("scene")->readPixels(), thumbnailsBefore.at("scene")->readPixels());
    EXPECT_LT(computeEnergy(thumbnailsAfter.at("down.2")->readPixels()),
              computeEnergy(thumbnailsBefore.at("down.2")->readPixels()) / 2);

    clickWidget("node.down.2");
    clickWidget("pass.save");
    submitText("level");
    EXPECT_EQ(loadImage(directory / "level.exr"), readPassRadiance());
    EXPECT_EQ(readPassRadiance().size, (Size{40, 135}));

    selectItem("preset", "thirteen-tap");
    clickWidget("Discard");
    EXPECT_EQ(workbench.getInspector().getPassCosts()->tapCounts.at("down.2"), 13);
}

TEST_F(DebugToolsTest, PassViewHasIndependentExposureChannelsAndFalseColor) {
    openImage(Image({64, 64}, {0.125f, 0.3f, 3}));
    const auto readCenterPixel = [&] { return readViewportPixels().getPixel(100, 100); };
    pressKey(SDLK_3);
    selectItem("view", "Red channel");
    EXPECT_EQ(readCenterPixel(), glm::u8vec4(99, 99, 99, 255));
    clickWidget("view.exposure", 0.5f + 1.9f / 24);
    EXPECT_EQ(readCenterPixel(), glm::u8vec4(188, 188, 188, 255));
    pressKey(SDLK_v);
    // The value 3 with a gain of 4 is 3 full stops above white, and the bands start at -10 stops.
    EXPECT_EQ(glm::u8vec3(readCenterPixel()), glm::u8vec3(FalseColorScale::getBandColor(13) * 255.0f + 0.5f));
    EXPECT_TRUE(isWidgetVisible("legend"));
    pressKey(SDLK_2);
    EXPECT_EQ(workbench.getViewer().getPassExposureStops(), 0);
    EXPECT_EQ(getCurrentPreset(), Preset{});
}

TEST_F(DebugToolsTest, SoloAndMutedLevelEnergiesSumToTotalBloom) {
    clickWidget("tool.Passes");
    pressKey(SDLK_2);
    const double totalEnergy = computeEnergy(readPassRadiance());
    clickWidget("solo.3");
    const double soloEnergy = computeEnergy(readPassRadiance());
    EXPECT_TRUE(isWidgetVisible("levels.muted"));
    clickWidget("solo.3");
    clickWidget("mute.3");
    EXPECT_NEAR(soloEnergy / totalEnergy, 1 / 7.0, 0.03);
    EXPECT_NEAR((soloEnergy + computeEnergy(readPassRadiance())) / totalEnergy, 1, 0.002);
    EXPECT_FALSE(workbench.getActiveDocument().isModified());

    clickWidget("solo.7");
    workbench.getActiveDocument().applyEdit([](Preset& preset) { preset.bloom.levelCount = 2; });
    sendEvent({});
    EXPECT_FALSE(isWidgetVisible("levels.muted"));
    EXPECT_NEAR(computeEnergy(readPassRadiance()) / totalEnergy, 1, 0.3);
}

TEST_F(DebugToolsTest, ProbeSamplesSamePositionInEveryPass) {
    clickWidget("tool.Probe");
    pressKey(SDLK_z);
    clickWidget("image", {0.303f, 0.2f});
    hoverWidget("image", {0.9f, 0.9f});
    const auto samples = *workbench.getInspector().getProbeSamples();
    EXPECT_EQ(samples.at("scene").texel.x, 48);
    EXPECT_NEAR(samples.at("scene").texel.y, 108, 1);
    EXPECT_EQ(samples.at("down.3").texel.x, 6);
    for (const PassInfo& info : std::vector(workbench.getViewer().getPasses())) {
        clickWidget("probe." + info.name);
        const TexelSample& sample = samples.at(info.name);
        const glm::vec3 expectedColor = readPassRadiance().getPixel(sample.texel.x, sample.texel.y);
        EXPECT_NEAR(sample.value.g, expectedColor.g, 1e-3 * expectedColor.g) << info.name;
    }
    EXPECT_FALSE(isWidgetVisible("texel.values"));
    for (int notch = 0; notch < 6; ++notch) pressKey(SDLK_EQUALS);
    EXPECT_TRUE(isWidgetVisible("texel.values"));
}

TEST_F(DebugToolsTest, CountsHighlightsAndZoomsToInvalidPixels) {
    Image scene({900, 700}, glm::vec3(0.5f));
    scene.getPixel(700, 50) = {1, NAN, -1};
    scene.getPixel(3, 4) = {-INFINITY, 0, 0};
    scene.getPixel(5, 6) = scene.getPixel(7, 8) = {0, -1e-3f, 0};
    scene.getPixel(9, 9) = {-0.0f, 0, maxHalfFloat};
    openImage(scene);
    clickWidget("2 NaN or infinite");
    for (const char* countLabel : {"1 NaN", "1 infinite", "2 negative", "1 clipped"})
        EXPECT_TRUE(isWidgetVisible(countLabel)) << countLabel;
    clickWidget("700, 50");
    EXPECT_TRUE(isWidgetVisible("texel.values"));
    const DisplayImage zoomedPixels = readViewportPixels();
    EXPECT_EQ(zoomedPixels.getPixel(zoomedPixels.size.width / 2 - 32, zoomedPixels.size.height / 2 - 30),
              glm::u8vec4(255, 51, 255, 255));

    pressKey(SDLK_2);
    clickWidget("scan=in the viewed pass");
    EXPECT_TRUE(isWidgetVisible("0 NaN"));
}

TEST_F(DebugToolsTest, PrecisionViewShowsEightBitQuantizationError) {
    openImage(createDiscImage({320, 320}, 0.03f, 1));
    selectItem("preset", "cascade");
    selectItem("view", "Precision loss");
    EXPECT_EQ(computeColoredFraction(), 0);
    clickWidget("tab=Detail");
    selectItem("bloom.precision", "RGBA8");
    pressKey(SDLK_2);
    EXPECT_GT(computeColoredFraction(), 0.3);
}

TEST_F(DebugToolsTest, FlickerViewDistinguishesStableFromUnstableBloom) {
    openImage(createDiscImage({540, 540}));
    selectItem("view", "Flicker");
    const double defaultFraction = computeColoredFraction();
    selectItem("preset", "cascade");
    clickWidget("bloom.cascade.filtering=None");
    EXPECT_LT(defaultFraction, 0.08);
    EXPECT_GT(computeColoredFraction(), 3 * defaultFraction + 0.02);
}

TEST_F(DebugToolsTest, ClickingReportSuggestionAppliesSetting) {
    selectItem("size", "Size: 720p, 1280x720");
    selectItem("preset", "dual");
    pressKey(SDLK_r, KMOD_LCTRL);
    clickWidget("report.save");
    submitText("report");
    EXPECT_THAT(readFileContents(directory / "report.html"), testing::HasSubstr("1280x720"));
    EXPECT_FALSE(isWidgetVisible("report.stale"));
    clickWidget("suggestion.flicker");
    EXPECT_EQ(getCurrentPreset().bloom.method, BloomMethod::Pyramid);
    EXPECT_TRUE(isWidgetVisible("report.stale"));
}

TEST_F(DebugToolsTest, LongRunningJobShowsProgressAndCanBeCanceled) {
    shouldWaitForJobs = false;
    selectItem("size", "Size: 1080p, 1920x1080");
    pressKey(SDLK_r, KMOD_LCTRL);
    while (workbench.getReports().getJob()->progress.getCompletedFraction() <= 0 ||
           workbench.getJobScheduler().getActiveJobs().size() > 1 || !isWidgetVisible("job.cancel"))
        sendEvent({});
    clickWidget("job.cancel");
    workbench.getJobScheduler().waitForAllJobs();
    EXPECT_LT(workbench.getReports().getJob()->progress.getCompletedFraction(), 1);
    EXPECT_FALSE(workbench.getReports().getReport(0));
    EXPECT_EQ(workbench.getNotifications().getNotification().text, "");
}

TEST_F(DebugToolsTest, FailedJobShowsErrorUntilItSucceeds) {
    clickWidget("tool.Passes");
    workbench.getActiveDocument().applyEdit([&](Preset& preset) { preset.bloom.maskPath = directory / "missing.png"; });
    sendEvent({});
    EXPECT_THAT(workbench.getInspector().getErrorMessage(ToolId::Passes), testing::HasSubstr("missing.png"));
    EXPECT_TRUE(isWidgetVisible("tool.error"));
    pressKey(SDLK_z, KMOD_LCTRL);
    EXPECT_FALSE(isWidgetVisible("tool.error"));
}

TEST_F(DebugToolsTest, TexturesHavePassNamesAsDebugLabels) {
    if (!gl::hasDebugLabels()) GTEST_SKIP() << "The driver does not support debug labels.";
    selectItem("pass", "down.3");
    std::array<char, 64> label{};
    glGetObjectLabel(GL_TEXTURE, workbench.getViewer().renderSlot(0).texture->getId(), label.size(), nullptr,
                     label.data());
    EXPECT_STREQ(label.data(), "down.3");
}

}  // namespace
}  // namespace bloomlab::test
