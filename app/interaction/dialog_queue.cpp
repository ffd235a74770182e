#include "app/interaction/dialog_queue.h"

#include <algorithm>

#include "presets/common/file_io.h"

namespace bloomlab {

const DialogRequest& DialogQueue::getActiveDialog() const {
    static const DialogRequest emptyRequest;
    return requests_.empty() ? emptyRequest : requests_.front();
}

DialogRequest DialogQueue::popDialog() {
    DialogRequest request = getActiveDialog();
    if (!requests_.empty()) requests_.pop_front();
    ++sequenceNumber_;
    return request;
}

void DialogQueue::acceptFileDialog(std::filesystem::path path) {
    const auto request = std::get<FileDialogRequest>(popDialog());
    notifications_.runAndReportErrors([&] {
        browseDirectory = path.parent_path();
        if (!request.isSaveDialog) return request.onSelected(path);
        if (!std::ranges::contains(request.extensions, getExtension(path))) path += request.extensions.front();
        if (!exists(path)) return request.onSelected(path);
        showDialog(ConfirmationDialog{path.filename().string() + " exists. Replace it?",
                                      {{"Replace", [request, path] { request.onSelected(path); }}}});
    });
}

void DialogQueue::activateButton(std::size_t buttonIndex) {
    notifications_.runAndReportErrors(std::get<ConfirmationDialog>(popDialog()).buttons.at(buttonIndex).onClick);
}

}  // namespace bloomlab
