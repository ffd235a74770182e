#pragma once

#include "presets/engines/file_update.h"

// The syntax of Godot's text resources and scenes: section headers in brackets, each followed by `key = value` pairs.
// Strings, arrays, dictionaries and constructor calls may span lines, and `;` starts a comment outside a string.
namespace bloomlab {

struct GodotProperty {
    std::string key;
    /// The source text of the value.
    std::string_view value;
};

struct GodotSection {
    /// The section type, such as "sub_resource".
    std::string_view tag;
    std::vector<GodotProperty> attributes;
    std::vector<GodotProperty> properties;
    /// The offset after the last statement and its trailing comment, at which a property can be appended.
    std::size_t endOffset = 0;

    /// Returns the unquoted value of the header attribute `key`, or an empty string if it is missing.
    std::string_view getAttribute(std::string_view key) const;
};

/// The result refers to `text`. Throws an Error that names the line of a syntax error.
std::vector<GodotSection> parseGodotSections(std::string_view text);

}  // namespace bloomlab
