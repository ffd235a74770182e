#pragma once

#include <map>
#include <optional>

#include "app/interaction/dialog_queue.h"

namespace bloomlab::ui {

/// The contents of the file dialog. It replaces a native dialog, so that it needs no desktop environment and can be
/// tested.
class FileBrowser {
public:
    FileBrowser(const FileDialogRequest& request, const std::filesystem::path& initialDirectory);

    /// Returns the selected path once the user confirms it.
    std::optional<std::filesystem::path> drawContents();

private:
    struct DirectoryEntry {
        bool isFile = false;
        std::string sortKey;
        std::string name;

        auto operator<=>(const DirectoryEntry&) const = default;
    };

    void changeDirectory(const std::filesystem::path& directory);
    bool drawEntries();
    /// `typedPath` is a file name or a full path, as typed or pasted.
    std::filesystem::path resolveTypedPath(std::string typedPath) const;

    StringList extensions_;
    bool isSaveDialog_;
    bool isDirectoryDialog_;
    std::string fileName_;
    std::filesystem::path directory_;
    std::vector<DirectoryEntry> entries_;
    std::string highlightedName_;
    std::string errorMessage_;
    std::map<std::string, std::string> pendingTextByName_;
    bool shouldFocusName_ = true;
};

}  // namespace bloomlab::ui
