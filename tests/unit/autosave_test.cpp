#include <gmock/gmock.h>

#include "app/document/autosave_manager.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

/// The documents and autosave of one process. Destroying it simulates a crash.
struct AutosaveSession {
    explicit AutosaveSession(const FilePath& directory)
        : autosave(directory, slots, [this](const AutosaveManager::FileTask& task) { pendingTasks.push_back(task); }) {}

    void runPendingTasks() {
        const std::vector<AutosaveManager::FileTask> tasks = std::exchange(pendingTasks, {});
        for (const AutosaveManager::FileTask& task : tasks) task();
    }

    ComparisonSlots slots;
    std::vector<AutosaveManager::FileTask> pendingTasks;
    AutosaveManager autosave;
};

class AutosaveTest : public testing::Test {
protected:
    void simulateCrashWithEdit(const Preset& editedPreset) const {
        AutosaveSession crashedSession(directory.getPath());
        crashedSession.slots.getInactiveDocument().openSource(DocumentSource::createFromBuiltIn("neon"), editedPreset);
        crashedSession.runPendingTasks();
    }

    TemporaryDirectory directory;
    FilePath recoveryDirectory = directory / "recovery";
    AutosaveSession session{directory.getPath()};
    Document& document = session.slots.getActiveDocument();
};

TEST_F(AutosaveTest, SubmitsOneWritePerUndoStepAndRemovesFileWhenUnmodified) {
    document.openSource(DocumentSource::createFromBuiltIn("neon"));
    document.applyEdit(createPreset("haze"), EditMode::Continuous);
    EXPECT_TRUE(session.pendingTasks.empty());
    document.endUndoStep();
    EXPECT_EQ(session.pendingTasks.size(), 1U);
    EXPECT_FALSE(exists(recoveryDirectory));
    session.runPendingTasks();
    EXPECT_FALSE(is_empty(recoveryDirectory));
    document.saveToFile(directory / "preset.json");
    session.runPendingTasks();
    EXPECT_TRUE(is_empty(recoveryDirectory));
}

TEST_F(AutosaveTest, StopRemovesFileAndIgnoresFurtherEdits) {
    document.applyEdit(createPreset("haze"));
    session.autosave.stopAutosave();
    document.applyEdit(createPreset("neon"));
    session.runPendingTasks();
    EXPECT_TRUE(is_empty(recoveryDirectory));
}

TEST_F(AutosaveTest, EmptyConfigurationDirectoryDisablesAutosave) {
    AutosaveSession disabledSession("");
    disabledSession.slots.getActiveDocument().applyEdit(createPreset("haze"));
    EXPECT_TRUE(disabledSession.pendingTasks.empty());
}

TEST_F(AutosaveTest, FileOfRunningProcessIsNotOrphaned) {
    document.applyEdit(createPreset("haze"));
    session.runPendingTasks();
    EXPECT_FALSE(AutosaveSession(directory.getPath()).autosave.findOrphanedAutosave());
}

TEST_F(AutosaveTest, RecoveryRestoresSlotAndReplacesOrphanedFile) {
    simulateCrashWithEdit(createPreset("haze"));
    const AutosaveFile orphanedFile = session.autosave.findOrphanedAutosave().value();
    EXPECT_EQ(orphanedFile.formatPresetNames(), "neon");
    EXPECT_THAT(session.autosave.recoverEdits(orphanedFile), testing::IsEmpty());
    EXPECT_EQ(session.slots.activeIndex, 1);
    EXPECT_EQ(session.slots.getActiveDocument().getPreset(), createPreset("haze"));
    EXPECT_EQ(session.slots.getActiveDocument().getSource().savedPreset, createPreset("neon"));
    session.runPendingTasks();
    EXPECT_FALSE(exists(orphanedFile.path));
    EXPECT_FALSE(is_empty(recoveryDirectory));
}

TEST_F(AutosaveTest, MissingFileResetsOnlyItsSetting) {
    Preset editedPreset = createPreset("haze");
    editedPreset.grade.lutPath = directory.writeFile("warm.cube", "LUT_1D_SIZE 2\n0 0 0\n1 1 1\n");
    simulateCrashWithEdit(editedPreset);
    remove(directory / "warm.cube");
    EXPECT_THAT(session.autosave.recoverEdits(session.autosave.findOrphanedAutosave().value()),
                testing::ElementsAre("grade.lut (warm.cube)"));
    EXPECT_EQ(session.slots.getActiveDocument().getPreset(), createPreset("haze"));
}

TEST_F(AutosaveTest, WriteFailureNamesDirectory) {
    directory.writeFile("recovery", "not a directory");
    document.applyEdit(createPreset("haze"));
    EXPECT_THAT(captureErrorMessage([&] { session.runPendingTasks(); }),
                testing::HasSubstr(recoveryDirectory.string()));
}

}  // namespace
}  // namespace bloomlab::test
