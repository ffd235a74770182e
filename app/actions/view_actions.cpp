// Actions that change the view.
#include <fmt/core.h>

#include "app/actions/menus.h"
#include "presets/library.h"

namespace bloomlab::menus {

namespace {

Playback* getPlayback(const Workbench& workbench) { return workbench.getSource().getPlayback(); }

bool isAnimated(const Workbench& workbench) {
    return getPlayback(workbench) != nullptr && getPlayback(workbench)->info.loopSeconds > 0;
}
bool hasCamera(const Workbench& workbench) {
    return getPlayback(workbench) != nullptr && getPlayback(workbench)->info.bounds;
}
bool isFlyModeActive(const Workbench& workbench) {
    return hasCamera(workbench) && getPlayback(workbench)->cameraMode == CameraMode::Fly;
}

Action createPassAction(const std::string& passName, const std::string& label, char key) {
    return {.id = "pass." + passName,
            .label = label,
            .shortcuts = {{key}},
            .onExecute = [=](Workbench& workbench) { workbench.getViewer().passName = passName; },
            .isChecked = [=](const Workbench& workbench) { return workbench.getViewer().passName == passName; }};
}

Action createVisualizationAction(VisualizationMode mode, const std::string& id, const std::string& label,
                                 std::vector<Shortcut> shortcuts = {}) {
    const auto toggleMode = [=](Workbench& workbench) {
        VisualizationMode& currentMode = workbench.getViewer().visualizationMode;
        currentMode = currentMode == mode ? VisualizationMode::Color : mode;
        if (currentMode == VisualizationMode::Flicker && workbench.getSources().isPlaying())
            workbench.getSources().pausePlayback();
    };
    return {.id = "view." + id,
            .label = label,
            .group = ActionGroup::Visualization,
            .hasSeparatorBefore = mode == VisualizationMode::Color,
            .shortcuts = std::move(shortcuts),
            .onExecute = toggleMode,
            .isChecked = [=](const Workbench& workbench) { return workbench.getViewer().visualizationMode == mode; }};
}

Action createBackendAction(Backend backend, const std::string& label) {
    return {.id = "backend." + gl::getBackendName(backend),
            .label = label,
            .hasSeparatorBefore = backend == Backend::Fragment,
            .onExecute = [=](Workbench& workbench) { workbench.getViewer().setBackend(backend); },
            .isEnabled =
                [=](const Workbench& /*workbench*/) { return backend == Backend::Fragment || gl::hasComputeShaders(); },
            .isChecked = [=](const Workbench& workbench) { return workbench.getViewer().getBackend() == backend; }};
}

Action createSizeAction(const std::string& name, std::optional<Size> size) {
    return {
        .id = "size." + convertToLowerCase(name),
        .label = size ? fmt::format("Size: {}, {}", name, formatSize(*size)) : "Size: native image or viewport size",
        .group = ActionGroup::Size,
        .onExecute = [=](Workbench& workbench) { workbench.getSources().selectedSize = size; },
        .isChecked = [=](const Workbench& workbench) { return workbench.getSources().selectedSize == size; }};
}

}  // namespace

ActionList createViewActions() {
    return {
        createPassAction(passes::final, "Final image", '1'),
        createPassAction(passes::glow, "Bloom only", '2'),
        createPassAction(passes::scene, "Scene input", '3'),
        {.id = "pass.previous",
         .label = "Previous pass",
         .shortcuts = {{'['}},
         .onExecute = [](Workbench& workbench) { workbench.getViewer().stepPass(-1); }},
        {.id = "pass.next",
         .label = "Next pass",
         .shortcuts = {{']'}},
         .onExecute = [](Workbench& workbench) { workbench.getViewer().stepPass(1); }},
        createVisualizationAction(VisualizationMode::Color, "color", "All channels"),
        createVisualizationAction(VisualizationMode::Red, "red", "Red channel"),
        createVisualizationAction(VisualizationMode::Green, "green", "Green channel"),
        createVisualizationAction(VisualizationMode::Blue, "blue", "Blue channel"),
        createVisualizationAction(VisualizationMode::Stops, "stops", "False color", {{'v'}}),
        createVisualizationAction(VisualizationMode::Threshold, "threshold", "Above threshold", {{'t'}}),
        createVisualizationAction(VisualizationMode::Precision, "precision", "Precision loss"),
        createVisualizationAction(VisualizationMode::Flicker, "flicker", "Flicker"),
        {.id = "invalid_pixels.mark",
         .label = "Mark invalid pixels",
         .shortcuts = {{'n'}},
         .onExecute =
             [](Workbench& workbench) {
                 workbench.getInspector().shouldMarkInvalidPixels = !workbench.getInspector().shouldMarkInvalidPixels;
             },
         .isChecked = [](const Workbench& workbench) { return workbench.getInspector().shouldMarkInvalidPixels; }},
        {.id = "zoom.fit",
         .label = "Zoom to fit",
         .hasSeparatorBefore = true,
         .shortcuts = {{'0'}},
         .onExecute = [](Workbench& workbench) { workbench.getViewer().zoom = {}; },
         .isChecked = [](const Workbench& workbench) { return !workbench.getViewer().zoom.scale; }},
        {.id = "zoom.actual",
         .label = "Actual pixels, 1:1",
         .shortcuts = {{'z'}},
         .onExecute = [](Workbench& workbench) { workbench.getViewer().zoom.scale = 1; },
         .isChecked = [](const Workbench& workbench) { return workbench.getViewer().zoom.scale == 1; }},
        {.id = "zoom.in",
         .label = "Zoom in",
         .shortcuts = {{'='}, {'+'}, {.key = '=', .hasShift = true}},
         .onExecute = [](Workbench& workbench) { workbench.getViewer().zoomAtCenter(2); }},
        {.id = "zoom.out",
         .label = "Zoom out",
         .shortcuts = {{'-'}},
         .onExecute = [](Workbench& workbench) { workbench.getViewer().zoomAtCenter(0.5f); }},
    };
}

ActionList createSceneActions() {
    return {
        {.id = "time.play",
         .label = "Play",
         .shortcuts = {{' '}},
         .onExecute =
             [](Workbench& workbench) { getPlayback(workbench)->setPlaying(!workbench.getSources().isPlaying()); },
         .isEnabled = isAnimated,
         .isChecked = [](const Workbench& workbench) { return workbench.getSources().isPlaying(); }},
        {.id = "time.previous",
         .label = "Previous frame",
         .shortcuts = {{','}},
         .onExecute = [](Workbench& workbench) { workbench.getSources().stepFrames(-1); },
         .isEnabled = isAnimated},
        {.id = "time.next",
         .label = "Next frame",
         .shortcuts = {{'.'}},
         .onExecute = [](Workbench& workbench) { workbench.getSources().stepFrames(1); },
         .isEnabled = isAnimated},
        {.id = "camera.reset",
         .label = "Reset camera",
         .hasSeparatorBefore = true,
         .shortcuts = {{'r'}},
         .onExecute = [](Workbench& workbench) { getPlayback(workbench)->resetCamera(); },
         .isEnabled = hasCamera},
        {.id = "camera.fly",
         .label = "Fly camera",
         .shortcuts = {{'f'}},
         .onExecute =
             [](Workbench& workbench) {
                 getPlayback(workbench)->cameraMode = isFlyModeActive(workbench) ? CameraMode::Orbit : CameraMode::Fly;
             },
         .isEnabled = hasCamera,
         .isChecked = isFlyModeActive},
        {.id = "scene.reset",
         .label = "Reset scene",
         .onExecute = [](Workbench& workbench) { getPlayback(workbench)->clearRecordedInput(); },
         .isEnabled =
             [](const Workbench& workbench) {
                 return getPlayback(workbench) != nullptr && getPlayback(workbench)->hasRecordedInput();
             }},
    };
}

ActionList createToolActions() {
    ActionList actionList;
    for (char key = '1'; const ToolDescriptor& tool : toolDescriptors) {
        const auto isActive = [&tool](const Workbench& workbench) {
            return workbench.getPreferences().activeTool == tool.value;
        };
        const auto toggleTool = [&tool, isActive](Workbench& workbench) {
            workbench.getPreferences().activeTool = isActive(workbench) ? std::nullopt : std::optional(tool.value);
        };
        actionList.push_back({.id = std::string("tool.") + tool.label,
                              .label = tool.label,
                              .group = ActionGroup::Tool,
                              .shortcuts = {createCtrlShortcut(key++)},
                              .onExecute = toggleTool,
                              .isChecked = isActive});
    }
    const auto runReport = [](Workbench& workbench) {
        workbench.getPreferences().activeTool = ToolId::Report;
        workbench.getReports().startReport(workbench.getViewer().getBackend());
    };
    actionList.insert(actionList.end(), {{.id = "report.start",
                                          .label = "Run quality report",
                                          .hasSeparatorBefore = true,
                                          .shortcuts = {createCtrlShortcut('r')},
                                          .onExecute = runReport},
                                         createBackendAction(Backend::Fragment, "Fragment passes"),
                                         createBackendAction(Backend::Compute, "Compute passes")});
    return actionList;
}

ActionList createHelpActions() {
    return {{.id = "palette",
             .label = "Command palette...",
             .isListedInPalette = false,
             .shortcuts = {createCtrlShortcut('k'), createCtrlShortcut('p')},
             .onExecute = [](Workbench& workbench) { workbench.getDialogs().showDialog(CommandPalette{}); }},
            {.id = "help",
             .label = "Keyboard and mouse shortcuts",
             .shortcuts = {{Shortcut::f1Key}, {'h'}},
             .onExecute = [](Workbench& workbench) { workbench.getDialogs().showDialog(ShortcutDialog{}); }}};
}

ActionList createPaletteOnlyActions() {
    ActionList actionList = {
        createSizeAction("native", std::nullopt),    createSizeAction("720p", Size{1280, 720}),
        createSizeAction("1080p", fullHd),           createSizeAction("1440p", Size{2560, 1440}),
        createSizeAction("4K", Size{3840, 2160}),    createSizeAction("ultrawide", Size{3440, 1440}),
        createSizeAction("phone", Size{2400, 1080}), createSizeAction("portrait", Size{1080, 2400})};
    for (const BuiltInPreset& preset : getBuiltInPresets()) {
        actionList.push_back({.id = "preset.built_in." + preset.name,
                              .label = "Preset: " + preset.name,
                              .onExecute = [&preset](Workbench& workbench) {
                                  workbench.getDocuments().openBuiltInPreset(preset.name);
                              }});
    }
    for (const SceneInfo& info : getBuiltInScenes()) {
        actionList.push_back({.id = "scene." + info.name,
                              .label = "Scene: " + info.name,
                              .onExecute = [&info](Workbench& workbench) { workbench.openScene(info); }});
    }
    return actionList;
}

}  // namespace bloomlab::menus
