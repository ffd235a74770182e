#pragma once

#include <map>
#include <string>

#include "app/platform/input/stick_response.h"

namespace bloomlab {

/// The state that panels and actions share, and that does not persist across runs.
struct UiState {
    /// Whether the next click in the viewport sets the threshold.
    bool isPickingThreshold = false;
    std::string searchQuery;
    bool shouldFocusSearch = false;
    /// The uncommitted text of the setting fields, by widget name.
    std::map<std::string, std::string> pendingTextByName;
    /// The input state of the most recent frame.
    InputAxes inputAxes;
    std::string gamepadName;
    StickResponse stickResponse;
};

}  // namespace bloomlab
