#include "presets/common/string_utils.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <numeric>
#include <utility>

namespace bloomlab {

namespace {

std::size_t computeEditDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char character : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t substitutionCost = diagonal + (character == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({substitutionCost, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

/// The last segments are also compared, because `input` may omit the key's group or name the wrong one.
std::size_t computeTypoDistance(std::string_view input, std::string_view name) {
    const auto getLastSegment = [](std::string_view key) { return key.substr(key.rfind('.') + 1); };
    return std::min(computeEditDistance(input, name),
                    computeEditDistance(getLastSegment(input), getLastSegment(name)) + 2);
}

}  // namespace

std::string convertToUpperCase(std::string_view text) {
    std::string result(text);
    for (char& character : result) character = static_cast<char>(std::toupper(static_cast<unsigned char>(character)));
    return result;
}

std::string capitalizeString(std::string_view text) {
    return std::string(text).replace(0, 1, convertToUpperCase(text.substr(0, 1)));
}

std::string convertToLowerCase(std::string_view text) {
    std::string result(text);
    for (char& character : result) character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
    return result;
}

std::string_view trimString(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view stripByteOrderMark(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    return text.starts_with(byteOrderMark) ? text.substr(byteOrderMark.size()) : text;
}

std::string formatBytes(std::size_t byteCount) {
    const auto size = static_cast<double>(byteCount);
    return size < 1e5 ? fmt::format("{:.1f} kB", size / 1e3) : fmt::format("{:.1f} MB", size / 1e6);
}

std::string replaceAll(std::string text, std::string_view pattern, std::string_view replacement) {
    for (std::size_t offset = text.find(pattern); offset != std::string::npos;
         offset = text.find(pattern, offset + replacement.size()))
        text.replace(offset, pattern.size(), replacement);
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, errorCode] = std::from_chars(text.data(), text.data() + text.size(), number);
    return errorCode == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

double roundToSignificantDigits(double number, int digitCount) {
    return parseNumber(fmt::format("{:.{}g}", number, digitCount)).value_or(number);
}

StringList splitString(std::string_view text, char separator) {
    StringList parts(1);
    for (const char character : text) {
        if (character == separator) {
            parts.emplace_back();
        } else {
            parts.back() += character;
        }
    }
    return parts;
}

StringList concatenateLists(std::initializer_list<StringList> lists) {
    StringList result;
    for (const StringList& list : lists) result.append_range(list);
    return result;
}

std::string formatAlternatives(const StringList& names) {
    std::string result;
    for (const std::string& name : names) {
        if (!result.empty()) result += &name == &names.back() ? " or " : ", ";
        result += name;
    }
    return result;
}

std::string findClosestName(std::string_view input, const StringList& names) {
    const std::string lowerCaseInput = convertToLowerCase(input.substr(0, 100));
    std::string bestMatch;
    std::size_t minDistance = std::min<std::size_t>(lowerCaseInput.size() / 2, 3) + 1;
    for (const std::string& name : names) {
        if (const std::size_t distance = computeTypoDistance(lowerCaseInput, convertToLowerCase(name));
            distance < minDistance) {
            minDistance = distance;
            bestMatch = name;
        }
    }
    return bestMatch;
}

std::string formatSuggestion(std::string_view input, const StringList& names) {
    StringList prefixMatches;
    for (const std::string& name : names) {
        if (input.size() > 2 && name.starts_with(convertToLowerCase(input))) prefixMatches.push_back(name);
    }
    const std::string suggestion =
        prefixMatches.empty() ? findClosestName(input, names) : formatAlternatives(prefixMatches);
    return suggestion.empty() ? "expected " + formatAlternatives(names) : "did you mean " + suggestion + "?";
}

}  // namespace bloomlab
