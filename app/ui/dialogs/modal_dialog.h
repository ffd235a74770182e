#pragma once

#include "app/ui/dialogs/command_palette_dialog.h"
#include "app/ui/dialogs/file_browser.h"

namespace bloomlab::ui {

/// Shows the active dialog of the queue, if any, and reports the user's response.
class ModalDialog {
public:
    void drawDialog(Workbench& workbench);

private:
    void drawContents(Workbench& workbench);

    int sequenceNumber_ = -1;
    std::optional<FileBrowser> fileBrowser_;
    CommandPaletteDialog commandPalette_;
};

/// Lists every action that has a keyboard shortcut, and the mouse controls.
void drawShortcutList();

}  // namespace bloomlab::ui
