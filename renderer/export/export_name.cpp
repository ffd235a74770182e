#include "renderer/export/export_name.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <algorithm>

namespace bloomlab {

namespace {

constexpr std::size_t maxIdentifierLength = 40;

/// Removes the accents from Latin-1 letters in UTF-8 `text`, in both composed and decomposed form.
std::string removeAccents(std::string_view text) {
    constexpr std::string_view baseLetters = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty";
    std::string result;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (text[offset] == '\xC3' && offset + 1 < text.size()) {
            result += baseLetters[static_cast<unsigned char>(text[++offset]) % baseLetters.size()];
        } else if (text[offset] == '\xCC') {
            ++offset;
        } else {
            result += text[offset];
        }
    }
    return result;
}

/// Whether `byte` starts a UTF-8 character beyond Latin-1, other than the punctuation and symbols of U+2000 to U+2FFF.
bool isNonLatinLeadByte(unsigned char byte) { return byte >= 0xC4 && byte != 0xE2; }

}  // namespace

StringList splitIdentifierWords(std::string_view name) {
    std::string normalized = convertToLowerCase(removeAccents(name).substr(0, maxIdentifierLength));
    std::ranges::replace_if(normalized, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
    StringList words = splitString(normalized, ' ');
    std::erase(words, "");
    // OpenGL reserves the prefix gl.
    if (words.empty() || words.front().front() <= '9' || words.front() == "gl") words.insert(words.begin(), "my");
    return words;
}

std::string normalizeName(const std::string& name) {
    return removeAccents(nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::string createIdentifier(const std::string& name) {
    StringList words = splitIdentifierWords(name);
    if (std::ranges::any_of(removeAccents(name), isNonLatinLeadByte))
        words.push_back(fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size())));
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace bloomlab
