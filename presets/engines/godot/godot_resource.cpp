#include "presets/engines/godot/godot_resource.h"

#include <algorithm>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

namespace {

class GodotParser {
public:
    explicit GodotParser(std::string_view text) : text_(text), offset_(text.size() - stripByteOrderMark(text).size()) {}

    std::vector<GodotSection> parseSections() {
        std::vector<GodotSection> sections;
        for (skipTrivia(); offset_ < text_.size(); skipTrivia()) {
            if (isAtAny("[")) {
                sections.push_back(parseHeader());
            } else if (sections.empty()) {
                throwSyntaxError(offset_, "expected a [gd_resource] or [gd_scene] header");
            } else {
                sections.back().properties.push_back(parseProperty());
            }
            sections.back().endOffset = findStatementEnd();
        }
        return sections;
    }

private:
    [[noreturn]] void throwSyntaxError(std::size_t offset, std::string_view message) const {
        throw Error("line {}: {}", 1 + std::ranges::count(text_.substr(0, offset), '\n'), message);
    }

    bool isAtAny(std::string_view characters) const {
        return offset_ < text_.size() && characters.contains(text_[offset_]);
    }

    std::size_t findAny(std::string_view characters, std::size_t startOffset) const {
        return std::min(text_.find_first_of(characters, startOffset), text_.size());
    }

    std::string_view readUntilAny(std::string_view delimiters) {
        const std::size_t start = std::exchange(offset_, findAny(delimiters, offset_));
        return text_.substr(start, offset_ - start);
    }

    /// Skips whitespace and comments.
    void skipTrivia() {
        while (isAtAny(" \t\r\n;")) offset_ = isAtAny(";") ? findAny("\r\n", offset_) : offset_ + 1;
    }

    /// Returns the end of the line, or the current offset if another statement follows on this line.
    std::size_t findStatementEnd() const {
        const std::size_t nextOffset = std::min(text_.find_first_not_of(" \t", offset_), text_.size());
        return nextOffset == text_.size() || std::string_view(";\r\n").contains(text_[nextOffset])
                   ? findAny("\r\n", nextOffset)
                   : offset_;
    }

    void skipString() {
        const std::size_t start = offset_++;
        while (readUntilAny("\"\\"), isAtAny("\\")) offset_ += 2;
        if (!isAtAny("\"")) throwSyntaxError(start, "a string is not closed; the file may be truncated");
        ++offset_;
    }

    void skipBrackets() {
        const std::size_t start = offset_;
        for (int depth = 0; offset_ == start || depth > 0;) {
            readUntilAny("\";()[]{}");
            if (offset_ == text_.size()) throwSyntaxError(start, "a bracket is not closed; the file may be truncated");
            if (isAtAny("\"")) {
                skipString();
            } else if (isAtAny(";")) {
                skipTrivia();
            } else {
                depth += isAtAny("([{") ? 1 : -1;
                ++offset_;
            }
        }
    }

    std::string_view parseValue(const std::string& key) {
        const std::size_t equalsOffset = offset_++;
        skipTrivia();
        const std::size_t start = offset_;
        // `token` is a literal, a type name, or the prefix of a StringName or NodePath.
        const std::string_view token = readUntilAny(" \t\r\n;=\"()[]{}");
        if (isAtAny("\"") && (token.empty() || token == "&" || token == "@" || token == "^")) {
            skipString();
        } else if (isAtAny("[{") && (token.empty() || token == "Array" || token == "Dictionary")) {
            skipBrackets();
        }
        if (offset_ == start) throwSyntaxError(equalsOffset, fmt::format("{:.80} has no value", key));
        const std::size_t end = offset_;
        skipTrivia();
        if (isAtAny("(")) {
            skipBrackets();
        } else {
            offset_ = end;
        }
        return text_.substr(start, offset_ - start);
    }

    GodotProperty parseProperty() {
        const std::size_t start = offset_;
        if (isAtAny("\"")) skipString();
        readUntilAny("=;\r\n");
        const std::string_view source = trimString(text_.substr(start, offset_ - start));
        if (source.empty() || !isAtAny("="))
            throwSyntaxError(start, fmt::format("expected KEY = VALUE, found '{:.80}'", source));
        std::string key(trimString(source, "\""));
        const std::string_view value = parseValue(key);
        return {std::move(key), value};
    }

    GodotSection parseHeader() {
        const std::size_t start = offset_++;
        skipTrivia();
        GodotSection section = {.tag = readUntilAny(" \t\r\n;]")};
        for (skipTrivia(); !isAtAny("]"); skipTrivia()) {
            if (offset_ == text_.size() || isAtAny("[")) throwSyntaxError(start, "a section header is not closed");
            section.attributes.push_back(parseProperty());
        }
        ++offset_;
        return section;
    }

    std::string_view text_;
    std::size_t offset_;
};

}  // namespace

std::string_view GodotSection::getAttribute(std::string_view key) const {
    const auto match = std::ranges::find(attributes, key, &GodotProperty::key);
    return match == attributes.end() ? "" : trimString(match->value, "\"");
}

std::vector<GodotSection> parseGodotSections(std::string_view text) { return GodotParser(text).parseSections(); }

}  // namespace bloomlab
