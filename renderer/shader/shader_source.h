#pragma once

#include <string>

#include "presets/common/string_utils.h"
#include "renderer/graph/render_graph.h"
#include "renderer/shader/shader_library.h"

namespace bloomlab {

/// The preprocessed source of one shader stage.
class ShaderSource {
public:
    /// Concatenates `defines` and `files`, expanding each `#include "path"` once. An include may also name a define
    /// whose value is the path.
    ShaderSource(const ShaderLibrary& library, int glslVersion, const Defines& defines, const StringList& files);

    const std::string& getText() const { return text_; }

    /// Returns `infoLog` with the driver's line numbers replaced by source files and their line numbers.
    std::string remapInfoLog(const std::string& infoLog) const;

private:
    void appendFile(const std::string& file, const Defines& defines, const ShaderLibrary& library);

    std::string text_;
    StringList includedFiles_;
    /// For each line of `text_`: the index of its file in `includedFiles_`, and its line number in that file.
    std::vector<std::pair<std::size_t, int>> lineOrigins_;
};

}  // namespace bloomlab
