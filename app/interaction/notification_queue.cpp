#include "app/interaction/notification_queue.h"

#include <exception>
#include <utility>

namespace bloomlab {

bool NotificationQueue::runAndReportErrors(const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const std::exception& error) {
        showError(error.what());
        return false;
    }
}

FailureCallback NotificationQueue::createErrorReporter() {
    return [this](const std::string& errorMessage) { showError(errorMessage); };
}

FailureCallback NotificationQueue::createReloadFailureReporter() {
    return [this](const std::string& errorMessage) {
        showPersistent(errorMessage + ". Showing the last loaded version.");
    };
}

bool NotificationQueue::updateNotification(std::chrono::steady_clock::time_point now) {
    if (notification_ != previousNotification_) displayStartTime_ = now;
    if (notification_.type == Notification::Type::Transient && now - displayStartTime_ > transientDuration)
        dismissNotification();
    return std::exchange(previousNotification_, notification_) != notification_;
}

}  // namespace bloomlab
