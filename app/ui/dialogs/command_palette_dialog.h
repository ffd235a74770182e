#pragma once

#include "app/workbench/workbench.h"

namespace bloomlab::ui {

/// The contents of the dialog that searches actions by name.
class CommandPaletteDialog {
public:
    void drawContents(Workbench& workbench);

private:
    std::string query_;
    int selectedIndex_ = 0;
    bool shouldFocusQuery_ = true;
};

}  // namespace bloomlab::ui
