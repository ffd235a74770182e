#pragma once

#include <yaml-cpp/yaml.h>

#include "presets/engines/file_update.h"

// The syntax of Unity's assets: one YAML document per object, each under a `--- !u!CLASS &ID` line.
namespace bloomlab {

/// A parsed MonoBehaviour. It holds views into the source text.
struct UnityDocument {
    std::string id;
    /// The mapping under `MonoBehaviour:`.
    YAML::Node fields;
    /// The text that the marks of `fields` refer to, and its offset in the file.
    std::string_view source;
    std::size_t offset = 0;

    std::size_t getNodeOffset(const YAML::Node& node) const { return offset + node.Mark().pos; }
    /// The range of a single-line scalar, with its quotes.
    TextRange getScalarRange(const YAML::Node& scalar) const;
    /// The offset of the end of the line on which `node` starts.
    std::size_t findLineEnd(const YAML::Node& node) const;
    /// The edit that appends top-level `lines`, each with a leading line feed, to `fields`.
    TextEdit createAppendEdit(const std::string& lines) const;
};

/// Objects of other classes are skipped. Throws an Error that names the line of a syntax error.
std::vector<UnityDocument> parseUnityDocuments(std::string_view text);

/// A path is the document's id, then each key or index, joined by dots. Throws an Error at a duplicate key.
FlatValues flattenUnityDocuments(const std::vector<UnityDocument>& documents);

}  // namespace bloomlab
