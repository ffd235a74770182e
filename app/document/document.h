#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"
#include "presets/preset.h"

namespace bloomlab {

constexpr const char* presetExtension = ".json";

/// The file or built-in preset that a document was loaded from, and its last saved contents.
struct DocumentSource {
    std::string name = "default";
    /// A built-in preset has no `path` until it is saved.
    std::optional<FilePath> path;
    Preset savedPreset;
    /// The version of the file at the last read or write.
    FileVersion fileVersion;
    /// Warnings produced by an engine import.
    StringList importNotes;

    /// Loads a preset file, or imports an engine settings file.
    static DocumentSource loadFromFile(const FilePath& path);
    static DocumentSource createFromBuiltIn(const std::string& name);
};

enum class EditMode {
    /// The edit is one undo step.
    Discrete,
    /// The edit is part of a drag. Consecutive edits form one undo step, which `Document::endUndoStep` completes.
    Continuous
};

/// A preset with undo history. Callers have read-only access to the preset, and modify it with `applyEdit`.
class Document {
public:
    Document() = default;
    Document(const Document&) = delete;

    const Preset& getPreset() const { return current_.preset; }
    const DocumentSource& getSource() const { return *current_.source; }
    const std::string& getName() const { return getSource().name; }
    const std::optional<FilePath>& getPath() const { return getSource().path; }
    bool isModified() const { return getPreset() != getSource().savedPreset; }

    /// The revision increments whenever the preset's value changes, including during a drag.
    int getRevision() const { return revision_; }
    /// `listener` is called after each completed change of the preset or its saved state, but not during a drag. It
    /// must remain callable for as long as the document is modified.
    void addChangeListener(std::function<void()> listener) { listeners_.push_back(std::move(listener)); }

    /// Calls `editPreset` on a copy of the preset, so the document is unchanged if `editPreset` throws.
    void applyEdit(const std::function<void(Preset&)>& editPreset, EditMode mode = EditMode::Discrete);
    void applyEdit(const Preset& editedPreset, EditMode mode = EditMode::Discrete);
    /// Completes the undo step of the preceding continuous edits, if they changed the preset.
    void endUndoStep();

    bool canUndo() const { return !undoStack_.empty() || current_ != committed_; }
    bool canRedo() const { return !redoStack_.empty() && current_ == committed_; }
    void undoEdit() { moveInHistory(undoStack_, redoStack_); }
    void redoEdit() { moveInHistory(redoStack_, undoStack_); }

    /// Replaces the document with `source` as one undo step.
    void openSource(const DocumentSource& source, const std::optional<Preset>& editedPreset = std::nullopt);
    /// Applies `reloadedSource` as one undo step. A reload is not an edit, so the redo stack is preserved.
    void reloadSource(const DocumentSource& reloadedSource);
    void saveToFile(const FilePath& path);
    /// Records that the file now contains `savedPreset`, and keeps the edits.
    void setSavedPreset(const Preset& savedPreset);
    void setFileVersion(const FileVersion& fileVersion) { current_.source->fileVersion = fileVersion; }

    static constexpr std::size_t maxUndoSteps = 1000;

private:
    struct State {
        Preset preset;
        /// `source` is shared by all undo states of one preset, so a save updates all of them.
        std::shared_ptr<DocumentSource> source = std::make_shared<DocumentSource>();

        bool operator==(const State&) const = default;
    };

    void setState(const State& state);
    /// Returns whether `current_` differed from `committed_`.
    bool pushUndoStep();
    void moveInHistory(std::deque<State>& popStack, std::deque<State>& pushStack);
    void notifyListeners() const;

    State current_;
    State committed_ = current_;
    std::deque<State> undoStack_;
    std::deque<State> redoStack_;
    int revision_ = 0;
    std::vector<std::function<void()>> listeners_;
};

}  // namespace bloomlab
