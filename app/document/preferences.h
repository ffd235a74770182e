#pragma once

#include <optional>
#include <set>

#include "app/document/window_layout.h"
#include "presets/common/string_utils.h"
#include "presets/preset.h"

namespace bloomlab {

/// Window state that persists across runs. Panel dimensions are in multiples of the font height.
struct Preferences {
    /// The window size in points; 0 selects the default size.
    int windowWidth = 0;
    int windowHeight = 0;
    float panelWidth = 23;
    float toolPanelHeight = 13.5f;
    /// `activeTool` is unset while the tool panel is closed.
    std::optional<ToolId> activeTool;
    TabId activeTab = TabId::Bloom;
    /// The collapsible sections whose expanded state differs from their default.
    std::set<SectionId> toggledSections;
    /// Ordered from most to least recent.
    StringList recentFiles;

    void addRecentFile(const FilePath& file);
    bool operator==(const Preferences&) const = default;

    /// Returns the defaults if the preferences file is missing or invalid. Unknown tools, tabs and sections are
    /// ignored.
    static Preferences loadFromDirectory(const FilePath& configurationDirectory);
    void saveToDirectory(const FilePath& configurationDirectory) const;
};

}  // namespace bloomlab
