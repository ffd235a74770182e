#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>

#include "app/actions/actions.h"
#include "app/ui/panels/panels.h"
#include "app/ui/panels/setting_editor.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"
#include "presets/engines/engine_registry.h"

namespace bloomlab::ui {

namespace {

struct SettingGroup {
    SettingCategory category;
    TabId tab{};
    /// A group with a section has a collapsible header.
    std::optional<SectionId> section;
    bool startsCollapsed = false;
};

/// The groups below the tonemapping settings, which are always visible.
constexpr auto settingGroups = std::to_array<SettingGroup>({
    {SettingCategory::Bloom, TabId::Bloom},
    {SettingCategory::Threshold, TabId::Bloom},
    {SettingCategory::Engine, TabId::Bloom},
    {SettingCategory::Method, TabId::Bloom, SectionId::Method},
    {SettingCategory::Prefilter, TabId::Bloom, SectionId::Prefilter, true},
    {SettingCategory::Storage, TabId::Detail},
    {SettingCategory::Levels, TabId::Detail, SectionId::Levels},
    {SettingCategory::Lens, TabId::Lens},
    {SettingCategory::Grade, TabId::Grade},
    {SettingCategory::Display, TabId::Grade, SectionId::Display, true},
});

void drawPaddedSeparator() {
    ImGui::Dummy({0, 1});
    ImGui::Separator();
    ImGui::Dummy({0, 1});
}

std::vector<const Setting*> getActiveSettings(SettingCategory category, const Preset& preset) {
    std::vector<const Setting*> activeSettings;
    for (const Setting& setting : getSettings()) {
        if (setting.category == category && setting.isActive(preset)) activeSettings.push_back(&setting);
    }
    return activeSettings;
}

bool hasModifiedSettings(const Document& document, const SettingGroup& group) {
    return std::ranges::any_of(getActiveSettings(group.category, document.getPreset()),
                               [&](const Setting* setting) { return isSettingModified(document, *setting); });
}

void drawTabBar(const Document& document, TabId& activeTab) {
    StringList labels;
    for (const TabDescriptor& tab : tabDescriptors) labels.emplace_back(tab.label);
    std::set<std::string> modifiedLabels;
    for (const SettingGroup& group : settingGroups) {
        if (hasModifiedSettings(document, group)) modifiedLabels.insert(getDescriptor(group.tab).label);
    }
    imgui::pushFont(getBoldFont());
    if (const auto clickedIndex = drawSegmentedControl("tab", labels, std::to_underlying(activeTab),
                                                       ImGui::GetContentRegionAvail().x, modifiedLabels))
        activeTab = tabDescriptors.at(*clickedIndex).value;
    ImGui::PopFont();
}

/// Returns whether `group` is expanded.
bool drawGroupHeader(const Document& document, const SettingGroup& group, std::set<SectionId>& toggledSections) {
    if (!group.section) return true;
    const bool isExpanded = group.startsCollapsed == toggledSections.contains(*group.section);
    const bool isClicked = drawCollapsibleHeader(getDescriptor(*group.section).label, isExpanded,
                                                 !isExpanded && hasModifiedSettings(document, group));
    if (isClicked && toggledSections.erase(*group.section) == 0) toggledSections.insert(*group.section);
    return isExpanded;
}

/// Returns whether any setting in `group` is active.
bool drawSettingGroup(Workbench& workbench, const SettingGroup& group, HelpText& help) {
    const Document& document = workbench.getActiveDocument();
    const std::vector<const Setting*> activeSettings = getActiveSettings(group.category, document.getPreset());
    if (activeSettings.empty()) return false;
    if (!drawGroupHeader(document, group, workbench.getPreferences().toggledSections)) return true;
    for (const std::string& limitation :
         group.category == SettingCategory::Engine ? listModelLimitations(document.getPreset()) : StringList{}) {
        drawWrappedDimText(limitation);
        registerWidgetBounds("limitation");
    }
    // A level's tint is drawn in the same row as its weight.
    const auto isLevelTint = [&](std::size_t i) {
        return group.category == SettingCategory::Levels && i < activeSettings.size() &&
               std::holds_alternative<ColorType>(activeSettings[i]->type);
    };
    const float swatchWidth = ImGui::GetFrameHeight() + getEmPixels(0.9f);
    for (std::size_t i = 0; i < activeSettings.size(); ++i) {
        const Setting& setting = *activeSettings[i];
        if (setting.hasTag(SettingTag::SectionStart)) ImGui::Dummy({0, getEmPixels(0.3f)});
        if (isLevelTint(i)) ImGui::SameLine(0, getEmPixels(0.9f));
        if (drawSettingRow(workbench, setting, isLevelTint(i) ? "" : setting.label,
                           isLevelTint(i + 1) ? swatchWidth : 0))
            help = {setting.key, setting.helpText};
    }
    return true;
}

void drawTabContents(Workbench& workbench, HelpText& help) {
    bool hasContent = workbench.getPreferences().activeTab == TabId::Scene;
    if (hasContent) drawScenePanel(workbench.getSources(), workbench.getUiState(), help);
    for (const SettingGroup& group : settingGroups) {
        if (group.tab == workbench.getPreferences().activeTab && drawSettingGroup(workbench, group, help))
            hasContent = true;
    }
    if (!hasContent) drawDimText("These settings require a native bloomlab method.");
}

void drawSearchField(UiState& uiState) {
    const float clearButtonWidth = uiState.searchQuery.empty() ? 0 : getEmPixels(3.9f);
    if (std::exchange(uiState.shouldFocusSearch, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - clearButtonWidth);
    ImGui::InputTextWithHint("##search", "Search the settings", &uiState.searchQuery,
                             ImGuiInputTextFlags_AutoSelectAll);
    registerWidgetBounds("search");
    if (clearButtonWidth == 0) return;
    ImGui::SameLine(0, getEmPixels(0.2f));
    if (drawLiteralButton("search.clear", "Clear", clearButtonWidth - getEmPixels(0.2f))) uiState.searchQuery.clear();
}

/// Lists matches by key or label first, then matches by help text, then inactive settings.
void drawSearchResults(Workbench& workbench, HelpText& help) {
    const std::string& query = workbench.getUiState().searchQuery;
    std::array<std::vector<const Setting*>, 3> matchesByRank;
    for (const Setting& setting : getSettings()) {
        const std::string keyAndLabel = setting.key + " " + setting.label;
        if (!matchesQuery(query, keyAndLabel + " " + setting.helpText)) continue;
        if (!setting.isActive(workbench.getActiveDocument().getPreset())) {
            matchesByRank[2].push_back(&setting);
        } else {
            matchesByRank.at(matchesQuery(query, keyAndLabel) ? 0 : 1).push_back(&setting);
        }
    }
    if (std::ranges::all_of(matchesByRank, [](const auto& rankMatches) { return rankMatches.empty(); }))
        drawDimText("No setting matches.");
    for (const auto& rankMatches : matchesByRank) {
        const bool isInactive = &rankMatches == &matchesByRank.back();
        if (isInactive && !rankMatches.empty()) drawHeading("Inactive in this preset");
        for (const Setting* setting : rankMatches) {
            drawSmallText(setting->key);
            if (drawSettingRow(workbench, *setting, setting->label)) help = {setting->key, setting->helpText};
        }
    }
}

}  // namespace

void drawSettingsPanel(Workbench& workbench, const Rect& bounds) {
    beginPane("settings", bounds);
    HelpText help;
    drawSlotBar(workbench, help);
    drawPaddedSeparator();
    drawSearchField(workbench.getUiState());
    const bool isSearching = !trimString(workbench.getUiState().searchQuery).empty();
    if (!isSearching) {
        drawSettingGroup(workbench, {SettingCategory::Tonemapping}, help);
        ImGui::Dummy({0, 1});
        drawTabBar(workbench.getActiveDocument(), workbench.getPreferences().activeTab);
    }

    // In a short window, omit the help footer to leave more height for the settings.
    const bool hasFooter = ImGui::GetContentRegionAvail().y > getEmPixels(22);
    // The list extends into the left margin, which contains the modified indicators.
    const float margin = ImGui::GetStyle().WindowPadding.x;
    ImGui::SetCursorPosX(0);
    ImGui::BeginChild(isSearching ? "results" : getDescriptor(workbench.getPreferences().activeTab).label,
                      {0, hasFooter ? -getEmPixels(5) : 0});
    ImGui::Indent(margin);
    isSearching ? drawSearchResults(workbench, help) : drawTabContents(workbench, help);
    ImGui::EndChild();

    if (hasFooter) {
        ImGui::Separator();
        if (!help.title.empty()) drawBoldText(help.title);
        drawWrappedDimText(help.description);
    } else if (!help.title.empty() && !ImGui::IsAnyItemActive()) {
        drawTooltip(help.description);
    }
    ImGui::End();
}

}  // namespace bloomlab::ui
