#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// String utilities for parsing user input and formatting messages.
namespace bloomlab {

using StringList = std::vector<std::string>;

std::string convertToLowerCase(std::string_view text);
std::string convertToUpperCase(std::string_view text);
std::string capitalizeString(std::string_view text);

std::string_view trimString(std::string_view text, std::string_view characters = " \t\r\n");

std::string_view stripByteOrderMark(std::string_view text);

/// Returns nullopt unless all of `text` is a number. The decimal separator is a point in every locale.
std::optional<double> parseNumber(std::string_view text);

double roundToSignificantDigits(double number, int digitCount = 7);

StringList splitString(std::string_view text, char separator);

StringList concatenateLists(std::initializer_list<StringList> lists);

std::string replaceAll(std::string text, std::string_view pattern, std::string_view replacement);

/// Returns text such as "4.1 MB".
std::string formatBytes(std::size_t byteCount);

/// Joins `names` as "a, b or c".
std::string formatAlternatives(const StringList& names);

/// Returns the element of `names` that `input` is most likely a typo of, or an empty string if none is close.
std::string findClosestName(std::string_view input, const StringList& names);

/// Returns "did you mean b?" if an element of `names` is close to `input`, and otherwise "expected a, b or c".
std::string formatSuggestion(std::string_view input, const StringList& names);

}  // namespace bloomlab
