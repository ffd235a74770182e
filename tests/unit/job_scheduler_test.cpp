#include "app/jobs/job_scheduler.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "presets/common/error.h"

namespace bloomlab::test {
namespace {

TEST(CpuJobTest, RunsWithoutWindowAndPostsMoveOnlyResult) {
    JobScheduler scheduler;
    int result = 0;
    const auto handle =
        scheduler.submitCpuJob({.jobFunction = [&result, input = std::make_unique<int>(3)](const CpuJobContext& job) {
            job.postToMainThread([&result, value = std::make_unique<int>(2 * *input)] { result = *value; });
        }});
    scheduler.waitForAllJobs();
    EXPECT_EQ(result, 6);
    EXPECT_TRUE(handle->isFinished);
    EXPECT_EQ(SDL_WasInit(SDL_INIT_VIDEO), 0U);
}

TEST(CpuJobTest, DestroysCapturesOnMainThread) {
    JobScheduler scheduler;
    std::thread::id destroyingThread;
    std::shared_ptr<void> capture(nullptr, [&](void* /*pointer*/) { destroyingThread = std::this_thread::get_id(); });
    scheduler.submitCpuJob({.jobFunction = [capture = std::move(capture)](const CpuJobContext& /*job*/) {}});
    scheduler.waitForAllJobs();
    EXPECT_EQ(destroyingThread, std::this_thread::get_id());
}

TEST(CpuJobTest, RethrowsFailureWithoutHandlerAndKeepsLaterResults) {
    JobScheduler scheduler;
    StringList errorMessages;
    const auto throwError = [](const CpuJobContext& /*job*/) { throw Error("disk is full"); };
    scheduler.submitCpuJob({.jobFunction = throwError});
    scheduler.submitCpuJob({.jobFunction = throwError,
                            .onFailure = [&](const std::string& message) { errorMessages.push_back(message); }});
    EXPECT_THROW(scheduler.waitForAllJobs(), Error);
    scheduler.waitForAllJobs();
    EXPECT_THAT(errorMessages, testing::ElementsAre("disk is full"));
}

TEST(CpuJobTest, ShutdownRunsPendingSavesAndSkipsOtherPendingJobs) {
    std::promise<void> loadStarted;
    std::promise<void> loadCanceled;
    bool hasSaved = false;
    bool hasLoaded = false;
    {
        JobScheduler scheduler;
        scheduler.submitCpuJob({JobQueueId::FileLoad, "", [&](const CpuJobContext& job) {
                                    loadStarted.set_value();
                                    while (!job.progress.isCanceled()) std::this_thread::yield();
                                    loadCanceled.set_value();
                                }});
        scheduler.submitCpuJob({JobQueueId::FileLoad, "", [&](const CpuJobContext& /*job*/) { hasLoaded = true; }});
        scheduler.submitCpuJob(
            {JobQueueId::Save, "", [&](const CpuJobContext& /*job*/) { loadCanceled.get_future().wait(); }});
        scheduler.submitCpuJob({JobQueueId::Save, "", [&](const CpuJobContext& /*job*/) { hasSaved = true; }});
        loadStarted.get_future().wait();
    }
    EXPECT_TRUE(hasSaved);
    EXPECT_FALSE(hasLoaded);
}

}  // namespace
}  // namespace bloomlab::test
