#include "presets/engines/unity_urp/unity_yaml.h"

#include <algorithm>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"

namespace bloomlab {

namespace {

constexpr std::string_view monoBehaviourHeader = "--- !u!114 &";
constexpr std::ptrdiff_t maxLineCount = 20'000;
/// Aliases can make a small file expand exponentially or recursively.
constexpr std::size_t maxValueCount = 200'000;
constexpr std::size_t maxPathLength = 1000;

/// YAML ends a document at a marker in the first column, even inside a multi-line scalar.
std::size_t findDocumentStart(std::string_view text, std::size_t startOffset) {
    std::size_t offset = text.find("--- ", startOffset);
    while (offset != std::string_view::npos && offset > 0 && text[offset - 1] != '\n')
        offset = text.find("--- ", offset + 1);
    return std::min(offset, text.size());
}

void flattenNode(const YAML::Node& node, const std::string& path, FlatValues& flatValues) {
    if (flatValues.size() > maxValueCount || path.size() > maxPathLength)
        throw Error("file has more than {} values, or a key path longer than {} characters", maxValueCount,
                    maxPathLength);
    if (!flatValues.emplace(path, node.IsScalar() ? node.Scalar() : "").second)
        throw Error("duplicate key {:.80}", path);
    for (int index = 0; const auto& child : node) {
        const std::string key = node.IsMap() ? child.first.Scalar() : std::to_string(index++);
        flattenNode(node.IsMap() ? child.second : static_cast<const YAML::Node&>(child),
                    fmt::format("{}.{}", path, key), flatValues);
    }
}

}  // namespace

TextRange UnityDocument::getScalarRange(const YAML::Node& scalar) const {
    const bool isQuoted = scalar.Tag() == "!";
    return {getNodeOffset(scalar), scalar.Scalar().size() + (isQuoted ? 2 : 0)};
}

std::size_t UnityDocument::findLineEnd(const YAML::Node& node) const {
    return offset + std::min(source.find_first_of("\r\n", node.Mark().pos), source.size());
}

TextEdit UnityDocument::createAppendEdit(const std::string& lines) const {
    std::string_view body = source;
    for (const char lineEnding : {'\n', '\r'}) body.remove_suffix(body.ends_with(lineEnding) ? 1 : 0);
    return {{offset + body.size()}, replaceAll(lines, "\n", "\n" + std::string(fields.Mark().column, ' '))};
}

std::vector<UnityDocument> parseUnityDocuments(std::string_view text) {
    // yaml-cpp does not take a lone carriage return as a line ending. Replacing it keeps every offset.
    const std::string yaml = text.contains('\n') ? std::string(text) : replaceAll(std::string(text), "\r", "\n");
    if (const auto lineCount = std::ranges::count(yaml, '\n'); lineCount > maxLineCount)
        throw Error("file has {} lines; the maximum for a volume profile is {}", lineCount, maxLineCount);
    std::vector<UnityDocument> documents;
    // Each document is parsed separately, because yaml-cpp drops anchors and applies %TAG to the first one only.
    for (std::size_t start = findDocumentStart(yaml, 0), end = 0; start < text.size(); start = end) {
        end = findDocumentStart(yaml, start + 1);
        if (!text.substr(start).starts_with(monoBehaviourHeader)) continue;
        const std::size_t idOffset = start + monoBehaviourHeader.size();
        const std::size_t offset = std::min(yaml.find('\n', start), end);
        const std::string_view source = text.substr(offset, end - offset);
        try {
            const YAML::Node root = YAML::Load(yaml.substr(offset, source.size()));
            const bool isComplete = root.IsMap() && root["MonoBehaviour"] && root["MonoBehaviour"].IsMap() &&
                                    root["MonoBehaviour"]["m_Script"];
            if (!isComplete) throw Error("file is truncated: a MonoBehaviour has no m_Script");
            documents.push_back({std::string(text.substr(idOffset, text.find_first_of(" \r\n", idOffset) - idOffset)),
                                 root["MonoBehaviour"], source, offset});
        } catch (const YAML::ParserException& error) {
            throw Error("line {} is not YAML in Unity's format: {:.200}",
                        1 + std::ranges::count(yaml.substr(0, offset), '\n') + error.mark.line, error.msg);
        }
    }
    return documents;
}

FlatValues flattenUnityDocuments(const std::vector<UnityDocument>& documents) {
    FlatValues flatValues;
    for (const UnityDocument& document : documents) flattenNode(document.fields, document.id, flatValues);
    return flatValues;
}

}  // namespace bloomlab
