#pragma once

#include <optional>

#include "app/jobs/job_scheduler.h"

namespace bloomlab {

/// A value computed on demand on a worker thread, and recomputed when its key changes. The previous value stays
/// available in the meantime, so panels neither block nor flicker.
template <class Key, class Value>
class AsyncValue {
public:
    using ComputeFunction = std::move_only_function<Value(JobContext&)>;

    /// A job with a `label` is cancelable, and is canceled when the key changes. An unlabeled job runs to completion,
    /// so results still arrive during playback.
    explicit AsyncValue(JobScheduler& jobScheduler, JobQueueId queueId = JobQueueId::Interactive,
                        std::string label = "")
        : jobScheduler_(jobScheduler), queueId_(queueId), label_(std::move(label)) {}

    /// Returns null until the first job completes. `createComputeFunction` is called only when a job must start.
    const Value* getValue(const Key& key, Backend backend,
                          const std::function<ComputeFunction()>& createComputeFunction) {
        const CacheKey cacheKey = {key, backend, jobScheduler_.getDevice().getFileRevision()};
        if (requestedKey_ && *requestedKey_ == cacheKey) return getCachedValue();
        if (!jobHandle_ || jobHandle_->isFinished) {
            startJob(cacheKey, createComputeFunction());
        } else if (!label_.empty()) {
            jobHandle_->progress.requestCancellation();
            requestedKey_.reset();
        }
        return getCachedValue();
    }

    const Value* getCachedValue() const { return value_ ? &*value_ : nullptr; }
    /// Returns the error of the most recent job, or an empty string if it succeeded. A failure clears the value.
    const std::string& getErrorMessage() const { return errorMessage_; }

    /// Cancels the running job and releases the cached value.
    void clearValue() {
        if (jobHandle_) jobHandle_->progress.requestCancellation();
        value_.reset();
        errorMessage_.clear();
        requestedKey_.reset();
    }

private:
    using CacheKey = std::tuple<Key, Backend, int>;

    void startJob(const CacheKey& cacheKey, ComputeFunction computeValue) {
        requestedKey_ = cacheKey;
        auto jobFunction = [this, computeValue = std::move(computeValue)](JobContext& job) mutable {
            job.postToMainThread([this, value = computeValue(job)]() mutable {
                value_ = std::move(value);
                errorMessage_.clear();
            });
        };
        const auto handleFailure = [this](const std::string& errorMessage) {
            value_.reset();
            errorMessage_ = errorMessage;
        };
        jobHandle_ =
            jobScheduler_.submitJob({queueId_, label_, std::move(jobFunction), handleFailure, std::get<1>(cacheKey)});
    }

    JobScheduler& jobScheduler_;
    JobQueueId queueId_;
    std::string label_;
    std::optional<CacheKey> requestedKey_;
    std::shared_ptr<JobHandle> jobHandle_;
    std::optional<Value> value_;
    std::string errorMessage_;
};

}  // namespace bloomlab
