#pragma once

#include <thread>
#include <vector>

#include "presets/common/progress.h"
#include "presets/settings/setting_value.h"

// Console output of the commands.
namespace bloomlab::cli {

void printJson(const Json& json);

/// Prints `rows` with each column padded to its longest cell.
void printTable(const std::vector<StringList>& rows);

/// Prints `notes` to standard error.
void printNotes(const StringList& notes);
std::string formatProgressBar(double fraction);

/// Displays `progress` on standard error for this object's lifetime, if standard error is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(const Progress& progress);

private:
    std::jthread drawThread_;
};

}  // namespace bloomlab::cli
