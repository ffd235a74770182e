#include <gmock/gmock.h>

#include <future>

#include "presets/preset_file.h"
#include "renderer/image/image_file.h"
#include "tests/support/window_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

using DataSafetyTest = PresetFileTest;

TEST_F(DataSafetyTest, ReloadKeepsRedoHistory) {
    savePreset(directory / "b.json", createPreset("noir"));
    dropFile(directory / "b.json");
    clickWidget("exposure", 0.9f);
    const Preset editedPreset = getCurrentPreset();
    savePreset(presetPath, createPreset("neon"));
    for (int step = 0; step < 2; ++step) pressKey(SDLK_z, KMOD_LCTRL);
    triggerFilePoll();
    EXPECT_EQ(getCurrentPreset(), createPreset("neon"));
    for (int step = 0; step < 2; ++step) pressKey(SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(getCurrentPreset(), editedPreset);
}

TEST_F(DataSafetyTest, SaveRequestsConfirmationAfterCancelingExternalChange) {
    clickWidget("exposure", 0.9f);
    savePreset(presetPath, createPreset("neon"));
    triggerFilePoll();
    pressKey(SDLK_ESCAPE);
    pressKey(SDLK_s, KMOD_LCTRL);
    EXPECT_EQ(loadPreset(presetPath), createPreset("neon"));
    clickWidget("Replace");
    EXPECT_EQ(loadPreset(presetPath), getCurrentPreset());
}

TEST_F(DataSafetyTest, SaveRequestsConfirmationBeforeRemovingComments) {
    const std::string textWithComment = "// Approved.\n" + readFileContents(presetPath);
    directory.writeFile("preset.json", textWithComment);
    clickWidget("exposure", 0.9f);
    pressKey(SDLK_s, KMOD_LCTRL);
    pressKey(SDLK_RETURN);
    EXPECT_EQ(readFileContents(presetPath), textWithComment);
    clickWidget("Save without comments");
    EXPECT_EQ(loadPreset(presetPath), getCurrentPreset());
}

TEST_F(DataSafetyTest, DroppingSymlinkLoopReportsError) {
    for (const char* name : {"loop.cube", "loop.json", "loop.exr", "loop.gltf", "loop.tres"}) {
        create_symlink(name, directory / name);
        dropFile(directory / name);
        EXPECT_EQ(workbench.getNotifications().getNotification().type, Notification::Type::Error) << name;
        EXPECT_THAT(workbench.getNotifications().getNotification().text, HasSubstr(name));
    }
}

TEST_F(DataSafetyTest, OpeningFileDoesNotWaitForFit) {
    saveImage(directory / "small.exr", createTestImage({9, 7}));
    workbench.getPreferences().toolPanelHeight = 30;
    clickWidget("tool.Export");
    clickWidget("export.godot4");
    shouldWaitForJobs = false;
    pressKey(SDLK_RETURN);
    const std::shared_ptr<JobHandle> fitJob = workbench.getJobScheduler().getActiveJobs().back();
    ASSERT_THAT(fitJob->label, HasSubstr("Exporting"));
    dropFile(directory / "small.exr");
    while (workbench.getSource().getName() != "small.exr") workbench.processUpdates();
    EXPECT_FALSE(fitJob->isFinished);
    EXPECT_FALSE(exists(directory / "preset-godot4"));
}

using JobSchedulerTest = GpuTest;

TEST_F(JobSchedulerTest, ReportsFailureToCreateRendererAndRunsNextJob) {
    JobScheduler scheduler;
    StringList events;
    const auto recordRun = [&](JobContext& job) { job.postToMainThread([&] { events.emplace_back("ran"); }); };
    const auto recordFailure = [&](const std::string& message) { events.push_back(message); };
    const int previousVersionFlag = std::exchange(GLAD_GL_VERSION_4_3, 0);
    scheduler.submitJob({JobQueueId::Interactive, "", recordRun, recordFailure, Backend::Compute});
    scheduler.submitJob({JobQueueId::Interactive, "", recordRun, recordFailure, Backend::Fragment});
    scheduler.waitForAllJobs();
    GLAD_GL_VERSION_4_3 = previousVersionFlag;
    EXPECT_THAT(events, testing::ElementsAre(HasSubstr("requires OpenGL 4.3"), "ran"));
}

TEST_F(JobSchedulerTest, QuittingCancelsFitAndCompletesSave) {
    std::promise<void> fitStarted;
    std::promise<void> fitCanceled;
    bool isSaved = false;
    {
        JobScheduler scheduler;
        scheduler.submitJob({JobQueueId::Fit, "", [&](JobContext& job) {
                                 fitStarted.set_value();
                                 while (!job.progress.isCanceled()) std::this_thread::yield();
                                 fitCanceled.set_value();
                             }});
        scheduler.submitJob({JobQueueId::Save, "", [&](JobContext& job) {
                                 fitCanceled.get_future().wait();
                                 isSaved = !job.progress.isCanceled();
                             }});
        fitStarted.get_future().wait();
    }
    EXPECT_TRUE(isSaved);
}

}  // namespace
}  // namespace bloomlab::test
