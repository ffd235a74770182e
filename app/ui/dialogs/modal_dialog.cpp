#include "app/ui/dialogs/modal_dialog.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"

namespace bloomlab::ui {

namespace {

void drawConfirmationDialog(DialogQueue& dialogs, const ConfirmationDialog& confirmation) {
    ImGui::PushTextWrapPos();
    drawBoldText(confirmation.text);
    ImGui::PopTextWrapPos();
    ImGui::Dummy({0, getEmPixels(0.5f)});
    std::optional<std::size_t> clickedIndex;
    for (std::size_t i = 0; i < confirmation.buttons.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        const std::string& label = confirmation.buttons[i].label;
        if (drawButton(label, std::max(getEmPixels(5), ImGui::CalcTextSize(label.c_str()).x + getEmPixels(1))))
            clickedIndex = i;
    }
    if (confirmation.hasDefaultButton && imgui::isKeyPressed(ImGuiKey_Enter, false)) clickedIndex = 0;
    if (clickedIndex) dialogs.activateButton(*clickedIndex);
}

/// Returns the dialog width in font heights.
float getDialogWidth(const DialogRequest& request) {
    if (std::holds_alternative<FileDialogRequest>(request)) return 42;
    if (std::holds_alternative<ShortcutDialog>(request)) return 63;
    return std::holds_alternative<CommandPalette>(request) ? 31 : 24;
}

}  // namespace

void ModalDialog::drawContents(Workbench& workbench) {
    DialogQueue& dialogs = workbench.getDialogs();
    const DialogRequest& request = dialogs.getActiveDialog();
    if (std::holds_alternative<CommandPalette>(request)) return commandPalette_.drawContents(workbench);
    if (std::holds_alternative<ShortcutDialog>(request)) {
        drawShortcutList();
        if (drawButton("Close", getEmPixels(5))) dialogs.cancelDialog();
        return;
    }
    if (const auto* fileRequest = std::get_if<FileDialogRequest>(&request)) {
        drawBoldText(fileRequest->title);
        if (!fileBrowser_) fileBrowser_.emplace(*fileRequest, dialogs.browseDirectory);
        if (const auto path = fileBrowser_->drawContents()) dialogs.acceptFileDialog(*path);
    } else if (const auto* confirmation = std::get_if<ConfirmationDialog>(&request)) {
        drawConfirmationDialog(dialogs, *confirmation);
    }
    ImGui::SameLine();
    if (drawButton("Cancel", getEmPixels(5))) dialogs.cancelDialog();
}

void ModalDialog::drawDialog(Workbench& workbench) {
    DialogQueue& dialogs = workbench.getDialogs();
    if (std::exchange(sequenceNumber_, dialogs.getSequenceNumber()) != dialogs.getSequenceNumber()) {
        fileBrowser_.reset();
        commandPalette_ = {};
    }
    if (dialogs.hasOpenDialog() && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");

    const ImVec2 displaySize = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({displaySize.x / 2, displaySize.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({std::min(getEmPixels(getDialogWidth(dialogs.getActiveDialog())), displaySize.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ImGui::GetStyle().PopupRounding);
    const bool isOpen =
        ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!isOpen) return;
    drawContents(workbench);
    if (isKeyPressed(ImGuiKey_Escape)) dialogs.cancelDialog();
    if (!dialogs.hasOpenDialog()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace bloomlab::ui
