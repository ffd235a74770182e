// Actions that modify presets and files.
#include "app/actions/analysis_actions.h"
#include "app/actions/export_actions.h"
#include "app/actions/menus.h"
#include "presets/engines/engine_import.h"
#include "renderer/image/image_file.h"

namespace bloomlab::menus {

namespace {

Action createComparisonAction(ComparisonMode mode, const std::string& id, const std::string& label,
                              std::vector<Shortcut> shortcuts = {}) {
    return {.id = "compare." + id,
            .label = label,
            .group = ActionGroup::Comparison,
            .hasSeparatorBefore = mode == ComparisonMode::Single,
            .shortcuts = std::move(shortcuts),
            .onExecute =
                [=](Workbench& workbench) {
                    ComparisonMode& currentMode = workbench.getSlots().comparisonMode;
                    currentMode = currentMode == mode ? ComparisonMode::Single : mode;
                },
            .isChecked = [=](const Workbench& workbench) { return workbench.getSlots().comparisonMode == mode; }};
}

void showOpenDialog(Workbench& workbench, FileDialogRequest request) {
    request.onSelected = [&workbench](const FilePath& path) { workbench.openFile(path); };
    workbench.getDialogs().showDialog(std::move(request));
}

void showOpenPresetDialog(Workbench& workbench) {
    showOpenDialog(workbench, {.title = "Open preset or engine settings",
                               .extensions = concatenateLists({{presetExtension}, getEngineFileExtensions()})});
}

void showOpenImageDialog(Workbench& workbench) {
    showOpenDialog(workbench, {.title = "Open image or glTF model",
                               .extensions = concatenateLists({getImageExtensions(), getModelExtensions()})});
}

void showOpenSequenceDialog(Workbench& workbench) {
    showOpenDialog(
        workbench,
        {.title = "Open image sequence directory", .isDirectoryDialog = true, .extensions = getImageExtensions()});
}

bool hasActiveBloomMethod(const Workbench& workbench) {
    return workbench.getActiveDocument().getPreset().bloom.method != BloomMethod::None;
}

}  // namespace

ActionList createFileActions() {
    return {
        {.id = "image.open",
         .label = "Open image or model...",
         .shortcuts = {createCtrlShortcut('i')},
         .onExecute = showOpenImageDialog},
        {.id = "sequence.open",
         .label = "Open image sequence...",
         .shortcuts = {createCtrlShiftShortcut('i')},
         .onExecute = showOpenSequenceDialog},
        {.id = "preset.open",
         .label = "Open preset...",
         .hasRecentFilesAfter = true,
         .shortcuts = {createCtrlShortcut('o')},
         .onExecute = showOpenPresetDialog},
        {.id = "preset.save",
         .label = "Save preset",
         .hasSeparatorBefore = true,
         .shortcuts = {createCtrlShortcut('s')},
         .onExecute =
             [](Workbench& workbench) { workbench.getDocuments().saveDocument(workbench.getActiveDocument()); }},
        {.id = "preset.save_as",
         .label = "Save preset as...",
         .shortcuts = {createCtrlShiftShortcut('s')},
         .onExecute =
             [](Workbench& workbench) { workbench.getDocuments().showSaveAsDialog(workbench.getActiveDocument()); }},
        {.id = "screenshot.save",
         .label = "Save screenshot...",
         .shortcuts = {createCtrlShortcut('e')},
         .onExecute = [](Workbench& workbench) { showSaveImageDialog(workbench, {".png", ".exr"}); }},
        {.id = "pass.save",
         .label = "Save pass as EXR...",
         .shortcuts = {createCtrlShiftShortcut('e')},
         .onExecute = [](Workbench& workbench) { showSaveImageDialog(workbench, {".exr", ".png"}); }},
        {.id = "report.save",
         .label = "Export HTML report...",
         .onExecute = showSaveReportDialog,
         .isEnabled =
             [](const Workbench& workbench) {
                 return workbench.getReports().hasCurrentReport(workbench.getSlots().activeIndex);
             }},
        {.id = "export",
         .label = "Export preset...",
         .onExecute = [](Workbench& workbench) { workbench.getPreferences().activeTool = ToolId::Export; }},
        {.id = "quit",
         .label = "Quit",
         .hasSeparatorBefore = true,
         .shortcuts = {createCtrlShortcut('q')},
         .onExecute = &Workbench::requestQuit},
    };
}

ActionList createEditActions() {
    return {
        {.id = "undo",
         .label = "Undo",
         .shortcuts = {createCtrlShortcut('z')},
         .onExecute = [](Workbench& workbench) { workbench.getActiveDocument().undoEdit(); },
         .isEnabled = [](const Workbench& workbench) { return workbench.getActiveDocument().canUndo(); }},
        {.id = "redo",
         .label = "Redo",
         .shortcuts = {createCtrlShiftShortcut('z'), createCtrlShortcut('y')},
         .onExecute = [](Workbench& workbench) { workbench.getActiveDocument().redoEdit(); },
         .isEnabled = [](const Workbench& workbench) { return workbench.getActiveDocument().canRedo(); }},
        {.id = "revert",
         .label = "Reset all changed settings",
         .onExecute =
             [](Workbench& workbench) {
                 workbench.getActiveDocument().applyEdit(workbench.getActiveDocument().getSource().savedPreset);
             },
         .isEnabled = [](const Workbench& workbench) { return workbench.getActiveDocument().isModified(); }},
        {.id = "search",
         .label = "Search settings",
         .hasSeparatorBefore = true,
         .shortcuts = {createCtrlShortcut('f')},
         .onExecute = [](Workbench& workbench) { workbench.getUiState().shouldFocusSearch = true; }},
        {.id = "exposure.auto", .label = "Auto exposure", .shortcuts = {{'m'}}, .onExecute = applyAutoExposure},
        {.id = "threshold.pick",
         .label = "Pick threshold from pixel",
         .shortcuts = {{'i'}},
         .onExecute =
             [](Workbench& workbench) {
                 workbench.getUiState().isPickingThreshold = !workbench.getUiState().isPickingThreshold;
             },
         .isEnabled = hasActiveBloomMethod,
         .isChecked = [](const Workbench& workbench) { return workbench.getUiState().isPickingThreshold; }},
    };
}

ActionList createCompareActions() {
    return {
        {.id = "slot.swap",
         .label = "Show the other slot (hold)",
         .shortcuts = {{'b'}},
         .onExecute = [](Workbench& workbench) { workbench.getSlots().isSwapped = !workbench.getSlots().isSwapped; },
         .onRelease = [](Workbench& workbench) { workbench.getSlots().isSwapped = false; },
         .isChecked = [](const Workbench& workbench) { return workbench.getSlots().isSwapped; }},
        {.id = "slot.switch",
         .label = "Edit the other slot",
         .shortcuts = {{'x'}},
         .onExecute =
             [](Workbench& workbench) { workbench.getSlots().activeIndex = 1 - workbench.getSlots().activeIndex; }},
        {.id = "slot.copy",
         .label = "Copy to the other slot",
         .shortcuts = {createCtrlShortcut('d')},
         .onExecute = [](Workbench& workbench) { workbench.getDocuments().copyToOtherSlot(); }},
        createComparisonAction(ComparisonMode::Single, "single", "Single slot"),
        createComparisonAction(ComparisonMode::Wipe, "wipe", "Wipe", {{'c'}}),
        createComparisonAction(ComparisonMode::SideBySide, "side_by_side", "Side by side"),
        createComparisonAction(ComparisonMode::Difference, "difference", "Difference"),
        createComparisonAction(ComparisonMode::Mix, "mix", "Mix"),
        {.id = "mix.apply",
         .label = "Apply mix",
         .onExecute =
             [](Workbench& workbench) {
                 workbench.getActiveDocument().applyEdit(workbench.getSlots().computeMixedPreset());
                 workbench.getSlots().comparisonMode = ComparisonMode::Single;
             },
         .isEnabled = [](const Workbench& workbench) { return workbench.getSlots().isMixing(); }},
    };
}

}  // namespace bloomlab::menus
