#include "renderer/image/cube_lut.h"

#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>

#include "presets/common/error.h"
#include "presets/common/file_io.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

namespace {

constexpr int lutEntriesPerRow = 1024;
constexpr int max1dSize = 65536;
constexpr int max3dSize = 129;
constexpr float maxLutValue = 1e30f;
constexpr std::uintmax_t maxLutBytes = 256 * mebibyte;

/// Removes the first token from `line` and returns it. Returns an empty view if no token remains.
std::string_view consumeToken(std::string_view& line) {
    line = trimString(line, " \t");
    const std::string_view token = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(token.size());
    return token;
}

glm::vec3 parseLutNumbers(std::string_view line, int expectedCount) {
    glm::vec3 numbers(0);
    int actualCount = 0;
    for (std::string_view token = consumeToken(line); !token.empty(); token = consumeToken(line), ++actualCount) {
        const std::optional<double> number = parseNumber(token);
        if (!number || !(std::abs(*number) <= maxLutValue))
            throw Error("invalid value '{:.40}'; expected a number such as 0.25", token);
        if (actualCount < expectedCount) numbers[actualCount] = static_cast<float>(*number);
    }
    if (actualCount != expectedCount) throw Error("found {} numbers; expected {}", actualCount, expectedCount);
    return numbers;
}

struct LutDimensions {
    int size = 0;
    glm::vec3 domainMin{0};
    glm::vec3 domainMax{1};

    void setSize(std::string_view line, int maxSize) {
        const float number = parseLutNumbers(line, 1).x;
        if (number != std::floor(number) || number < 2 || number > maxSize) {
            throw Error("LUT size is {}; expected an integer from 2 to {}", number, maxSize);
        }
        size = static_cast<int>(number);
    }

    void setRange(std::string_view line) {
        const glm::vec3 bounds = parseLutNumbers(line, 2);
        domainMin = glm::vec3(bounds[0]);
        domainMax = glm::vec3(bounds[1]);
    }
};

class CubeLutParser {
public:
    void parseLine(std::string_view line) {
        line = line.substr(0, line.find('#'));
        std::string_view remainingText = line;
        const std::string_view token = consumeToken(remainingText);
        if (token.empty()) return;
        if (std::isalpha(static_cast<unsigned char>(token.front())) != 0 && rows_.empty())
            return parseKeyword(token, remainingText);
        if (getExpectedRowCount() == 0)
            throw Error("data precedes LUT_3D_SIZE or LUT_1D_SIZE; expected a .cube file in UTF-8");
        if (rows_.size() == getExpectedRowCount())
            throw Error("too many rows: the LUT size specifies {}", getExpectedRowCount());
        rows_.push_back(parseLutNumbers(line, 3));
    }

    Image buildImage() {
        if (getExpectedRowCount() == 0) throw Error("LUT has no LUT_3D_SIZE or LUT_1D_SIZE keyword");
        if (rows_.size() < getExpectedRowCount())
            throw Error("LUT is truncated: expected {1} rows, found {0}", rows_.size(), getExpectedRowCount());
        // DOMAIN_MIN and DOMAIN_MAX apply to the 1D table if there is one, and otherwise to the 3D table.
        LutDimensions& firstTable = table1d_.size > 0 ? table1d_ : table3d_;
        firstTable.domainMin = domainMin_.value_or(firstTable.domainMin);
        firstTable.domainMax = domainMax_.value_or(firstTable.domainMax);
        if (!all(lessThan(table1d_.domainMin, table1d_.domainMax)) ||
            !all(lessThan(table3d_.domainMin, table3d_.domainMax))) {
            throw Error("LUT domain is invalid: its minimum is not below its maximum");
        }
        rows_.insert(rows_.begin(), {{table1d_.size, table3d_.size, 0},
                                     table1d_.domainMin,
                                     table1d_.domainMax,
                                     table3d_.domainMin,
                                     table3d_.domainMax});
        Image image({lutEntriesPerRow, static_cast<int>(rows_.size() + lutEntriesPerRow - 1) / lutEntriesPerRow});
        std::ranges::copy(rows_, image.pixels.begin());
        return image;
    }

private:
    std::size_t getExpectedRowCount() const { return table1d_.size + table3d_.size * table3d_.size * table3d_.size; }

    void parseKeyword(std::string_view token, std::string_view arguments) {
        const std::string name = convertToLowerCase(token);
        if (!seenKeywords_.insert(name).second) throw Error("duplicate keyword {}", token);
        if (name == "lut_1d_size") return table1d_.setSize(arguments, max1dSize);
        if (name == "lut_3d_size") return table3d_.setSize(arguments, max3dSize);
        if (name == "lut_1d_input_range") return table1d_.setRange(arguments);
        if (name == "lut_3d_input_range") return table3d_.setRange(arguments);
        if (name == "domain_min") {
            domainMin_ = parseLutNumbers(arguments, 3);
        } else if (name == "domain_max") {
            domainMax_ = parseLutNumbers(arguments, 3);
        } else if (name != "title") {
            throw Error("unsupported .cube keyword '{:.40}'", token);
        }
    }

    LutDimensions table1d_;
    LutDimensions table3d_;
    std::optional<glm::vec3> domainMin_;
    std::optional<glm::vec3> domainMax_;
    std::set<std::string> seenKeywords_;
    std::vector<glm::vec3> rows_;
};

/// Parses line by line, so that an oversized LUT is rejected before the rest of `file` is read.
Image readCubeLut(std::istream&& file) {
    CubeLutParser parser;
    int lineNumber = 0;
    for (std::string text; std::getline(file, text);) {
        std::string_view remainingText = lineNumber == 0 ? stripByteOrderMark(text) : text;
        // Some programs use a lone carriage return as the line terminator.
        do {
            const std::string_view line = remainingText.substr(0, remainingText.find('\r'));
            remainingText.remove_prefix(std::min(line.size() + 1, remainingText.size()));
            ++lineNumber;
            try {
                parser.parseLine(line);
            } catch (const Error& error) {
                throw Error("line {}: {}", lineNumber, error.what());
            }
        } while (!remainingText.empty());
    }
    return parser.buildImage();
}

}  // namespace

Image parseCubeLut(std::string_view text) { return readCubeLut(std::istringstream(std::string(text))); }

Image loadCubeLut(const FilePath& path) {
    return runWithErrorContext(path.string(), [&] { return readCubeLut(openFile(path, maxLutBytes)); });
}

}  // namespace bloomlab
