#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "app/interaction/notification_queue.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

struct FileDialogRequest {
    std::string title;
    bool isSaveDialog = false;
    bool isDirectoryDialog = false;
    /// When saving, the first extension is appended to a file name that has none of `extensions`.
    StringList extensions;
    std::string defaultFileName;
    std::function<void(const std::filesystem::path&)> onSelected;
};

struct DialogButton {
    std::string label;
    std::function<void()> onClick;
};

/// The dialog displays a Cancel button in addition to `buttons`.
struct ConfirmationDialog {
    std::string text;
    std::vector<DialogButton> buttons;
    /// Whether Enter activates the first button. Set it only if that button cannot cause data loss.
    bool hasDefaultButton = false;
};

struct CommandPalette {};
struct ShortcutDialog {};

using DialogRequest =
    std::variant<std::monostate, FileDialogRequest, ConfirmationDialog, CommandPalette, ShortcutDialog>;

/// The pending modal dialogs. The UI displays the first one and reports the user's response. An exception from a
/// dialog's callback is shown as a notification.
class DialogQueue {
public:
    explicit DialogQueue(NotificationQueue& notifications) : notifications_(notifications) {}

    /// Queues `request` if another dialog is open.
    void showDialog(DialogRequest request) { requests_.push_back(std::move(request)); }
    const DialogRequest& getActiveDialog() const;
    bool hasOpenDialog() const { return !requests_.empty(); }
    /// The sequence number increments whenever a dialog closes.
    int getSequenceNumber() const { return sequenceNumber_; }

    /// Asks for confirmation before a save dialog's callback overwrites `path`.
    void acceptFileDialog(std::filesystem::path path);
    void activateButton(std::size_t buttonIndex);
    void cancelDialog() { popDialog(); }

    /// The initial directory of the next file dialog.
    std::filesystem::path browseDirectory = std::filesystem::current_path();

private:
    DialogRequest popDialog();

    NotificationQueue& notifications_;
    std::deque<DialogRequest> requests_;
    int sequenceNumber_ = 0;
};

}  // namespace bloomlab
