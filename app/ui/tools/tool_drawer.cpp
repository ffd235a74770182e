#include "app/ui/tools/tool_drawer.h"

#include "app/ui/tools/tools.h"
#include "app/ui/widgets/action_button.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

void drawToolError(const std::string& errorMessage) {
    if (errorMessage.empty()) return;
    ImGui::PushTextWrapPos();
    drawColoredText(errorMessage, colors::poor);
    registerWidgetBounds("tool.error");
    ImGui::PopTextWrapPos();
}

}  // namespace

void ToolDrawer::drawTool(Workbench& workbench, ToolId tool) {
    switch (tool) {
        case ToolId::Gallery: return drawGalleryTool(workbench);
        case ToolId::Falloff:
            return drawFalloffTool(workbench.getSlots(), workbench.getViewer(), workbench.getInspector());
        case ToolId::Histogram: return drawHistogramTool(workbench);
        case ToolId::Passes: return drawPassesTool(workbench);
        case ToolId::Probe: return drawProbeTool(workbench.getViewer(), workbench.getInspector());
        case ToolId::InvalidPixels: return drawInvalidPixelsTool(workbench);
        case ToolId::Report: return drawReportTool(workbench);
        case ToolId::Export: return exportTool_.drawContents(workbench);
    }
}

void ToolDrawer::drawPanel(Workbench& workbench, const Rect& bounds) {
    beginBar("tools", bounds);
    // `bounds` was computed for this tool, so a click on a button takes effect in the next frame.
    const std::optional<ToolId> activeTool = workbench.getPreferences().activeTool;
    for (const Action& action : getActions()) {
        if (action.group != ActionGroup::Tool) continue;
        drawActionButton(workbench, action.id, action.label);
        ImGui::SameLine(0, getEmPixels(0.125f));
    }
    ImGui::NewLine();
    if (activeTool) {
        ImGui::BeginChild(getDescriptor(*activeTool).label);
        drawToolError(workbench.getInspector().getErrorMessage(*activeTool));
        drawTool(workbench, *activeTool);
        ImGui::EndChild();
    }
    ImGui::End();
}

}  // namespace bloomlab::ui
