#pragma once

#include <atomic>
#include <exception>

namespace bloomlab {

struct JobCanceledError : std::exception {};

/// The progress and cancellation flag of a long-running job. Other threads may poll it and request cancellation.
class Progress {
public:
    void setStepCount(int stepCount) { stepCount_ = stepCount; }

    /// Increments the completed step count. Throws JobCanceledError if cancellation was requested.
    void completeStep() {
        ++completedStepCount_;
        if (isCanceled_) throw JobCanceledError();
    }

    /// Returns a value in [0, 1], or -1 if the step count is unknown.
    float getCompletedFraction() const {
        return stepCount_ > 0 ? static_cast<float>(completedStepCount_) / static_cast<float>(stepCount_) : -1;
    }

    void requestCancellation() { isCanceled_ = true; }
    bool isCanceled() const { return isCanceled_; }

private:
    std::atomic<int> stepCount_ = 0;
    std::atomic<int> completedStepCount_ = 0;
    std::atomic<bool> isCanceled_ = false;
};

}  // namespace bloomlab
