#include "presets/engines/file_update.h"

#include <algorithm>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

namespace {

std::string_view detectLineEnding(std::string_view text) {
    const std::size_t offset = text.find_first_of("\r\n");
    if (offset == std::string_view::npos) return "\n";
    return text.substr(offset, text.substr(offset).starts_with("\r\n") ? 2 : 1);
}

}  // namespace

std::string applyTextEdits(std::string_view text, std::vector<TextEdit> edits) {
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.range.offset; });
    const std::string_view lineEnding = detectLineEnding(text);
    std::string result;
    std::size_t copiedLength = 0;
    for (const auto& [range, replacement] : edits) {
        // A YAML alias makes two keys share one range.
        if (range.offset < copiedLength)
            throw Error("file was not updated: its layout is unsupported, and two edits overlap at byte {}",
                        range.offset);
        result += text.substr(copiedLength, range.offset - copiedLength);
        result += replaceAll(replacement, "\n", lineEnding);
        copiedLength = range.offset + range.length;
    }
    return result += text.substr(copiedLength);
}

void verifyFlatValues(const FlatValues& expected, const FlatValues& actual) {
    const auto [expectedEntry, actualEntry] = std::ranges::mismatch(expected, actual);
    if (expectedEntry == expected.end() && actualEntry == actual.end()) return;
    const bool isExtraPath =
        expectedEntry == expected.end() || (actualEntry != actual.end() && actualEntry->first < expectedEntry->first);
    throw Error("file was not updated: its layout is unsupported, and {:.120} would not have the expected value",
                (isExtraPath ? actualEntry : expectedEntry)->first);
}

}  // namespace bloomlab
