#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace bloomlab {

/// Maps a path relative to shaders/ to its source text.
using ShaderFiles = std::map<std::string, std::string>;

/// The embedded shader files, plus optional overrides. It is immutable, and copies share the overrides.
class ShaderLibrary {
public:
    ShaderLibrary() = default;
    /// `overrides` take precedence over the embedded files with the same paths.
    explicit ShaderLibrary(ShaderFiles overrides);

    /// Throws an Error if the library has no file at `path`.
    std::string_view getFileText(const std::string& path) const;
    bool hasOverrides() const { return overrides_ != nullptr; }

    /// Compares the identity of the overrides, not their text.
    bool operator==(const ShaderLibrary&) const = default;

private:
    std::shared_ptr<const ShaderFiles> overrides_;
};

}  // namespace bloomlab
