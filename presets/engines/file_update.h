#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

// In-place edits of an engine's settings file. They are byte splices, because serializing a parsed file would change
// its layout and drop its comments.
namespace bloomlab {

struct TextRange {
    std::size_t offset = 0;
    std::size_t length = 0;
};

struct TextEdit {
    TextRange range;
    /// Line feeds in `replacement` are converted to the line ending of the file.
    std::string replacement;
};

struct KeyChange {
    std::string key;
    /// `oldValue` is empty if the file did not set `key`.
    std::optional<std::string> oldValue;
    std::string newValue;

    bool operator==(const KeyChange&) const = default;
};

struct FileUpdate {
    std::string text;
    std::vector<KeyChange> changes;
};

/// Every value of a parsed file, by its path in that file.
using FlatValues = std::map<std::string, std::string>;

/// Throws an Error if the ranges of `edits` overlap. Insertions at one offset keep their order.
std::string applyTextEdits(std::string_view text, std::vector<TextEdit> edits);

/// Throws an Error that names the first path at which the re-parsed file, `actual`, differs from `expected`.
void verifyFlatValues(const FlatValues& expected, const FlatValues& actual);

}  // namespace bloomlab
