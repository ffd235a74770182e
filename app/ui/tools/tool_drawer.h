#pragma once

#include "app/ui/tools/export_tool.h"
#include "app/ui/widgets/drawing.h"

namespace bloomlab::ui {

/// The tool buttons and, below them, the active tool.
class ToolDrawer {
public:
    void drawPanel(Workbench& workbench, const Rect& bounds);

private:
    void drawTool(Workbench& workbench, ToolId tool);

    ExportTool exportTool_;
};

}  // namespace bloomlab::ui
