#include "renderer/shader/shader_library.h"

#include "presets/common/embedded_files.h"
#include "presets/common/error.h"

namespace bloomlab {

const EmbeddedFiles& getEmbeddedShaders();

ShaderLibrary::ShaderLibrary(ShaderFiles overrides)
    : overrides_(overrides.empty() ? nullptr : std::make_shared<const ShaderFiles>(std::move(overrides))) {}

std::string_view ShaderLibrary::getFileText(const std::string& path) const {
    if (overrides_ && overrides_->contains(path)) return overrides_->at(path);
    if (!getEmbeddedShaders().contains(path)) throw Error("shader file '{}' not found", path);
    return getEmbeddedShaders().at(path);
}

}  // namespace bloomlab
