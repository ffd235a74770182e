#include "app/jobs/job_scheduler.h"

#include <thread>
#include <utility>

#include "app/platform/gl_window.h"

namespace bloomlab {

namespace {

/// A worker thread releases its textures after `idleTimeout` without a job.
constexpr std::chrono::seconds idleTimeout{3};

}  // namespace

struct JobScheduler::Job {
    CpuJobRequest request;
    std::shared_ptr<JobHandle> handle = std::make_shared<JobHandle>();
};

struct JobScheduler::Worker {
    /// The OpenGL objects of one worker thread, whose context is current for their lifetime.
    struct ThreadResources {
        ThreadResources(const GlWindow& window, const gl::RenderDevice& mainDevice, Backend backend)
            : contextScope(window), device(mainDevice.createWorkerDevice()), postProcessor(backend, device) {}

        GlWindow::ScopedContext contextScope;
        gl::RenderDevice device;
        PostProcessor postProcessor;
        gl::FullscreenPassRunner passRunner{device};
    };

    /// SDL creates and destroys windows only on the main thread.
    std::optional<GlWindow> window;
    /// Only the worker thread accesses `resources`.
    std::optional<ThreadResources> resources;
    std::deque<std::shared_ptr<Job>> pendingJobs;
    std::jthread thread;
};

JobScheduler::JobScheduler(gl::RenderDevice device) : device_(std::move(device)) {}

JobScheduler::~JobScheduler() {
    // All threads are stopped before any is joined, so that a canceled job does not keep running during a save.
    for (const auto& [queueId, worker] : workers_) worker->thread.request_stop();
    for (const auto& [queueId, worker] : workers_) worker->thread.join();
}

JobScheduler::Worker& JobScheduler::getOrCreateWorker(JobQueueId queueId) {
    if (workers_.contains(queueId)) return *workers_.at(queueId);
    auto newWorker = std::make_unique<Worker>();
    newWorker->thread = std::jthread([this, &worker = *newWorker](const std::stop_token& stopToken) {
        try {
            runWorkerLoop(worker, stopToken);
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            workerException_ = std::current_exception();
            stateChanged_.notify_all();
        }
        worker.resources.reset();
    });
    return *(workers_[queueId] = std::move(newWorker));
}

std::shared_ptr<JobHandle> JobScheduler::submitJob(JobRequest request) {
    Worker& worker = getOrCreateWorker(request.queueId);
    if (!worker.window) worker.window.emplace(GlWindow::Mode::SharedContext);
    auto runWithContext = [this, &worker, backend = request.backend,
                           jobFunction = std::move(request.jobFunction)](const CpuJobContext& cpuContext) mutable {
        std::optional<Worker::ThreadResources>& resources = worker.resources;
        if (!resources || resources->postProcessor.getBackend() != backend)
            resources.emplace(*worker.window, device_, backend);
        JobContext context = {cpuContext, resources->device, resources->postProcessor, resources->passRunner};
        jobFunction(context);
    };
    return submitCpuJob({request.queueId, request.label, std::move(runWithContext), request.onFailure});
}

std::shared_ptr<JobHandle> JobScheduler::submitCpuJob(CpuJobRequest request) {
    Worker& worker = getOrCreateWorker(request.queueId);
    auto job = std::make_shared<Job>(std::move(request));
    job->handle->label = job->request.label;
    activeJobs_.push_back(job->handle);
    const std::scoped_lock lock(mutex_);
    worker.pendingJobs.push_back(std::move(job));
    stateChanged_.notify_all();
    return activeJobs_.back();
}

void JobScheduler::runWorkerLoop(Worker& worker, const std::stop_token& stopToken) {
    while (std::shared_ptr<Job> job = waitForJob(worker, stopToken)) {
        runJob(job, stopToken);
        postMessage([this, finishedJob = std::move(job)] {
            finishedJob->handle->isFinished = true;
            std::erase(activeJobs_, finishedJob->handle);
        });
    }
}

std::shared_ptr<JobScheduler::Job> JobScheduler::waitForJob(Worker& worker, const std::stop_token& stopToken) {
    const auto hasPendingJob = [&] { return !worker.pendingJobs.empty(); };
    std::unique_lock lock(mutex_);
    if (!stateChanged_.wait_for(lock, stopToken, idleTimeout, hasPendingJob)) {
        lock.unlock();
        try {
            if (worker.resources) worker.resources->postProcessor.releaseTextures();
        } catch (const std::exception&) {
            worker.resources.reset();
        }
        lock.lock();
        if (!stateChanged_.wait(lock, stopToken, hasPendingJob)) return nullptr;
    }
    std::shared_ptr<Job> job = std::move(worker.pendingJobs.front());
    worker.pendingJobs.pop_front();
    return job;
}

void JobScheduler::runJob(const std::shared_ptr<Job>& job, const std::stop_token& stopToken) {
    Progress& progress = job->handle->progress;
    const std::stop_callback cancelOnStop(stopToken, [&] {
        if (job->request.queueId != JobQueueId::Save) progress.requestCancellation();
    });
    try {
        CpuJobContext context = {progress, [&](MainThreadCallback callback) { postResult(job, std::move(callback)); }};
        if (!progress.isCanceled()) job->request.jobFunction(context);
    } catch (...) {
        // postResult discards the result of a canceled job, including its cancellation exception.
        postResult(job, [exception = std::current_exception()] { std::rethrow_exception(exception); });
    }
}

void JobScheduler::postMessage(MainThreadCallback message) {
    std::unique_lock lock(mutex_);
    messages_.push_back(std::move(message));
    lock.unlock();
    stateChanged_.notify_all();
    GlWindow::wakeEventLoop();
}

void JobScheduler::postResult(std::shared_ptr<Job> job, MainThreadCallback callback) {
    postMessage([job = std::move(job), callback = std::move(callback)]() mutable {
        try {
            if (!job->handle->progress.isCanceled()) callback();
        } catch (const std::exception& error) {
            if (!job->request.onFailure) throw;
            job->request.onFailure(error.what());
        }
    });
}

bool JobScheduler::processCompletedJobs() {
    std::unique_lock lock(mutex_);
    if (workerException_) std::rethrow_exception(workerException_);
    const std::size_t messageCount = messages_.size();
    // Messages are removed one at a time, so that the remaining ones stay queued if one throws.
    for (std::size_t index = 0; index < messageCount && !messages_.empty(); ++index, lock.lock()) {
        MainThreadCallback message = std::move(messages_.front());
        messages_.pop_front();
        lock.unlock();
        message();
    }
    return messageCount > 0;
}

void JobScheduler::waitForAllJobs() {
    for (; !activeJobs_.empty(); processCompletedJobs()) {
        std::unique_lock lock(mutex_);
        stateChanged_.wait(lock, [&] { return !messages_.empty() || workerException_; });
    }
}

}  // namespace bloomlab
