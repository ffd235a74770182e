#pragma once

#include "app/ui/widgets/drawing.h"
#include "app/workbench/workbench.h"

// Stateless panels. Each is defined in the source file of the same name.
namespace bloomlab::ui {

/// Returns the height of the menu bar.
float drawMenuBar(Workbench& workbench);

/// Draws the comparison slots, the preset selector and the preset's settings.
void drawSettingsPanel(Workbench& workbench, const Rect& bounds);

/// The text shown in the footer of the settings panel.
struct HelpText {
    std::string title;
    std::string description =
        "Hover over a setting for its description. Drop an image, an image sequence, a model, a preset or a LUT on the "
        "window.";
};

/// Draws the header of the settings panel: slots A and B, the edited slot's preset and the comparison mode.
void drawSlotBar(Workbench& workbench, HelpText& help);

/// Draws the settings panel's last tab: scene rendering and input options.
void drawScenePanel(SourceManager& sources, UiState& uiState, HelpText& help);

}  // namespace bloomlab::ui
