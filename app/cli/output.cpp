#include "app/cli/output.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/system/system.h"

namespace bloomlab::cli {

void printJson(const Json& json) { fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace)); }

void printTable(const std::vector<StringList>& rows) {
    std::vector<std::size_t> columnWidths;
    for (const StringList& row : rows) {
        columnWidths.resize(std::max(columnWidths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i) columnWidths[i] = std::max(columnWidths[i], row[i].size());
    }
    for (const StringList& row : rows) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) fmt::print("{:{}}", row[i], columnWidths[i] + 2);
        fmt::print("{}\n", row.back());
    }
}

void printNotes(const StringList& notes) {
    for (const std::string& note : notes) fmt::print(stderr, "bloomlab: {}\n", note);
}

std::string formatProgressBar(double fraction) {
    constexpr std::size_t width = 30;
    return fmt::format("[{:{}}]", std::string(static_cast<std::size_t>(width * std::clamp(fraction, 0.0, 1.0)), '#'),
                       width);
}

ProgressBar::ProgressBar(const Progress& progress) {
    if (!isStderrTerminal()) return;
    drawThread_ = std::jthread([&progress](const std::stop_token& stopToken) {
        for (; !stopToken.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
            if (progress.getCompletedFraction() >= 0)
                fmt::print(stderr, "\r{}", formatProgressBar(progress.getCompletedFraction()));
        }
        fmt::print(stderr, "\r\x1b[K");
    });
}

}  // namespace bloomlab::cli
