#include "app/ui/tools/tools.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

void drawGalleryCard(Workbench& workbench, const Gallery::Entry& entry, Size thumbnailSize) {
    const Document& document = workbench.getActiveDocument();
    const bool isCurrent =
        entry.path.empty() ? !document.getPath() && entry.name == document.getName() : document.getPath() == entry.path;
    ImGui::PushID(entry.description.c_str());
    const bool isClicked =
        ImGui::InvisibleButton("card", {1.0f * thumbnailSize.width, thumbnailSize.height + getEmPixels(1.15f)});
    ImGui::PopID();
    registerWidgetBounds("gallery." + entry.name);
    const Rect bounds = getLastItemBounds();
    const Rect thumbnailBounds = {bounds.min, {bounds.max.x, bounds.min.y + thumbnailSize.height}};
    drawThumbnail(entry.thumbnail.get(), thumbnailBounds, isCurrent);
    ImGui::PushClipRect(bounds.min, bounds.max, true);
    drawSmallLabel(entry.name + (entry.path.empty() ? "" : " (user)"),
                   {bounds.min.x, thumbnailBounds.max.y + getEmPixels(0.2f)}, {0, 0},
                   isCurrent ? colors::accent : colors::text);
    if (!entry.errorMessage.empty())
        drawSmallLabel("preview failed",
                       {thumbnailBounds.min.x + getEmPixels(0.4f), thumbnailBounds.min.y + getEmPixels(0.4f)}, {0, 0},
                       colors::poor);
    ImGui::PopClipRect();
    if (ImGui::IsItemHovered()) drawTooltip(entry.errorMessage.empty() ? entry.description : entry.errorMessage);
    if (isClicked)
        entry.path.empty() ? workbench.getDocuments().openBuiltInPreset(entry.name) : workbench.openFile(entry.path);
}

}  // namespace

void drawGalleryTool(Workbench& workbench) {
    const Size thumbnailSize = {static_cast<int>(getEmPixels(8)), static_cast<int>(getEmPixels(4.5f))};
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const int columnCount =
        std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + spacing) / (thumbnailSize.width + spacing)));
    for (int index = 0; const Gallery::Entry& entry :
                        workbench.getGallery().getEntries(thumbnailSize, workbench.getViewer().getBackend())) {
        if (index++ % columnCount != 0) ImGui::SameLine();
        drawGalleryCard(workbench, entry, thumbnailSize);
    }
}

}  // namespace bloomlab::ui
