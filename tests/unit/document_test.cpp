#include "app/document/document.h"

#include <gmock/gmock.h>

#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

class DocumentTest : public testing::Test {
protected:
    DocumentTest() {
        document.addChangeListener([this] { notifiedExposures.push_back(getExposureStops()); });
    }

    float getExposureStops() const { return document.getPreset().exposureStops; }
    void editExposure(float stops, EditMode mode = EditMode::Discrete) {
        document.applyEdit([&](Preset& preset) { preset.exposureStops = stops; }, mode);
    }

    Document document;
    /// The exposure at each listener call.
    std::vector<float> notifiedExposures;
};

TEST_F(DocumentTest, EachDiscreteEditIsOneUndoStep) {
    editExposure(1);
    editExposure(2);
    document.undoEdit();
    EXPECT_EQ(getExposureStops(), 1);
    document.undoEdit();
    EXPECT_FALSE(document.canUndo());
    EXPECT_FALSE(document.isModified());
    document.redoEdit();
    EXPECT_TRUE(document.canRedo());
    editExposure(3);
    EXPECT_FALSE(document.canRedo());
    EXPECT_THAT(notifiedExposures, testing::ElementsAre(1, 2, 1, 0, 1, 3));
}

TEST_F(DocumentTest, ContinuousEditsChangeRevisionButNotifyOnlyAtEndOfStep) {
    for (const float stops : {1.0f, 2.0f, 3.0f}) editExposure(stops, EditMode::Continuous);
    EXPECT_EQ(document.getRevision(), 3);
    EXPECT_THAT(notifiedExposures, testing::IsEmpty());
    document.endUndoStep();
    EXPECT_THAT(notifiedExposures, testing::ElementsAre(3));
    document.undoEdit();
    EXPECT_EQ(document.getPreset(), Preset{});
    EXPECT_EQ(document.getRevision(), 4);
}

TEST_F(DocumentTest, DiscreteEditEndsPrecedingContinuousStep) {
    editExposure(1, EditMode::Continuous);
    editExposure(2);
    document.undoEdit();
    EXPECT_EQ(getExposureStops(), 1);
}

TEST_F(DocumentTest, IneffectiveOrThrowingEditChangesNothing) {
    editExposure(0);
    const auto applyInvalidEdit = [](Preset& preset) {
        preset.exposureStops = 1;
        applyAssignment(preset, "bloom.levels=0");
    };
    EXPECT_THAT(captureErrorMessage([&] { document.applyEdit(applyInvalidEdit); }), testing::HasSubstr("bloom.levels"));
    EXPECT_EQ(document.getPreset(), Preset{});
    EXPECT_EQ(document.getRevision(), 0);
    EXPECT_FALSE(document.canUndo());
    EXPECT_THAT(notifiedExposures, testing::IsEmpty());
}

TEST_F(DocumentTest, HistoryKeepsMostRecentSteps) {
    for (std::size_t step = 1; step <= Document::maxUndoSteps + 5; ++step) editExposure(static_cast<float>(step));
    while (document.canUndo()) document.undoEdit();
    EXPECT_EQ(getExposureStops(), 5);
}

TEST_F(DocumentTest, UndoingOpenRestoresPreviousSourceAndEdits) {
    editExposure(1);
    document.openSource(DocumentSource::createFromBuiltIn("haze"));
    EXPECT_EQ(document.getRevision(), 2);
    EXPECT_FALSE(document.isModified());
    document.undoEdit();
    EXPECT_EQ(document.getName(), "default");
    EXPECT_EQ(getExposureStops(), 1);
    EXPECT_EQ(notifiedExposures.size(), 3U);
}

TEST_F(DocumentTest, SaveNotifiesWithoutChangingRevisionAndAppliesToAllUndoStates) {
    const TemporaryDirectory directory;
    editExposure(1);
    document.saveToFile(directory / "dusk.json");
    EXPECT_EQ(loadPreset(directory / "dusk.json"), document.getPreset());
    EXPECT_FALSE(document.isModified());
    EXPECT_EQ(document.getRevision(), 1);
    EXPECT_THAT(notifiedExposures, testing::ElementsAre(1, 1));
    document.undoEdit();
    EXPECT_EQ(document.getName(), "dusk.json");
    EXPECT_TRUE(document.isModified());
}

TEST_F(DocumentTest, ReloadIsUndoableAndKeepsRedoSteps) {
    editExposure(1);
    document.undoEdit();
    document.reloadSource({.savedPreset = createPreset("default", {"exposure=2"})});
    EXPECT_THAT(notifiedExposures, testing::ElementsAre(1, 0, 2));
    document.redoEdit();
    EXPECT_EQ(getExposureStops(), 1);
    document.undoEdit();
    document.undoEdit();
    EXPECT_EQ(getExposureStops(), 0);
}

}  // namespace
}  // namespace bloomlab::test
