#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace bloomlab {

using FailureCallback = std::function<void(const std::string& errorMessage)>;

struct Notification {
    /// `Transient` notifications expire. The other types remain until they are dismissed or replaced.
    enum class Type { Transient, Persistent, Error };

    /// `text` is empty if there is no notification.
    std::string text;
    Type type = Type::Transient;

    bool isError() const { return type == Type::Error; }
    bool operator==(const Notification&) const = default;
};

/// The messages for the user. Its capacity is one: a new notification replaces the displayed one.
class NotificationQueue {
public:
    const Notification& getNotification() const { return notification_; }

    void showTransient(const std::string& text) { notification_ = {text, Notification::Type::Transient}; }
    void showPersistent(const std::string& text) { notification_ = {text, Notification::Type::Persistent}; }
    void showError(const std::string& text) { notification_ = {text, Notification::Type::Error}; }
    void dismissNotification() { notification_ = {}; }

    /// Runs `operation`, and shows its exception as an error. Returns whether it succeeded.
    bool runAndReportErrors(const std::function<void()>& operation);
    /// Returns a job failure callback that shows the error.
    FailureCallback createErrorReporter();
    /// Returns a job failure callback for a watched file, whose last loaded version remains in use.
    FailureCallback createReloadFailureReporter();

    /// Dismisses an expired transient notification. Returns whether the notification has changed since the last call.
    bool updateNotification(std::chrono::steady_clock::time_point now);

    static constexpr std::chrono::seconds transientDuration{4};

private:
    Notification notification_;
    Notification previousNotification_;
    std::chrono::steady_clock::time_point displayStartTime_;
};

}  // namespace bloomlab
