#include "renderer/image/sequence.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "presets/common/error.h"
#include "presets/common/file_io.h"
#include "renderer/image/image_file.h"

namespace bloomlab {

namespace {

/// Zero-pads each run of digits, so that lexicographic order equals numeric order.
std::string createNaturalSortKey(const FilePath& path) {
    std::string key;
    std::string digits;
    for (const char character : convertToLowerCase(path.filename().string())) {
        if (character >= '0' && character <= '9') {
            digits += character;
            continue;
        }
        if (!digits.empty()) key += fmt::format("{:0>20}", std::exchange(digits, ""));
        key += character;
    }
    return key + path.filename().string();
}

}  // namespace

std::vector<FilePath> listImageFiles(const FilePath& directory) {
    std::map<std::string, FilePath> pathsBySortKey;
    std::error_code errorCode;
    for (const auto& entry : std::filesystem::directory_iterator(directory, errorCode)) {
        const FilePath& path = entry.path();
        if (!path.filename().string().starts_with('.') &&
            std::ranges::contains(getImageExtensions(), getExtension(path)))
            pathsBySortKey.emplace(createNaturalSortKey(path), path);
    }
    if (errorCode) throw Error("{}: failed to list the directory: {}", directory.string(), errorCode.message());
    if (pathsBySortKey.empty())
        throw Error("{}: directory contains no {} file", directory.string(), formatAlternatives(getImageExtensions()));
    return {std::from_range, std::views::values(pathsBySortKey)};
}

std::vector<FilePath> selectSequenceFrames(std::vector<FilePath> imagePaths) {
    const std::string mostFrequentExtension = std::ranges::max(
        getImageExtensions(), {},
        [&](const std::string& extension) { return std::ranges::count(imagePaths, extension, getExtension); });
    std::erase_if(imagePaths, [&](const FilePath& path) { return getExtension(path) != mostFrequentExtension; });
    return imagePaths;
}

std::optional<FilePath> formatFramePath(const FilePath& pattern, int frameNumber) {
    const std::string name = pattern.filename().string();
    for (std::size_t start = name.size(); start-- > 0;) {
        if (start > 0 && name[start - 1] == '#') continue;
        std::size_t end = std::min(name.find_first_not_of('#', start), name.size());
        std::size_t digitCount = end - start;
        if (name[start] == '%') {
            end += name[start + 1] == '0' ? 2 : 1;
            if (name[end] >= '0' && name[end] <= '9') digitCount = name[end++] - '0';
            end = name[end] == 'd' ? end + 1 : start;
        }
        if (end == start) continue;
        return pattern.parent_path() / fmt::format("{}{:0{}}{}", name.substr(0, start), frameNumber,
                                                   std::max<std::size_t>(digitCount, 1), name.substr(end));
    }
    return std::nullopt;
}

}  // namespace bloomlab
