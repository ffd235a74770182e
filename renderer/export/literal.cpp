#include "renderer/export/literal.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace bloomlab {

namespace {

constexpr std::size_t maxLiteralLineLength = 116;

std::string formatNestedLiteral(const Json& value, bool isLua, std::size_t depth) {
    if (!value.is_structured()) return value.dump();
    StringList members;
    for (const auto& item : value.items()) {
        const std::string keyPrefix = isLua ? item.key() + " = " : Json(item.key()).dump() + ": ";
        members.push_back((value.is_object() ? keyPrefix : "") + formatNestedLiteral(item.value(), isLua, depth + 1));
    }
    const std::string_view brackets = isLua || value.is_object() ? "{}" : "[]";
    std::string singleLine = fmt::format("{}{}{}", brackets[0], fmt::join(members, ", "), brackets[1]);
    if (members.empty() || singleLine.size() + 2 * depth <= maxLiteralLineLength) return singleLine;

    // Array elements share lines, except for strings, which are lines of shader source.
    const bool sharesLines = value.is_array() && !value.front().is_string();
    const std::string lineBreak = "\n" + std::string(2 * depth, ' ');
    std::string text;
    std::size_t column = maxLiteralLineLength;
    for (const std::string& member : members) {
        const bool fitsOnLine = sharesLines && column + 2 + member.size() < maxLiteralLineLength;
        text += fmt::format("{}{}{}", text.empty() ? "" : ",", fitsOnLine ? " " : lineBreak + "  ", member);
        column = (fitsOnLine ? column : 2 * depth) + 2 + member.size();
    }
    return brackets[0] + text + lineBreak + brackets[1];
}

}  // namespace

std::string formatLiteral(const Json& value, LiteralLanguage language) {
    std::string text = formatNestedLiteral(value, language == LiteralLanguage::Lua, 0);
    if (language != LiteralLanguage::C) return text;
    // The escape sequences that JSON uses for printable text are valid in C.
    StringList lines = splitString(text, '\n');
    for (std::string& line : lines) line = Json(line).dump();
    return fmt::format("{{\n    {}}}", fmt::join(lines, ",\n    "));
}

}  // namespace bloomlab
