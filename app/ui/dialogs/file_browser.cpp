#include "app/ui/dialogs/file_browser.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "app/system/system.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "presets/common/file_io.h"

namespace bloomlab::ui {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(const FileDialogRequest& request, const fs::path& initialDirectory)
    : extensions_(request.extensions),
      isSaveDialog_(request.isSaveDialog),
      isDirectoryDialog_(request.isDirectoryDialog),
      fileName_(request.defaultFileName),
      directory_(initialDirectory) {
    changeDirectory(initialDirectory);
}

void FileBrowser::changeDirectory(const fs::path& directory) try {
    std::vector<DirectoryEntry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
        std::error_code errorCode;
        const bool isFile = !entry.is_directory(errorCode);
        const std::string name = entry.path().filename().string();
        const bool isListed = !isFile || std::ranges::contains(extensions_, getExtension(name));
        if (isListed && !name.starts_with('.')) entries.push_back({isFile, convertToLowerCase(name), name});
    }
    std::ranges::sort(entries);
    directory_ = canonical(directory);
    entries_ = std::move(entries);
    errorMessage_.clear();
} catch (const fs::filesystem_error& error) {
    errorMessage_ = directory.string() + ": " + error.code().message();
}

fs::path FileBrowser::resolveTypedPath(std::string typedPath) const {
    const std::string homeDirectory = getHomeDirectory().string();
    if (!homeDirectory.empty() && (typedPath == "~" || typedPath.starts_with("~/")))
        typedPath.replace(0, 1, homeDirectory);
    return directory_ / typedPath;
}

/// Returns whether a file was double-clicked.
bool FileBrowser::drawEntries() {
    std::optional<DirectoryEntry> clickedEntry;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colors::insetBackground);
    imgui::beginPaddedChild("entries", {0, std::min(getEmPixels(20), ImGui::GetIO().DisplaySize.y - getEmPixels(12))});
    if (entries_.empty())
        drawDimText(extensions_.empty() ? "No subdirectories."
                                        : "No subdirectories or " + formatAlternatives(extensions_) + " files.");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const DirectoryEntry& entry = entries_[i];
            const ImGuiSelectableFlags flags =
                ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups;
            if (drawListItem(entry.isFile ? entry.name : entry.name + "/", entry.name == highlightedName_, flags))
                clickedEntry = entry;
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (!clickedEntry) return false;

    const bool isDoubleClick = std::exchange(highlightedName_, clickedEntry->name) == clickedEntry->name &&
                               ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (clickedEntry->isFile || !isSaveDialog_) fileName_ = clickedEntry->name;
    if (isDoubleClick && !clickedEntry->isFile) {
        changeDirectory(directory_ / clickedEntry->name);
        if (!isSaveDialog_) fileName_.clear();
    }
    return isDoubleClick && clickedEntry->isFile;
}

std::optional<fs::path> FileBrowser::drawContents() {
    if (drawButton("Up")) changeDirectory(directory_.parent_path());
    ImGui::SameLine();
    if (const auto typedPath = drawTextField("directory", directory_.string(), -FLT_MIN, pendingTextByName_))
        changeDirectory(resolveTypedPath(*typedPath));
    bool isAccepted = drawEntries();
    if (!errorMessage_.empty()) drawText(errorMessage_);

    const float buttonWidth = getEmPixels(5);
    ImGui::SetNextItemWidth(-2 * (buttonWidth + ImGui::GetStyle().ItemSpacing.x));
    if (std::exchange(shouldFocusName_, false)) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputTextWithHint("##name", "File name or full path", &fileName_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        isAccepted = shouldFocusName_ = true;
    }
    ImGui::SameLine();
    const char* openLabel = isDirectoryDialog_ ? "Select" : "Open";
    if (drawButton(isSaveDialog_ ? "Save" : openLabel, buttonWidth)) isAccepted = true;
    if (!isAccepted) return std::nullopt;
    fs::path path = resolveTypedPath(fileName_);
    std::error_code errorCode;
    // In a directory dialog, selecting a frame file selects its parent directory.
    if (isDirectoryDialog_) return is_regular_file(path, errorCode) ? path.parent_path() : path;
    if (fileName_.empty()) return std::nullopt;
    if (!is_directory(path.parent_path(), errorCode)) {
        errorMessage_ = "Directory does not exist: " + path.parent_path().string();
        return std::nullopt;
    }
    if (!is_directory(path, errorCode)) return path;
    changeDirectory(path);
    fileName_.clear();
    return std::nullopt;
}

}  // namespace bloomlab::ui
