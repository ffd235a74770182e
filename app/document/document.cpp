#include "app/document/document.h"

#include <utility>

#include "presets/engines/engine_import.h"
#include "presets/engines/engine_json.h"
#include "presets/library.h"
#include "presets/preset_file.h"

namespace bloomlab {

DocumentSource DocumentSource::loadFromFile(const FilePath& path) {
    const bool isJson = getExtension(path) == presetExtension;
    if (!isJson || runWithErrorContext(path.string(), [&] { return isEngineJson(readSettingsFile(path)); })) {
        // `path` stays unset, so saving cannot overwrite the engine file with a preset.
        const ImportResult importResult = importPreset(path);
        return {.name = path.stem().string() + (isJson ? "-look" : ""),
                .savedPreset = importResult.preset,
                .importNotes = importResult.notes};
    }
    // Query the version before reading, so a concurrent write is detected.
    const FileVersion fileVersion = getFileVersion(path);
    return {path.filename().string(), absolute(path), loadPreset(path), fileVersion};
}

DocumentSource DocumentSource::createFromBuiltIn(const std::string& name) {
    return {.name = name, .savedPreset = findPreset(name)};
}

void Document::applyEdit(const std::function<void(Preset&)>& editPreset, EditMode mode) {
    Preset editedPreset = getPreset();
    editPreset(editedPreset);
    applyEdit(editedPreset, mode);
}

void Document::applyEdit(const Preset& editedPreset, EditMode mode) {
    if (mode == EditMode::Discrete) endUndoStep();
    setState({editedPreset, current_.source});
    if (mode == EditMode::Discrete) endUndoStep();
}

void Document::endUndoStep() {
    if (!pushUndoStep()) return;
    redoStack_.clear();
    notifyListeners();
}

void Document::openSource(const DocumentSource& source, const std::optional<Preset>& editedPreset) {
    endUndoStep();
    setState({editedPreset.value_or(source.savedPreset), std::make_shared<DocumentSource>(source)});
    endUndoStep();
}

void Document::reloadSource(const DocumentSource& reloadedSource) {
    endUndoStep();
    *current_.source = reloadedSource;
    setState({reloadedSource.savedPreset, current_.source});
    pushUndoStep();
    notifyListeners();
}

void Document::saveToFile(const FilePath& path) {
    savePreset(path, getPreset());
    *current_.source = {path.filename().string(), absolute(path), getPreset(), getFileVersion(path)};
    notifyListeners();
}

void Document::setSavedPreset(const Preset& savedPreset) {
    current_.source->savedPreset = savedPreset;
    notifyListeners();
}

void Document::setState(const State& state) {
    if (state.preset != current_.preset) ++revision_;
    current_ = state;
}

bool Document::pushUndoStep() {
    if (current_ == committed_) return false;
    undoStack_.push_back(std::exchange(committed_, current_));
    if (undoStack_.size() > maxUndoSteps) undoStack_.pop_front();
    return true;
}

void Document::moveInHistory(std::deque<State>& popStack, std::deque<State>& pushStack) {
    endUndoStep();
    if (popStack.empty()) return;
    pushStack.push_back(current_);
    committed_ = popStack.back();
    popStack.pop_back();
    setState(committed_);
    notifyListeners();
}

void Document::notifyListeners() const {
    for (const auto& listener : listeners_) listener();
}

}  // namespace bloomlab
