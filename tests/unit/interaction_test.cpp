#include <gmock/gmock.h>

#include "app/interaction/dialog_queue.h"
#include "presets/common/error.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

TEST(NotificationQueueTest, OnlyTransientNotificationExpires) {
    NotificationQueue notifications;
    std::chrono::steady_clock::time_point now;
    notifications.showTransient("Saved");
    EXPECT_TRUE(notifications.updateNotification(now += std::chrono::hours(1)));
    EXPECT_FALSE(notifications.updateNotification(now += NotificationQueue::transientDuration));
    EXPECT_TRUE(notifications.updateNotification(now += std::chrono::seconds(1)));
    EXPECT_EQ(notifications.getNotification().text, "");

    notifications.showPersistent("Exported");
    EXPECT_TRUE(notifications.updateNotification(now));
    EXPECT_FALSE(notifications.updateNotification(now + std::chrono::hours(1)));
    EXPECT_EQ(notifications.getNotification().text, "Exported");
}

TEST(DialogQueueTest, ShowsDialogsInOrderAndReportsCallbackErrors) {
    NotificationQueue notifications;
    DialogQueue dialogs(notifications);
    dialogs.showDialog(ConfirmationDialog{"Save?", {{"Save", [] { throw Error("disk is full"); }}}});
    dialogs.showDialog(ShortcutDialog{});
    dialogs.activateButton(0);
    EXPECT_EQ(notifications.getNotification(), (Notification{"disk is full", Notification::Type::Error}));
    EXPECT_TRUE(std::holds_alternative<ShortcutDialog>(dialogs.getActiveDialog()));
    dialogs.cancelDialog();
    EXPECT_FALSE(dialogs.hasOpenDialog());
}

TEST(DialogQueueTest, SaveDialogAppendsExtensionAndConfirmsOverwrite) {
    const TemporaryDirectory directory;
    const std::filesystem::path existingPath = directory.writeFile("dusk.json", "{}");
    NotificationQueue notifications;
    DialogQueue dialogs(notifications);
    std::filesystem::path selectedPath;
    dialogs.showDialog(FileDialogRequest{
        .isSaveDialog = true, .extensions = {".json"}, .onSelected = [&](const std::filesystem::path& path) {
            selectedPath = path;
        }});
    dialogs.acceptFileDialog(directory / "dusk");
    EXPECT_TRUE(selectedPath.empty());
    dialogs.activateButton(0);
    EXPECT_EQ(selectedPath, existingPath);
}

}  // namespace
}  // namespace bloomlab::test
