#include "renderer/image/size.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

Size validateImageSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1)
        throw Error("size {}x{} is invalid; width and height must be at least 1", width, height);
    if (width > maxImageDimension || height > maxImageDimension || width * height > std::int64_t{maxMegapixels} << 20) {
        throw Error("size {}x{} exceeds the limit of {} pixels per side and {} megapixels", width, height,
                    maxImageDimension, maxMegapixels);
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Size computeAspectFitSize(Size sourceSize, Size availableSize) {
    const double scale =
        std::min(1.0 * availableSize.width / sourceSize.width, 1.0 * availableSize.height / sourceSize.height);
    const auto scaleDimension = [&](int dimension) {
        return std::max(1, static_cast<int>(std::lround(dimension * scale)));
    };
    return {scaleDimension(sourceSize.width), scaleDimension(sourceSize.height)};
}

Size computeReducedSize(Size size, int divisor) {
    return {(size.width + divisor - 1) / divisor, (size.height + divisor - 1) / divisor};
}

std::string formatSize(Size size) { return fmt::format("{}x{}", size.width, size.height); }

Size parseSize(const std::string& text) {
    const StringList tokens = splitString(convertToLowerCase(text), 'x');
    const auto parseDimension = [](const std::string& token, std::int64_t& dimension) {
        const auto [end, errorCode] = std::from_chars(token.data(), token.data() + token.size(), dimension);
        return errorCode == std::errc{} && end == token.data() + token.size();
    };
    std::int64_t width = 0;
    std::int64_t height = 0;
    if (tokens.size() != 2 || !parseDimension(tokens[0], width) || !parseDimension(tokens[1], height)) {
        throw Error("invalid size '{}'; expected WIDTHxHEIGHT, such as 1920x1080", text);
    }
    return validateImageSize(width, height);
}

}  // namespace bloomlab
