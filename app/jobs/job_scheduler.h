#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <stop_token>

#include "presets/common/progress.h"
#include "renderer/gl/fullscreen_pass_runner.h"
#include "renderer/pipeline/post_processor.h"

// Runs long jobs off the main thread. A job captures its inputs by value, and posts its results to the main thread:
//
//     scheduler.submitCpuJob({.queueId = JobQueueId::FileLoad, .jobFunction = [this, path](CpuJobContext& job) {
//         job.postToMainThread([this, image = loadImage(path)] { showImage(image); });
//     }});
namespace bloomlab {

/// Each queue has its own thread, so a report does not block a histogram.
/// Shutdown waits for the jobs in `Save`, and cancels all others.
enum class JobQueueId { Save, FileLoad, Fit, Interactive, Gallery, Background };

using MainThreadCallback = std::move_only_function<void()>;

/// The resources available to every job.
struct CpuJobContext {
    Progress& progress;
    /// Queues a callback to run on the main thread. A texture that it captures must be a SharedTexture.
    std::function<void(MainThreadCallback)> postToMainThread;
};

/// The resources available to a job whose thread has a current OpenGL context.
struct JobContext : CpuJobContext {
    const gl::RenderDevice& device;
    PostProcessor& postProcessor;
    gl::FullscreenPassRunner& passRunner;
};

template <class Context>
struct BasicJobRequest {
    JobQueueId queueId = JobQueueId::Interactive;
    /// Displayed while the job runs. Empty for a job that displays its own status.
    std::string label;
    /// Its captures are destroyed on the main thread.
    std::move_only_function<void(Context&)> jobFunction;
    /// Called on the main thread if `jobFunction` or a callback that it posted throws. If it is empty,
    /// `processCompletedJobs` rethrows the exception.
    std::function<void(const std::string&)> onFailure;
    /// The backend of `JobContext::postProcessor`.
    Backend backend = Backend::Fragment;
};
using CpuJobRequest = BasicJobRequest<CpuJobContext>;
using JobRequest = BasicJobRequest<JobContext>;

/// The state of a submitted job.
struct JobHandle {
    std::string label;
    std::chrono::steady_clock::time_point submitTime = std::chrono::steady_clock::now();
    /// After `progress` is canceled, callbacks that the job posts are discarded.
    Progress progress;
    /// Set after all callbacks that the job posted have run.
    bool isFinished = false;
};

/// Call all methods on the main thread.
class JobScheduler {
public:
    /// Jobs share the shaders and cached textures of `device`.
    explicit JobScheduler(gl::RenderDevice device = {});
    JobScheduler(const JobScheduler&) = delete;
    /// Cancels all jobs except those in `JobQueueId::Save`, and joins the threads.
    ~JobScheduler();

    /// Submits a job that uses OpenGL. The first one in a queue creates a context that shares the current one's
    /// textures.
    std::shared_ptr<JobHandle> submitJob(JobRequest request);
    /// Submits a job that makes no OpenGL call, and therefore needs no window or context.
    std::shared_ptr<JobHandle> submitCpuJob(CpuJobRequest request);

    /// Runs the callbacks that jobs have posted. Returns whether there were any. Rethrows an exception that has
    /// terminated a worker thread.
    bool processCompletedJobs();
    /// Processes callbacks until all jobs have finished.
    void waitForAllJobs();
    const std::vector<std::shared_ptr<JobHandle>>& getActiveJobs() const { return activeJobs_; }
    const gl::RenderDevice& getDevice() const { return device_; }

private:
    struct Job;
    struct Worker;

    Worker& getOrCreateWorker(JobQueueId queueId);
    void runWorkerLoop(Worker& worker, const std::stop_token& stopToken);
    /// Returns null if a stop is requested and the queue is empty.
    std::shared_ptr<Job> waitForJob(Worker& worker, const std::stop_token& stopToken);
    void runJob(const std::shared_ptr<Job>& job, const std::stop_token& stopToken);
    void postMessage(MainThreadCallback message);
    /// Runs `callback` on the main thread unless `job` is canceled, and passes its exception to `onFailure`.
    void postResult(std::shared_ptr<Job> job, MainThreadCallback callback);

    gl::RenderDevice device_;
    std::vector<std::shared_ptr<JobHandle>> activeJobs_;
    /// Guards `messages_`, `workerException_` and each worker's pending jobs. No OpenGL call is made while it is held.
    std::mutex mutex_;
    std::condition_variable_any stateChanged_;
    std::deque<MainThreadCallback> messages_;
    std::exception_ptr workerException_;
    std::map<JobQueueId, std::unique_ptr<Worker>> workers_;
};

}  // namespace bloomlab
