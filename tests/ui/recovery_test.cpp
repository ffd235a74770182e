#include <gmock/gmock.h>

#include "app/workbench/workbench.h"
#include "presets/preset_file.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

/// Destroying a workbench without `requestQuit` simulates a crash.
class RecoveryTest : public GpuTest {
protected:
    TemporaryDirectory directory;
    LaunchOptions launchOptions = {{}, directory.getPath()};
};

TEST_F(RecoveryTest, RestoresEditsOnlyFromExitedProcess) {
    {
        Workbench crashedWorkbench(launchOptions);
        crashedWorkbench.getSlots().getInactiveDocument().openSource(DocumentSource::createFromBuiltIn("neon"),
                                                                     createPreset("haze"));
        crashedWorkbench.getJobScheduler().waitForAllJobs();
        Workbench concurrentWorkbench(launchOptions);
        EXPECT_FALSE(concurrentWorkbench.getDialogs().hasOpenDialog());
    }
    {
        Workbench cancelingWorkbench(launchOptions);
        cancelingWorkbench.getDialogs().cancelDialog();
    }
    Workbench restartedWorkbench(launchOptions);
    DialogQueue& dialogs = restartedWorkbench.getDialogs();
    EXPECT_THAT(std::get<ConfirmationDialog>(dialogs.getActiveDialog()).text, HasSubstr("neon"));
    dialogs.activateButton(0);
    EXPECT_EQ(restartedWorkbench.getActiveDocument().getPreset(), createPreset("haze"));
    EXPECT_EQ(restartedWorkbench.getActiveDocument().getSource().savedPreset, createPreset("neon"));
    restartedWorkbench.requestQuit();
    dialogs.activateButton(1);
    restartedWorkbench.getJobScheduler().waitForAllJobs();
    EXPECT_TRUE(is_empty(directory / "recovery"));
}

TEST_F(RecoveryTest, ReportsSettingsWhoseFileIsMissing) {
    {
        Workbench crashedWorkbench(launchOptions);
        crashedWorkbench.getActiveDocument().applyEdit(
            [&](Preset& preset) { preset.grade.lutPath = directory / "warm.cube"; });
    }
    Workbench restartedWorkbench(launchOptions);
    restartedWorkbench.getDialogs().activateButton(0);
    EXPECT_THAT(restartedWorkbench.getNotifications().getNotification().text, HasSubstr("grade.lut (warm.cube)"));
}

TEST_F(RecoveryTest, SaveAfterRestoreRequiresConfirmationOnlyIfFileChanged) {
    for (const char* presetNameOnDisk : {"neon", "noir"}) {
        savePreset(directory / "preset.json", createPreset("neon"));
        {
            Workbench crashedWorkbench(launchOptions);
            crashedWorkbench.getActiveDocument().openSource(DocumentSource::loadFromFile(directory / "preset.json"),
                                                            createPreset("haze"));
        }
        savePreset(directory / "preset.json", createPreset(presetNameOnDisk));
        Workbench restartedWorkbench(launchOptions);
        restartedWorkbench.getDialogs().activateButton(0);
        restartedWorkbench.getDocuments().saveDocument(restartedWorkbench.getActiveDocument());
        const bool hasChangedOnDisk = createPreset(presetNameOnDisk) != createPreset("neon");
        EXPECT_EQ(restartedWorkbench.getDialogs().hasOpenDialog(), hasChangedOnDisk);
        EXPECT_EQ(loadPreset(directory / "preset.json"), createPreset(hasChangedOnDisk ? presetNameOnDisk : "haze"));
    }
}

}  // namespace
}  // namespace bloomlab::test
